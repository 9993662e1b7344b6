#include "ui/editor/SpellCheck.h"

#include "core/files/Preferences.h"
#include "ui/common/Widgets.h"
#include "ui/editor/TextEditor.h"
#include "ui/session/Session.h"

#include <QJsonArray>
#include <QMenu>
#include <QScrollBar>
#include <QTextBlock>

namespace skillwright {

SpellCheck::SpellCheck(Session &session, TextEditor &editor)
    : QObject(&editor)
    , m_session(session)
    , m_editor(editor)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    connect(&m_pause, &QTimer::timeout, this, &SpellCheck::check);
    connect(&editor, &TextEditor::edited, &m_pause, qOverload<>(&QTimer::start));
    connect(&editor, &TextEditor::cursorPositionChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&editor, &TextEditor::menuRequested, this, &SpellCheck::extendMenu);
    connect(&session, &Session::preferencesChanged, this, &SpellCheck::followPreferences);
    followPreferences();
}

void SpellCheck::followPreferences()
{
    const Preferences preferences(m_session.environment());
    m_isOn = preferences.value(u"spelling"_s).toBool(true);
    m_ownWords.clear();
    for (const QJsonValue word : preferences.value(u"words"_s).toArray())
        m_ownWords += word.toString();
    m_pause.start();
}

void SpellCheck::check()
{
    const bool isWanted = m_isOn && m_editor.isMarkdown();
    if (isWanted && !m_dictionary && !m_loading.isBusy())
        m_loading.run([environment = m_session.environment()] { return Dictionary(environment, QLocale()); },
                      [this](Dictionary dictionary) {
                          m_dictionary = std::move(dictionary);
                          check();
                      });
    m_marked.clear();
    if (isWanted && m_dictionary && !m_dictionary->isEmpty()) {
        const Range visible = m_editor.visibleLines();
        bool isInCode = false;
        for (QTextBlock block = m_editor.document()->findBlock(m_editor.bodyStart());
             block.isValid() && block.position() <= visible.end; block = block.next()) {
            if (const QString line = block.text().trimmed(); line.startsWith(u"```") || line.startsWith(u"~~~"))
                isInCode = !isInCode;
            else if (!isInCode && block.position() >= visible.start)
                m_marked += unknownWordsIn(block);
        }
    }
    QTextCharFormat format;
    format.setUnderlineStyle(QTextCharFormat::DotLine);
    format.setUnderlineColor(colours().error);
    m_editor.mark(TextEditor::Layer::Spelling, m_marked, format);
}

QList<Range> SpellCheck::unknownWordsIn(const QTextBlock &block) const
{
    // Code, addresses, file names and words with capitals inside are matched only so that they are passed over.
    static const QRegularExpression token(
        uR"(`[^`]*`|\]\([^)]*\)|[\w.:~-]*(?:[/@_\\\d]|\.\w)[^\s\]]*|(\p{Lu}?(?:(?=\p{Latin})\p{Ll}){2,}(?:['’]\p{Ll}+)?)(?!\w)|\w+)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longestLine = 4000;
    QList<Range> unknown;
    qsizetype words = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(block.text().left(longestLine))) {
        const QString word = match.captured(1);
        words += word.isEmpty() ? 0 : 1;
        if (!word.isEmpty() && !m_ownWords.contains(word.toLower()) && !m_dictionary->knows(word))
            unknown += Range{block.position() + match.capturedStart(1), block.position() + match.capturedEnd(1)};
    }
    // That is another language, not bad spelling.
    return unknown.size() > 1 && 2 * unknown.size() > words ? QList<Range>() : unknown;
}

void SpellCheck::extendMenu(QMenu *menu, int position)
{
    constexpr qsizetype maxSuggestions = 6;
    check();
    const auto found =
        std::ranges::find_if(m_marked, [&](Range word) { return word.start <= position && position <= word.end; });
    if (found == m_marked.end())
        return;
    const QString word = found->in(rawTextOf(*m_editor.document())).toString();
    QAction *const rest = menu->insertSeparator(menu->actions().value(0));
    for (const QString &suggestion : m_dictionary->suggestionsFor(word).mid(0, maxSuggestions))
        menu->insertAction(rest, menu->addAction(suggestion, this, [this, edit = TextEdit{*found, suggestion}] {
            m_editor.apply({edit});
        }));
    menu->insertAction(rest, menu->addAction(Tr::tr("Add %1 to my words").arg(inQuotes(word)), this, [this, word] {
        m_session.prefer(u"words"_s, Preferences(m_session.environment()).value(u"words"_s).toArray()
                                         << word.toLower());
    }));
}

} // namespace skillwright
