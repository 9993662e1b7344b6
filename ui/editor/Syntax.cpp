#include "ui/editor/Syntax.h"

#include "core/base/Strings.h"
#include "ui/common/Theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>
#include <QDir>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPalette>
#include <QTextBlock>
#include <QTimer>

#include <ksyntaxhighlighting_version.h>

namespace skillwright {
namespace {

namespace Ksh = KSyntaxHighlighting;

constexpr int SliceMs = 4;
constexpr qsizetype LongestHighlightedLine = 4000;

QColor colourFor(const Ksh::Format &format)
{
    if (format.name().startsWith(u"List") || format.name().startsWith(u"Number"))
        return {};
    switch (format.textStyle()) {
    case Ksh::Theme::Function:
    case Ksh::Theme::Keyword:
    case Ksh::Theme::ControlFlow:
    case Ksh::Theme::Attribute:
    case Ksh::Theme::DataType:
    case Ksh::Theme::Others: return colours().accent;
    case Ksh::Theme::String:
    case Ksh::Theme::VerbatimString:
    case Ksh::Theme::Information: return colours().good;
    case Ksh::Theme::DecVal:
    case Ksh::Theme::Float:
    case Ksh::Theme::Constant: return colours().warning;
    case Ksh::Theme::Comment:
    case Ksh::Theme::Documentation: return colours().quiet;
    default: return {};
    }
}

QTextCharFormat styleFor(const Ksh::Format &format, const Ksh::Theme &theme)
{
    // The library says what each piece is; the colours are the product's, which keep their contrast.
    QTextCharFormat style;
    if (const QColor colour = colourFor(format); colour.isValid())
        style.setForeground(colour);
    if (format.isBold(theme) || format.name().startsWith(u"Header H"))
        style.setFontWeight(QFont::Bold);
    if (const QString name = format.name(); name == u"Header H1" || name == u"Header H2")
        style.setProperty(QTextFormat::FontSizeAdjustment, name.endsWith(u'1') ? 2 : 1);
    if (format.isItalic(theme))
        style.setFontItalic(true);
    if (format.isStrikeThrough(theme))
        style.setFontStrikeOut(true);
    return style;
}

Ksh::Theme themeIn(const Ksh::Repository &repository)
{
    return repository.defaultTheme(isDark(QGuiApplication::palette()) ? Ksh::Repository::DarkTheme
                                                                      : Ksh::Repository::LightTheme);
}

/// Works through a document in slices, and no further than it is shown, so that a long one neither delays opening
/// nor stalls typing.
class Highlighter final : public Ksh::SyntaxHighlighter
{
public:
    Highlighter(QTextDocument *document, const Ksh::Repository &repository, const Ksh::Definition &definition,
                QObject *parent)
        : Ksh::SyntaxHighlighter(parent)
        , m_repository(repository)
    {
        setDefinition(definition);
        setDocument(document);
        connect(document, &QObject::destroyed, this, &QObject::deleteLater);
        connect(&m_slices, &QTimer::timeout, this, &Highlighter::highlightSlice);
        restart();
    }

    void restart()
    {
        setTheme(themeIn(m_repository));
        putOff(document()->firstBlock());
    }

    void reach(int blockNumber)
    {
        m_lastWanted = blockNumber;
        resume();
    }

protected:
    void highlightBlock(const QString &text) override
    {
        // Whatever Qt asks for in one turn of the event loop beyond one slice is put off.
        if (!m_clock.isValid()) {
            m_clock.start();
            QTimer::singleShot(0, this, [this] { m_clock.invalidate(); });
        }
        const int number = currentBlock().blockNumber();
        if (number != m_forcedBlock && (number > m_lastWanted || m_clock.hasExpired(SliceMs))) {
            putOff(currentBlock());
            return;
        }
        Ksh::SyntaxHighlighter::highlightBlock(text.left(LongestHighlightedLine));
    }

    void applyFormat(int offset, int length, const Ksh::Format &format) override
    {
        setFormat(offset, length, styleFor(format, theme()));
    }

private:
    void putOff(const QTextBlock &block)
    {
        if (m_resumeAt.isNull() || block.position() < m_resumeAt.position())
            m_resumeAt = QTextCursor(block);
        resume();
    }

    void resume()
    {
        if (m_resumeAt.isNull() || m_resumeAt.blockNumber() > m_lastWanted)
            m_slices.stop();
        else if (!m_slices.isActive())
            m_slices.start();
    }

    void highlightSlice()
    {
        QTextBlock block = m_resumeAt.block();
        QElapsedTimer slice;
        for (slice.start(); block.isValid() && block.blockNumber() <= m_lastWanted && !slice.hasExpired(SliceMs);
             block = block.next()) {
            m_forcedBlock = block.blockNumber();
            rehighlightBlock(block);
        }
        m_forcedBlock = -1;
        m_resumeAt = block.isValid() ? QTextCursor(block) : QTextCursor();
        resume();
    }

