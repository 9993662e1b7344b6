#include "core/overview/Overview.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace skillwright {

QString idOf(SkillPlace::State state)
{
    static const QStringList ids = u"current older changed"_s.split(u' ');
    return ids.at(qsizetype(state));
}

QString SkillPlace::label() const
{
    if (state == State::Current)
        return status == Status::Off ? Tr::tr("%1 · off").arg(title) : title;
    return (state == State::Older ? Tr::tr("%1 · older") : Tr::tr("%1 · differs")).arg(title);
}

const SkillPlace &OverviewSkill::worstPlace() const
{
    static const QList byUrgency{Status::Broken, Status::NeedsAttention, Status::NeedsSetup,
                                 Status::Ready,  Status::Replaced,       Status::Off};
    return *std::ranges::min_element(
        places, {}, [](const SkillPlace &place) { return std::pair(!place.agent, byUrgency.indexOf(place.status)); });
}

QList<Holding> OverviewSkill::holdings() const
{
    QList<Holding> all;
    for (const SkillPlace &place : places) {
        if (place.agent)
            all += place.holding();
    }
    return all;
}

QString Suggestion::id() const
{
    QStringList sorted = skills;
    sorted.sort();
    return idOf(kind) + u':' + (subject.path.isEmpty() ? subject.agent->id : sorted.join(u','))
           + (kind == Kind::MayNotWork && cause ? u':' + idOf(*cause) : QString());
}

QString idOf(Suggestion::Kind kind)
{
    static const QStringList ids =
        u"agent-setting does-not-load needs-attention needs-setup doubtful-lines older-copies updates same-job "
        "deprecated weak-description missing-files may-not-work changed-copies failing-tests cut-descriptions unused"_s
            .split(u' ');
    return ids.at(qsizetype(kind));
}

QString headlineOf(const QList<Suggestion> &suggestions)
{
    using Kind = Suggestion::Kind;
    QSet<QString> keys;
    for (const Suggestion &suggestion : suggestions)
        keys += QSet(suggestion.skills.begin(), suggestion.skills.end());
    const int count = int(keys.size());
    switch (suggestions.first().kind) {
    case Kind::AgentSetting: return Tr::tr("A setting holds your skills back");
    case Kind::DoesNotLoad: return Tr::tr("%Ln skill(s) do not load", nullptr, count);
    case Kind::NeedsAttention: return Tr::tr("%Ln skill(s) need attention", nullptr, count);
    case Kind::NeedsSetup: return Tr::tr("%Ln skill(s) need setup", nullptr, count);
    case Kind::DoubtfulLines: return Tr::tr("%Ln skill(s) have doubtful lines", nullptr, count);
    case Kind::OlderCopies: return Tr::tr("%Ln skill(s) have older copies", nullptr, count);
    case Kind::Updates: return Tr::tr("%Ln skill(s) have a new version", nullptr, count);
    case Kind::SameJob:
        return suggestions.size() == 1 ? Tr::tr("%Ln skill(s) do the same job", nullptr, count)
                                       : Tr::tr("%Ln job(s) have several skills", nullptr, int(suggestions.size()));
    case Kind::Deprecated: return Tr::tr("%Ln skill(s) are out of date", nullptr, count);
    case Kind::WeakDescription: return Tr::tr("%Ln description(s) say too little", nullptr, count);
    case Kind::MissingFiles: return Tr::tr("%Ln skill(s) are missing files", nullptr, count);
    case Kind::MayNotWork: return Tr::tr("%Ln skill(s) may not work", nullptr, count);
    case Kind::ChangedCopies: return Tr::tr("%Ln skill(s) have differing copies", nullptr, count);
    case Kind::FailingTests: return Tr::tr("%Ln skill(s) fail a test", nullptr, count);
    case Kind::CutDescriptions: return Tr::tr("%Ln description(s) are cut short", nullptr, count);
    case Kind::Unused: return Tr::tr("%Ln skill(s) not used in 30 days", nullptr, count);
    }
    Q_UNREACHABLE();
}

QString adviceOn(Suggestion::Kind kind)
{
    using Kind = Suggestion::Kind;
    switch (kind) {
    case Kind::AgentSetting: return Tr::tr("One change to the agent's settings fixes that.");
    case Kind::DoesNotLoad: return Tr::tr("The agent skips them without telling you.");
    case Kind::NeedsAttention: return Tr::tr("The agent loads them, but not as they were meant.");
    case Kind::NeedsSetup: return Tr::tr("Something that they need is missing on this computer.");
    case Kind::DoubtfulLines:
        return Tr::tr("They could do harm. Read the lines, then trust them or switch the skill off.");
    case Kind::OlderCopies: return Tr::tr("They were changed in one place and not in the others.");
    case Kind::Updates: return Tr::tr("Nothing changes until you say so.");
    case Kind::SameJob: return Tr::tr("The agent may pick any of them. Keep one, or tell them apart.");
    case Kind::Deprecated: return Tr::tr("They say that they should no longer be used.");
    case Kind::WeakDescription: return Tr::tr("The agent cannot tell when to use them.");
    case Kind::MissingFiles: return Tr::tr("Add the files, or do without, which tells the agent not to look for them.");
    case Kind::MayNotWork: return Tr::tr("They load, but a part of them does not reach the agent as it was written.");
    case Kind::ChangedCopies: return Tr::tr("Open each to choose which version is right.");
    case Kind::FailingTests: return Tr::tr("A message that you saved no longer does what it should.");
    case Kind::CutDescriptions: return Tr::tr("Switching off other skills makes room for them.");
    case Kind::Unused: return Tr::tr("Switching them off leaves more room for the others.");
    }
    Q_UNREACHABLE();
}

const OverviewSkill *Overview::find(const QString &key) const
{
    const auto found = std::ranges::lower_bound(skills, key, {}, &OverviewSkill::key);
    return found != skills.end() && found->key == key ? &*found : nullptr;
}

QList<Suggestion> Overview::suggestionsOf(Suggestion::Kind kind) const
{
    const auto found = std::ranges::equal_range(suggestions, kind, {}, &Suggestion::kind);
    return {found.begin(), found.end()};
}

QStringList Overview::namesIn(const Suggestion &suggestion) const
{
    QStringList names;
    for (const QString &key : suggestion.skills)
        names += find(key)->name;
    return names;
}

QString Overview::textOf(const Suggestion &suggestion) const
{
    if (!suggestion.isAboutOneSkill())
        return suggestion.sentence;
    return Tr::tr("%1: %2").arg(namesIn(suggestion).first().left(80).simplified(), suggestion.sentence);
}

void Overview::suggest(const QList<Suggestion::Kind> &kinds, const QList<Suggestion> &found)
{
    suggestions.removeIf([&](const Suggestion &suggestion) { return kinds.contains(suggestion.kind); });
    suggestions += found;
    std::ranges::stable_sort(suggestions, {}, &Suggestion::kind);
}

QString placeTitleOf(const Agent &agent)
{
    return &agent == &standardAgent() ? Tr::tr("My library") : agent.title;
}

} // namespace skillwright
