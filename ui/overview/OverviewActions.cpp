#include "ui/overview/OverviewActions.h"

#include "core/overview/Grouping.h"
#include "core/overview/Tidying.h"
#include "ui/diagnosis/NeedsPage.h"
#include "ui/diagnosis/SettingOffer.h"
#include "ui/install/UpdatesPage.h"
#include "ui/overview/ComparePage.h"
#include "ui/overview/MissingFilesPage.h"
#include "ui/overview/SuggestionsPage.h"
#include "ui/preview/RoomPage.h"
#include "ui/send/SendMenu.h"
#include "ui/session/Applying.h"
#include "ui/session/OverviewWatch.h"

namespace skillwright {
namespace {

QList<Holding> holdingsOf(Session &session, const QStringList &keys)
{
    QList<Holding> holdings;
    for (const QString &key : keys) {
        if (const OverviewSkill *const skill = session.overview().overview().find(key))
            holdings += skill->holdings();
    }
    return holdings;
}

/// By name while they are few, since a notice may be read when another skill is in sight.
QString namesOf(const QStringList &names)
{
    constexpr qsizetype maxNamed = 3;
    QStringList quoted;
    std::ranges::transform(names.mid(0, maxNamed), std::back_inserter(quoted), inQuotes);
    return names.size() > maxNamed ? Tr::tr("%Ln skill(s)", nullptr, int(names.size())) : allOf(quoted);
}

QStringList skillNames(Session &session, const QStringList &keys, bool onlyOwn = false)
{
    QStringList names;
    for (const QString &key : keys) {
        const OverviewSkill *const skill = session.overview().overview().find(key);
        if (skill && !(onlyOwn && skill->places.first().isManaged))
            names += skill->name;
    }
    return names;
}

std::function<QString(const Receipt &)> saying(const QString &sentence)
{
    return [sentence](const Receipt &) { return QString(sentence); };
}

QStringList keysIn(const QList<Suggestion> &suggestions)
{
    QStringList keys;
    for (const Suggestion &suggestion : suggestions)
        keys += suggestion.skills;
    return keys;
}

void updateOlderCopies(Session &session, const QList<Suggestion> &suggestions)
{
    QList<Holding> newest;
    std::ranges::transform(suggestions, std::back_inserter(newest), &Suggestion::subject);
    applyChange(session,
                {.plan = [newest](const Inventory &all) { return planUpdateEverywhere(all, newest); },
                 .summary = saying(Tr::tr("Updated the copies of %1. What they said before is in their History.")
                                       .arg(namesOf(skillNames(session, keysIn(suggestions)))))});
}

QList<Notice::Action> updatesFor(Session &session, const Suggestion &suggestion)
{
    QList<Notice::Action> actions;
    if (suggestion.hasFix)
        actions += Notice::Action{Tr::tr("Update everywhere"),
                                  [&session, suggestion] { updateOlderCopies(session, {suggestion}); }};
    for (const SkillPlace &place : session.overview().overview().find(suggestion.skills.first())->places) {
        const std::optional<Destination> destination =
            place.state == SkillPlace::State::Older ? destinationWithId(place.destination) : std::nullopt;
        if (destination)
            actions +=
                Notice::Action{Tr::tr("Send to %1 again").arg(place.title),
                               [&session, path = place.path, to = *destination] { sendTo(session, {path}, to); }};
    }
    return actions;
}

Notice::Action updatesAction(Session &session)
{
    return {Tr::tr("See what changed"), [&session] { emit session.pageRequested(new UpdatesPage(session)); }};
}

QString fixedSentence(Session &session, const Suggestion &suggestion)
{
    return Tr::tr("Fixed %1. Its History shows what changed.").arg(namesOf(skillNames(session, suggestion.skills)));
}

/// Without a title, the fix is the one that needs no choice.
void takeFix(Session &session, const Suggestion &suggestion, const QString &title)
{
    const auto plan = [suggestion, title, copies = QList{suggestion.subject} + ownCopiesOf(session, suggestion.skills)](
                          const Inventory &all) {
        const bool mendsAll = title.isEmpty() && suggestion.kind != Suggestion::Kind::MayNotWork;
        return mendsAll || !suggestion.cause ? planFix(all, suggestion.subject)
                                             : planFix(all, copies, *suggestion.cause, title);
    };
    applyChange(session, {.plan = plan, .summary = saying(fixedSentence(session, suggestion))});
}

/// Empty if it takes a person with the editor.
QList<Notice::Action> fixesFor(Session &session, const Suggestion &suggestion)
{
    const auto taking = [&](const QString &label, const QString &title) {
        return Notice::Action{label, [&session, suggestion, title] { takeFix(session, suggestion, title); }};
    };
    if (suggestion.hasFix)
        return {taking(Tr::tr("Fix"), {})};
    if (suggestion.cause == Rule::DescriptionMissing || suggestion.cause == Rule::DescriptionCut
        || (suggestion.cause == Rule::DescriptionTooLong && suggestion.choices.isEmpty()))
        return {{suggestion.cause == Rule::DescriptionMissing ? Tr::tr("Describe it") : Tr::tr("Shorten it"),
                 [&session, suggestion] { emit session.pageRequested(new ComparePage(session, suggestion)); }}};
    QList<Notice::Action> choices;
    for (const QString &title : suggestion.choices)
        choices += taking(title, title);
    if (choices.size() > 1)
        return {
            {Tr::tr("Fix…"), [&session, subject = suggestion.subject] { openHolding(session, subject); }, {}, choices}};
    return choices;
}

} // namespace

void lookThrough(Session &session, const Agent &agent)
{
    if (&agent != &session.agent())
        session.choose({&agent, withoutChoices(session.environment())});
}

QList<Holding> ownCopiesOf(Session &session, const QStringList &keys)
{
    QList<Holding> copies;
    for (const QString &key : keys) {
        const OverviewSkill *const skill = session.overview().overview().find(key);
        for (const SkillPlace &place : skill ? skill->places : QList<SkillPlace>()) {
            if (place.agent && !place.isManaged)
                copies += place.holding();
        }
    }
    return copies;
}

void doWithoutFiles(Session &session, const QStringList &keys, const QString &file)
{
    applyChange(
        session,
        {.plan = [copies = ownCopiesOf(session, keys), file](const Inventory &) { return planDoWithout(copies, file); },
         .summary = saying(
             Tr::tr("In %1, what is missing is now marked “(not included)”, so that the agent does not look for it.")
                 .arg(namesOf(skillNames(session, keys))))});
}

void openHolding(Session &session, const Holding &holding)
{
    lookThrough(session, *holding.agent);
    session.open(holding.path);
}

void switchEverywhere(Session &session, const QStringList &keys, Switch position)
{
    applyChange(session,
                {.plan = [holdings = holdingsOf(session, keys),
                          position](const Inventory &all) { return planSwitchEverywhere(all, holdings, position); },
                 .summary = saying((position == Switch::On ? Tr::tr("Switched on %1.") : Tr::tr("Switched off %1."))
                                       .arg(namesOf(skillNames(session, keys))))});
}

void removeEverywhere(Session &session, const QStringList &keys)
{
    const QStringList names = skillNames(session, keys, true);
    const QString summary = names.isEmpty() ? Tr::tr("Switched off %1.").arg(namesOf(skillNames(session, keys)))
                                            : Tr::tr("Removed %1. For a year, %2 can put it back.")
                                                  .arg(namesOf(names), inQuotes(Tr::tr("Removed skills and files")));
    applyChange(session, {.plan = [holdings = holdingsOf(session, keys)](
                                      const Inventory &all) { return planRemoveEverywhere(all, holdings); },
                          .summary = saying(summary)});
}

void ignoreSuggestions(Session &session, const QList<Suggestion> &suggestions)
{
    session.overview().setIgnored(suggestions, true);
    emit session.noticed(
        {Tone::Neutral,
         Tr::tr("This will not be suggested again."),
         {{Tr::tr("Undo"), [&session, suggestions] { session.overview().setIgnored(suggestions, false); }}}});
}

QList<Notice::Action> actionsFor(Session &session, const Suggestion &suggestion)
{
    using Kind = Suggestion::Kind;
    const Holding subject = suggestion.subject;
    const auto open = [&session, subject] { openHolding(session, subject); };
    const auto compare = [&session, suggestion] { emit session.pageRequested(new ComparePage(session, suggestion)); };
    const Notice::Action remove{Tr::tr("Remove"),
                                [&session, keys = suggestion.skills] { removeEverywhere(session, keys); }};
    const Notice::Action switchOff{
        Tr::tr("Switch off"), [&session, keys = suggestion.skills] { switchEverywhere(session, keys, Switch::Off); }};
    const auto showing = [&session, subject](const auto &makePage) {
        return [&session, subject, makePage] {
            lookThrough(session, *subject.agent);
            emit session.pageRequested(makePage(session));
        };
    };
    switch (suggestion.kind) {
    case Kind::AgentSetting:
        return {
            settingAction(session, *subject.agent,
                          session.overview().survey()->viewOf(*subject.agent).setup->advice.value_or(SettingAdvice()))};
    case Kind::DoesNotLoad:
    case Kind::NeedsAttention:
    case Kind::MayNotWork:
        if (QList<Notice::Action> fixes = fixesFor(session, suggestion); !fixes.isEmpty())
            return fixes << Notice::Action{Tr::tr("Open"), open};
        return {{Tr::tr("Open and fix"), open}, switchOff, remove};
    case Kind::DoubtfulLines: return {{Tr::tr("Read the lines"), open}, switchOff};
    case Kind::MissingFiles:
        return {{Tr::tr("Add the files…"),
                 [&session, suggestion] { emit session.pageRequested(new MissingFilesPage(session, suggestion)); }},
                {Tr::tr("Do without"), [&session, keys = suggestion.skills] { doWithoutFiles(session, keys); }}};
    case Kind::NeedsSetup:
        return {{Tr::tr("How to get it"), showing([](Session &its) { return new NeedsPage(its); })}, switchOff};
    case Kind::OlderCopies: return updatesFor(session, suggestion) << Notice::Action{Tr::tr("Open"), open};
    case Kind::Updates: return {updatesAction(session)};
    case Kind::SameJob: return {{Tr::tr("Compare"), compare}};
    case Kind::Deprecated: return {switchOff, remove, {Tr::tr("Open"), open}};
    case Kind::WeakDescription: return {{Tr::tr("Describe it"), compare}, remove};
    case Kind::ChangedCopies: return {{Tr::tr("Open and compare"), open}};
    case Kind::FailingTests: return {{Tr::tr("Open"), open}};
    case Kind::CutDescriptions: return {{Tr::tr("Make room"), showing([](Session &its) { return new RoomPage(its); })}};
    case Kind::Unused: return {switchOff, remove};
    }
    Q_UNREACHABLE();
}

QList<Notice::Action> bulkActionsFor(Session &session, const QList<Suggestion> &suggestions)
{
    using Kind = Suggestion::Kind;
    const QStringList keys = keysIn(suggestions);
    switch (suggestions.first().kind) {
    case Kind::Updates: return {updatesAction(session)};
    case Kind::OlderCopies:
        if (!std::ranges::all_of(suggestions, &Suggestion::hasFix))
            return {};
        return {{Tr::tr("Update everywhere"), [&session, suggestions] { updateOlderCopies(session, suggestions); }}};
    case Kind::MissingFiles:
        return {{Tr::tr("Do without in all"), [&session, keys] { doWithoutFiles(session, keys); }}};
    case Kind::Deprecated:
    case Kind::Unused:
        return {{Tr::tr("Switch all off"), [&session, keys] { switchEverywhere(session, keys, Switch::Off); }}};
    default: return {};
    }
}

Notice::Action actionForAll(Session &session, const QList<Suggestion> &suggestions)
{
    const Suggestion::Kind kind = suggestions.first().kind;
    if (suggestions.size() == 1)
        return actionsFor(session, suggestions.first()).first();
    if (kind == Suggestion::Kind::Updates || kind == Suggestion::Kind::OlderCopies) {
        if (const QList<Notice::Action> atOnce = bulkActionsFor(session, suggestions); !atOnce.isEmpty())
            return atOnce.first();
    }
    return {Tr::tr("Look through"),
            [&session, kind] { emit session.pageRequested(new SuggestionsPage(session, kind)); }};
}

} // namespace skillwright