    const Ksh::Repository &m_repository;
    QTimer m_slices;
    QElapsedTimer m_clock;
    QTextCursor m_resumeAt; ///< Null when nothing is left. As a cursor, it moves with edits above it.
    int m_lastWanted = 0;
    int m_forcedBlock = -1;
};

} // namespace

class CodeColours::BlockHighlighter final : public Ksh::AbstractHighlighter
{
public:
    BlockHighlighter(const Ksh::Repository &repository, QString language)
        : m_language(std::move(language))
    {
        // A fence names a language, or the ending of its files.
        static const QHash<QString, QString> endings{
            {u"shell"_s, u"sh"_s}, {u"console"_s, u"sh"_s}, {u"jsonc"_s, u"json"_s}};
        const QList<Ksh::Definition> all = repository.definitions();
        const auto found = std::ranges::find_if(all, [this](const Ksh::Definition &one) {
            return one.name().compare(m_language, Qt::CaseInsensitive) == 0;
        });
        setDefinition(found != all.end()
                          ? *found
                          : repository.definitionForFileName(u"a." + endings.value(m_language, m_language)));
        setTheme(themeIn(repository));
    }

    const QString &language() const { return m_language; }

    QList<QTextLayout::FormatRange> formatsAt(const QString &text, qsizetype start)
    {
        constexpr qsizetype longestHighlighted = 40'000;
        if (text.constData() != m_text.constData()) {
            const qsizetype same = std::ranges::mismatch(text, std::as_const(m_text)).in1 - text.begin();
            m_lines.removeIf([same](const Line &line) { return line.range.end >= same; });
            m_text = text;
        }
        if (!definition().isValid() || start > longestHighlighted)
            return {};
        while (m_lines.isEmpty() || m_lines.last().range.end < start) {
            const Range range = lineAround(text, m_lines.isEmpty() ? 0 : m_lines.last().range.end + 1);
            const Ksh::State before = m_lines.isEmpty() ? Ksh::State() : m_lines.last().state;
            m_lines += Line{range};
            const Ksh::State after = highlightLine(range.in(text).left(LongestHighlightedLine).toString(), before);
            m_lines.last().state = after;
        }
        const auto found =
            std::ranges::find(std::as_const(m_lines), start, [](const Line &line) { return line.range.start; });
        return found == m_lines.cend() ? QList<QTextLayout::FormatRange>() : found->formats;
    }

protected:
    void applyFormat(int offset, int length, const Ksh::Format &format) override
    {
        if (const QTextCharFormat style = styleFor(format, theme()); style.propertyCount() > 0)
            m_lines.last().formats += QTextLayout::FormatRange{offset, length, style};
    }

private:
    struct Line
    {
        Range range;
        Ksh::State state{};
        QList<QTextLayout::FormatRange> formats{};
    };

    QString m_language;
    QString m_text;
    QList<Line> m_lines;
};

CodeColours::CodeColours(const Syntax &syntax)
    : m_syntax(syntax)
{
}

CodeColours::~CodeColours() = default;

QList<QTextLayout::FormatRange> CodeColours::formatsOf(const markdown::Block &block, const markdown::Place &start)
{
    const QString language = block.info().section(u' ', 0, 0);
    if (!m_syntax.repository() || language.isEmpty())
        return {};
    std::unique_ptr<BlockHighlighter> &highlighter = m_blocks[start.block];
    if (!highlighter || highlighter->language() != language)
        highlighter = std::make_unique<BlockHighlighter>(*m_syntax.repository(), language);
    return highlighter->formatsAt(block.text(), start.offset);
}

void CodeColours::clear()
{
    m_blocks.clear();
}

std::shared_ptr<Syntax> Syntax::shared()
{
    static std::weak_ptr<Syntax> current;
    std::shared_ptr<Syntax> syntax = current.lock();
    if (!syntax)
        current = syntax = std::shared_ptr<Syntax>(new Syntax);
    return syntax;
}

Syntax::Syntax()
{
    m_loading.run(
        [] {
            auto repository = std::make_shared<Ksh::Repository>();
            // The packages for Windows and macOS carry their definitions as files.
            if (const QDir carried(QCoreApplication::applicationDirPath() + u"/../share/highlighting");
                carried.exists())
                repository->addCustomSearchPath(carried.path());
            repository->definitionForName(u"Markdown"_s).includedDefinitions();
#if SyntaxHighlighting_VERSION_MAJOR >= 6 // Where it became a QObject.
            repository->moveToThread(QCoreApplication::instance()->thread());
#endif
            return repository;
        },
        [this](std::shared_ptr<Ksh::Repository> repository) {
            m_repository = std::move(repository);
            emit loaded();
        });
}

Syntax::~Syntax()
{
    // Highlighters use the repository's definitions to the end.
    for (QSyntaxHighlighter *highlighter : findChildren<QSyntaxHighlighter *>()) {
        // Taking the colours off would pass for an edit.
        const QSignalBlocker blocker(highlighter->document());
        delete highlighter;
    }
}

void Syntax::highlight(QTextDocument *document, const QString &fileName, int lastBlock)
{
    if (!m_repository)
        return;
    const QList<QSyntaxHighlighter *> all = findChildren<QSyntaxHighlighter *>();
    if (const auto found = std::ranges::find(all, document, &QSyntaxHighlighter::document); found != all.end())
        static_cast<Highlighter *>(*found)->reach(lastBlock);
    else if (const Ksh::Definition definition = m_repository->definitionForFileName(fileName); definition.isValid())
        (new Highlighter(document, *m_repository, definition, this))->reach(lastBlock);
}

void Syntax::recolour()
{
    for (QSyntaxHighlighter *highlighter : findChildren<QSyntaxHighlighter *>()) {
        if (highlighter->document())
            static_cast<Highlighter *>(highlighter)->restart();
    }
}

} // namespace skillwright
