#include "ui/install/FileReader.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/skill/Outline.h"
#include "core/sources/Mentions.h"
#include "ui/common/Widgets.h"
#include "ui/install/MarkedPage.h"

#include <QAbstractTextDocumentLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QImageReader>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>

namespace skillwright {
namespace {

constexpr qsizetype LongestPage = 100'000;
constexpr qsizetype LongestTextShown = 400'000;

std::optional<Tone> markFor(const Observation &seen)
{
    if (seen.isAlarm())
        return Tone::Error;
    return seen.kind <= Observation::Kind::Deletes || seen.kind == Observation::Kind::CommandOnLoading
               ? std::optional(Tone::Warning)
               : std::nullopt;
}

/// Keeps every line where it is, since the marks go by their numbers.
QString readableTextOf(const QString &text)
{
    QList<TextEdit> blackouts;
    for (const Range &secret : secretsIn(text))
        blackouts += TextEdit{secret, u"••••••••" + u"\n"_s.repeated(secret.in(text).count(u'\n'))};
    return withHiddenCharactersShown(applied(text, blackouts)).replace(QChar::ParagraphSeparator, u'¶');
}

QTextDocument *plainDocumentOf(const QString &text, const QMap<int, Tone> &marks, const Colours &palette,
                               const QFont &font)
{
    auto *const document = new QTextDocument;
    document->setUndoRedoEnabled(false);
    document->setDocumentMargin(16);
    QTextCharFormat code;
    code.setFont(font);
    QTextCursor cursor(document);
    cursor.insertText(text.left(LongestTextShown), code);
    if (text.size() > LongestTextShown)
        cursor.insertText(u"\n\n" + Tr::tr("The rest is too long to show here."), {});
    for (const auto &[line, tone] : marks.asKeyValueRange()) {
        if (QTextBlock block = document->findBlockByNumber(line - 1); block.isValid()) {
            QTextBlockFormat format;
            format.setBackground(palette.soft(tone));
            QTextCursor(block).setBlockFormat(format);
            block.setUserState(1);
        }
    }
    return document;
}

QTextDocument *documentForOtherFile(const QString &path, const QString &whyUnread)
{
    constexpr QSize largest(480, 480);
    auto *const document = new QTextDocument;
    document->setDocumentMargin(16);
    QImageReader reader(path);
    // An SVG can name other files, and is shown as the text that it is.
    const bool isPicture = QByteArrayList{"png", "jpeg", "gif"}.contains(reader.format());
    if (isPicture && reader.size().boundedTo(largest) != reader.size())
        reader.setScaledSize(reader.size().scaled(largest, Qt::KeepAspectRatio));
    if (const QImage image = isPicture ? reader.read() : QImage(); image.isNull())
        document->setPlainText(whyUnread);
    else
        QTextCursor(document).insertImage(image);
    return document;
}

} // namespace

FileReader::FileReader()
    : m_files(named(new QComboBox, "readFile", Tr::tr("The file to read")))
    , m_asText(named(new QCheckBox(Tr::tr("Plain text")), "asText"))
    , m_next(named(pushButton(Tr::tr("Next marked line"), "link"), "nextMark"))
    , m_view(named(new QTextEdit, "reader", Tr::tr("What the file says")))
{
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_files->setMinimumContentsLength(10);
    m_view->setReadOnly(true);
    m_view->setTabChangesFocus(true);
    m_view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLayout(column({row({Growing{m_files}, m_asText, m_next}), Growing{m_view}}));
    connect(m_files, &QComboBox::activated, this, [this] { load(false); });
    connect(m_asText, &QCheckBox::clicked, this, [this] { load(false); });
    connect(m_next, &QPushButton::clicked, this, &FileReader::showNextMark);
}

FileReader::~FileReader()
{
    m_view->setDocument(nullptr);
}

void FileReader::present(const QString &skillPath, const QStringList &files, const Review &review)
{
    if (std::exchange(m_skillPath, skillPath) == skillPath)
        return;
    m_review = review;
    QHash<QString, Tone> marked;
    for (const Observation &seen : review.observations) {
        if (const std::optional<Tone> tone = markFor(seen))
            marked[seen.file] = std::max(marked.value(seen.file), *tone);
    }
    const QString main = fileNameOf(skillPath);
    QStringList sorted = files;
    std::ranges::stable_sort(sorted, {},
                             [&](const QString &file) { return std::pair(file != main, !marked.contains(file)); });
    m_files->clear();
    m_files->addItems(QStringList(sorted.size()));
    for (int row = 0; row < sorted.size(); ++row) {
        const QString &file = sorted[row];
        m_files->setItemData(row, file);
        m_files->setItemText(row,
                             file == main ? Tr::tr("Instructions (%1)").arg(main) : withHiddenCharactersShown(file));
        if (marked.contains(file))
            m_files->setItemIcon(row, iconOf(marked[file]));
    }
    m_next->setVisible(!marked.isEmpty());
    load(false);
}

void FileReader::load(bool showsFirstMark)
{
    const QString file = m_files->currentData().toString();
    QMap<int, Tone> marks;
    for (const Observation &seen : std::as_const(m_review.observations)) {
        if (const std::optional<Tone> tone = markFor(seen); tone && seen.file == file)
            marks[seen.line] = std::max(marks.value(seen.line), *tone);
    }
    m_asText->setEnabled(isMarkdownFile(file));
    m_loading.abandon();
    m_loading.run(
        [path = folderOf(m_skillPath) + u'/' + file, marks, isPage = isMarkdownFile(file) && !m_asText->isChecked(),
         palette = colours(), font = fixedFont(0.95), home = thread()] {
            const Result<QByteArray> bytes = readFile(path);
            const QString text = TextFile(bytes.valueOr({})).text();
            QTextDocument *document = nullptr;
            if (!bytes || text.contains(QChar::Null))
                document = documentForOtherFile(
                    path,
                    bytes ? Tr::tr("This file is not text, so it cannot be shown or checked.") : bytes.error().message);
            else if (isPage && text.size() <= LongestPage)
                document = new MarkedPage(readableTextOf(text), marks, palette);
            else
                document = plainDocumentOf(readableTextOf(text), marks, palette, font);
            document->moveToThread(home);
            return std::shared_ptr<QTextDocument>(document, std::mem_fn(&QObject::deleteLater));
        },
        [this, showsFirstMark](std::shared_ptr<QTextDocument> document) {
            m_view->setDocument(document.get());
            m_document = std::move(document);
            m_lastMark = -1;
            if (showsFirstMark)
                scrollToNextMark();
        });
}

bool FileReader::scrollToNextMark()
{
    for (QTextBlock block = m_document->findBlockByNumber(m_lastMark + 1); block.isValid(); block = block.next()) {
        if (block.userState() == 1) {
            m_lastMark = block.blockNumber();
            m_view->setTextCursor(QTextCursor(block));
            m_view->verticalScrollBar()->setValue(int(m_document->documentLayout()->blockBoundingRect(block).top())
                                                  - m_view->height() / 3);
            return true;
        }
    }
    return false;
}

void FileReader::showNextMark()
{
    if (!m_document || scrollToNextMark())
        return;
    int row = m_files->currentIndex();
    do
        row = (row + 1) % m_files->count();
    while (m_files->itemIcon(row).isNull() && row != m_files->currentIndex());
    m_files->setCurrentIndex(row);
    load(true);
}

} // namespace skillwright
