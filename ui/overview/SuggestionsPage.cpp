#include "ui/overview/SuggestionsPage.h"

#include "ui/common/NoticeList.h"
#include "ui/common/Widgets.h"
#include "ui/overview/OverviewActions.h"
#include "ui/session/OverviewWatch.h"
#include "ui/session/Session.h"

namespace skillwright {

SuggestionsPage::SuggestionsPage(Session &session, std::optional<Suggestion::Kind> kind)
    : Page(Tr::tr("Worth doing"), kind ? consequenceOf(*kind) : Tr::tr("The most urgent comes first."))
    , m_session(session)
    , m_kind(kind)
    , m_list(named(new NoticeList, "suggestions"))
{
    setObjectName(u"suggestionsPage"_s);
    keepForBack();
    setContent(m_list);
    connect(&session.overview(), &OverviewWatch::changed, this, &SuggestionsPage::display);
    display();
}

void SuggestionsPage::display()
{
    using Kind = Suggestion::Kind;
    constexpr qsizetype maxShown = 40;
    const Overview &overview = m_session.overview().overview();
    QList<Suggestion> suggestions = m_session.overview().suggestions();
    suggestions.removeIf([this](const Suggestion &suggestion) { return m_kind && suggestion.kind != m_kind; });

    QList<Notice> rows;
    for (const Suggestion &suggestion : suggestions.mid(0, maxShown)) {
        const Tone mild = suggestion.kind <= Kind::OlderCopies ? Tone::Warning : Tone::Neutral;
        Notice notice{suggestion.kind == Kind::DoesNotLoad ? Tone::Error : mild, suggestion.sentence.left(600),
                      actionsFor(m_session, suggestion),
                      suggestion.isAboutOneSkill() ? overview.namesIn(suggestion).first().left(80).simplified()
                                                   : headlineOf({suggestion}),
                      true};
        notice.actions +=
            Notice::Action{Tr::tr("Ignore"), [this, suggestion] { ignoreSuggestions(m_session, {suggestion}); }};
        rows += notice;
    }
    if (suggestions.size() > maxShown)
        rows += Notice{Tone::Neutral, Tr::tr("And %Ln more.", nullptr, int(suggestions.size() - maxShown))};
    if (rows.isEmpty())
        rows += Notice{Tone::Good,
                       Tr::tr("Nothing is left to do here."),
                       {{Tr::tr("Back to %1").arg(Tr::tr("Overview")), [this] { emit finished(); }}}};
    m_list->present(rows);
}

} // namespace skillwright
