#include "ui/editor/SpellCheck.h"

#include "core/files/Preferences.h"
#include "core/markdown/Editing.h"
#include "ui/editor/EditorStack.h"
#include "ui/session/Session.h"

#include <QJsonArray>
#include <QMenu>
#include <QRegularExpression>

namespace skillwright {

SpellCheck::SpellCheck(Session &session, EditorStack &editors)
    : QObject(&editors)
    , m_session(session)
    , m_editors(editors)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    connect(&m_pause, &QTimer::timeout, this, &SpellCheck::check);
    connect(&editors, &EditorStack::edited, &m_pause, qOverload<>(&QTimer::start));
    connect(&editors, &EditorStack::moved, &m_pause, qOverload<>(&QTimer::start));
    connect(&editors, &EditorStack::menuRequested, this, &SpellCheck::extendMenu);
    connect(&session, &Session::preferencesChanged, this, &SpellCheck::followPreferences);
    followPreferences();
}

void SpellCheck::followPreferences()
{
    const Preferences preferences(m_session.environment());
    m_isOn = preferences.value(u"spelling"_s).toBool(true);
    if (const QString language = preferences.value(u"spellingLanguage"_s).toString();
        std::exchange(m_language, language) != language)
        m_dictionary.reset();
    m_ownWords.clear();
    for (const QJsonValue word : preferences.value(u"words"_s).toArray())
        m_ownWords += word.toString();
    m_pause.start();
}

void SpellCheck::check()
{
    const Document *const document = m_editors.document();
    const bool isWanted = m_isOn && document && m_editors.canWrite();
    if (isWanted && !m_dictionary && !m_loading.isBusy())
        m_loading.run(
            [environment = m_session.environment(), language = m_language] {
                return Dictionary(environment, language.isEmpty() ? QLocale() : QLocale(language));
            },
            [this, language = m_language](Dictionary dictionary) {
                if (language == m_language)
                    m_dictionary = std::move(dictionary);
                m_pause.start();
            });
    m_marked.clear();
    if (isWanted && m_dictionary && !m_dictionary->isEmpty()) {
        const markdown::Body body = document->body();
        const Range visible = m_editors.editor().visibleRange();
        const markdown::Place last = body.placeAt(visible.end);
        for (std::optional<markdown::Place> cell = body.placeAt(visible.start); cell && *cell <= last;
             cell = body.neighbour(*cell, 1)) {
            if (!body.block(*cell).isVerbatim())
                m_marked += unknownWordsIn(body, *cell);
        }
    }
    QTextCharFormat format;
    format.setUnderlineStyle(QTextCharFormat::DotLine);
    format.setUnderlineColor(colours().error);
    m_editors.editor().markAlike(Editor::Layer::Spelling, m_marked, format);
}

QList<Range> SpellCheck::unknownWordsIn(const markdown::Body &body, const markdown::Place &cell) const
{
    // Addresses, file names and words with capitals inside are matched only so that they are passed over.
    static const QRegularExpression token(
        uR"([\w.:~-]*(?:[/@_\\\d]|\.\w)[^\s\]]*|(\p{Lu}?(?:(?=\p{Latin})\p{Ll}){2,}(?:['’]\p{Ll}+)?)(?!\w)|\w+)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longestChecked = 4000;
    const markdown::Inline &content = body.content(cell);
    QList<Range> unknown;
    qsizetype words = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(content.text.left(longestChecked))) {
        const QString word = match.captured(1);
        if (word.isEmpty() || content.spanAt(match.capturedStart(1), markdown::Style::Code | markdown::Style::Tag))
            continue;
        ++words;
        if (!m_ownWords.contains(word.toLower()) && !m_dictionary->knows(word))
            unknown += body.rangeOf(cell.at(match.capturedStart(1)), cell.at(match.capturedEnd(1)));
    }
    // That is another language, not bad spelling.
    return unknown.size() > 1 && 2 * unknown.size() > words ? QList<Range>() : unknown;
}

void SpellCheck::addLanguages(QMenu *menu)
{
    const QStringList languages = Dictionary::installedLanguages(m_session.environment());
    if (!m_isOn || languages.isEmpty() || !m_editors.canWrite())
        return;
    menu->addSeparator();
    QMenu *const choices = menu->addMenu(Tr::tr("Language for spelling"));
    for (const QString &language : QStringList(QString()) + languages) {
        const QLocale locale(language);
        const QString title = language.isEmpty()
                                  ? Tr::tr("Same as the window")
                                  : u"%1 (%2)"_s.arg(locale.nativeLanguageName(), locale.nativeTerritoryName());
        QAction *const choice =
            choices->addAction(title, this, [this, language] { m_session.prefer(u"spellingLanguage"_s, language); });
        choice->setCheckable(true);
        choice->setChecked(language == m_language);
    }
}

void SpellCheck::extendMenu(QMenu *menu, qsizetype position)
{
    constexpr qsizetype maxSuggestions = 6;
    addLanguages(menu);
    check();
    const auto found =
        std::ranges::find_if(m_marked, [&](Range word) { return word.start <= position && position <= word.end; });
    if (found == m_marked.end())
        return;
    const markdown::Body body = m_editors.document()->body();
    const QString word = markdown::selectedText({body, body.placeAt(found->start), body.placeAt(found->end)});
    QAction *const rest = menu->insertSeparator(menu->actions().value(0));
    for (const QString &suggestion : m_dictionary->suggestionsFor(word).mid(0, maxSuggestions))
        menu->insertAction(rest, menu->addAction(suggestion, this, [this, range = *found, suggestion] {
            m_editors.editor().replace({range}, suggestion);
        }));
    menu->insertAction(rest, menu->addAction(Tr::tr("Add %1 to my words").arg(inQuotes(word)), this, [this, word] {
        m_session.prefer(u"words"_s, Preferences(m_session.environment()).value(u"words"_s).toArray()
                                         << word.toLower());
    }));
}

} // namespace skillwright
