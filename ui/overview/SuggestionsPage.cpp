#include "ui/overview/SuggestionsPage.h"

#include "ui/common/NoticeList.h"
#include "ui/common/Widgets.h"
#include "ui/overview/OverviewActions.h"
#include "ui/session/OverviewWatch.h"
#include "ui/session/Session.h"

namespace skillwright {

SuggestionsPage::SuggestionsPage(Session &session, std::optional<Suggestion::Kind> kind)
    : Page(Tr::tr("Worth doing"), {})
    , m_session(session)
    , m_kind(kind)
    , m_list(named(new NoticeList, "suggestions"))
{
    setObjectName(u"suggestionsPage"_s);
    keepForBack();
    setContent(m_list);
    connect(&session.overview(), &OverviewWatch::changed, this, &SuggestionsPage::display);
    connect(&session, &Session::scanned, this, &SuggestionsPage::displayActivity);
    display();
}

void SuggestionsPage::displayActivity()
{
    // What has just been fixed stays in the list until it has been checked again.
    setExplanation(m_session.overview().isBusy() ? Tr::tr("Checking your skills again…")
                                                 : Tr::tr("The most urgent comes first."));
}

void SuggestionsPage::display()
{
    displayActivity();
    QList<Notice> rows;
    qsizetype ofOtherKinds = 0;
    for (const QList<Suggestion> &suggestions : m_session.overview().suggestionsByKind()) {
        if (!m_kind || suggestions.first().kind == m_kind)
            rows += rowsFor(suggestions);
        else
            ofOtherKinds += suggestions.size();
    }
    if (rows.isEmpty() && ofOtherKinds > 0)
        rows += Notice{Tone::Good,
                       Tr::tr("These are done."),
                       {{Tr::tr("Show the other %Ln suggestion(s)", nullptr, int(ofOtherKinds)), [this] {
                             m_kind.reset();
                             display();
                         }}}};
    else if (rows.isEmpty())
        rows += Notice{Tone::Good,
                       Tr::tr("Nothing is left to do here."),
                       {{Tr::tr("Back to %1").arg(Tr::tr("Overview")), [this] { emit finished(); }}}};
    m_list->present(rows);
}

QList<Notice> SuggestionsPage::rowsFor(const QList<Suggestion> &suggestions)
{
    using Kind = Suggestion::Kind;
    const qsizetype maxShown = m_kind ? 60 : 20;
    const Overview &overview = m_session.overview().overview();
    const auto ignoring = [this](const QString &title, const QList<Suggestion> &ignored) {
        return Notice::Action{title, [this, ignored] { ignoreSuggestions(m_session, ignored); }};
    };
    const Kind kind = suggestions.first().kind;
    const Tone mild = kind <= Kind::OlderCopies ? Tone::Warning : Tone::Neutral;
    const Tone tone = kind == Kind::DoesNotLoad ? Tone::Error : mild;
    QList<Notice> rows{{.tone = tone, .title = headlineOf(suggestions), .isHeading = true}};
    if (suggestions.size() > 1 || kind == Kind::MissingFiles)
        rows.first().text = adviceOn(kind);
    if (suggestions.size() > 1)
        rows.first().actions = bulkActionsFor(m_session, suggestions) << ignoring(Tr::tr("Ignore all"), suggestions);
    for (const Suggestion &suggestion : suggestions.mid(0, maxShown)) {
        rows += Notice{tone, suggestion.sentence.left(600),
                       actionsFor(m_session, suggestion) << ignoring(Tr::tr("Ignore"), {suggestion}),
                       suggestion.isAboutOneSkill() ? overview.namesIn(suggestion).first().left(80).simplified()
                                                    : QString(),
                       true};
    }
    if (suggestions.size() > maxShown)
        rows +=
            Notice{Tone::Neutral, Tr::tr("And %Ln more.", nullptr, int(suggestions.size() - maxShown)), {}, {}, true};
    return rows;
}

} // namespace skillwright
