#include "ui/overview/OverviewActions.h"

#include "core/overview/Grouping.h"
#include "core/overview/Tidying.h"
#include "ui/diagnosis/NeedsPage.h"
#include "ui/diagnosis/SettingOffer.h"
#include "ui/install/UpdatesPage.h"
#include "ui/overview/ComparePage.h"
#include "ui/overview/SuggestionsPage.h"
#include "ui/preview/RoomPage.h"
#include "ui/send/SendMenu.h"
#include "ui/session/Applying.h"
#include "ui/session/OverviewWatch.h"

namespace skillwright {
namespace {

void lookThrough(Session &session, const Agent &agent)
{
    if (&agent != &session.agent())
        session.choose({&agent, withoutChoices(session.environment())});
}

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

void updateOlderCopies(Session &session, const QList<Suggestion> &suggestions)
{
    QList<Holding> newest;
    QStringList keys;
    for (const Suggestion &suggestion : suggestions) {
        newest += suggestion.subject;
        keys += suggestion.skills;
    }
    applyChange(session,
                {.plan = [newest](const Inventory &all) { return planUpdateEverywhere(all, newest); },
                 .summary = saying(Tr::tr("Updated the copies of %1. What they said before is in their History.")
                                       .arg(namesOf(skillNames(session, keys))))});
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

void fixInPlace(Session &session, const Holding &skill)
{
    applyChange(session,
                {.plan = [skill](const Inventory &all) { return planFix(all, skill); },
                 .summary = saying(
                     Tr::tr("Fixed %1. Its History shows what changed.").arg(inQuotes(nameFromPath(skill.path))))});
}

} // namespace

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
        if (suggestion.hasFix)
            return {{Tr::tr("Fix"), [&session, subject] { fixInPlace(session, subject); }}, {Tr::tr("Open"), open}};
        return {{Tr::tr("Fix…"), open}, remove};
    case Kind::NeedsSetup:
        return {{Tr::tr("How to get it"), showing([](Session &its) { return new NeedsPage(its); })}, switchOff};
    case Kind::OlderCopies: return updatesFor(session, suggestion) << Notice::Action{Tr::tr("Open"), open};
    case Kind::Updates: return {updatesAction(session)};
    case Kind::SameJob: return {{Tr::tr("Compare"), compare}};
    case Kind::Deprecated: return {switchOff, remove, {Tr::tr("Open"), open}};
    case Kind::WeakDescription: return {{Tr::tr("Describe it"), compare}, remove};
    case Kind::ChangedCopies:
    case Kind::FailingTests: return {{Tr::tr("Open"), open}};
    case Kind::CutDescriptions: return {{Tr::tr("Make room"), showing([](Session &its) { return new RoomPage(its); })}};
    case Kind::Unused: return {switchOff, remove};
    }
    Q_UNREACHABLE();
}

Notice::Action actionForAll(Session &session, const QList<Suggestion> &suggestions)
{
    const Suggestion::Kind kind = suggestions.first().kind;
    if (suggestions.size() == 1)
        return actionsFor(session, suggestions.first()).first();
    if (kind == Suggestion::Kind::Updates)
        return updatesAction(session);
    if (kind == Suggestion::Kind::OlderCopies && std::ranges::all_of(suggestions, &Suggestion::hasFix))
        return {Tr::tr("Update everywhere"), [&session, suggestions] { updateOlderCopies(session, suggestions); }};
    return {Tr::tr("Look through"),
            [&session, kind] { emit session.pageRequested(new SuggestionsPage(session, kind)); }};
}

QString consequenceOf(Suggestion::Kind kind)
{
    using Kind = Suggestion::Kind;
    switch (kind) {
    case Kind::AgentSetting: return Tr::tr("One change to the agent's settings mends that.");
    case Kind::DoesNotLoad: return Tr::tr("The agent passes over them without a word.");
    case Kind::NeedsAttention: return Tr::tr("The agent loads them, but not as they were meant.");
    case Kind::NeedsSetup: return Tr::tr("Something that they need is missing on this computer.");
    case Kind::OlderCopies: return Tr::tr("They were changed in one place and not in the others.");
    case Kind::Updates: return Tr::tr("Nothing changes until you say so.");
    case Kind::SameJob: return Tr::tr("The agent may pick any of them. Keep one, or tell them apart.");
    case Kind::Deprecated: return Tr::tr("They say that they should no longer be used.");
    case Kind::WeakDescription: return Tr::tr("The agent cannot tell when to use them.");
    case Kind::ChangedCopies: return Tr::tr("Open each to choose which version is right.");
    case Kind::FailingTests: return Tr::tr("A message that you saved no longer does what it should.");
    case Kind::CutDescriptions: return Tr::tr("Switching off other skills makes room for them.");
    case Kind::Unused: return Tr::tr("Switching them off leaves more room for the others.");
    }
    Q_UNREACHABLE();
}

} // namespace skillwright
