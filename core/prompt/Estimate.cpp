#include "core/prompt/Estimate.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace skillwright {

Ranker listingRanker(const Library &library, const Turn &turn)
{
    std::vector<Candidate> listed;
    listed.reserve(turn.verdicts.size());
    for (const Skill &skill : library.skills()) {
        if (const Verdict &verdict = turn.verdicts[library.indexOf(skill)]; verdict.outcome == Outcome::Listed)
            listed.push_back({&skill, verdict.shown});
    }
    return Ranker::ofListing(library, std::move(listed));
}

void estimateChoice(const Library &library, const QString &message, Turn &turn)
{
    if (message.trimmed().isEmpty() || !turn.listsSkills())
        return;
    for (Verdict &verdict : turn.verdicts)
        verdict.isEstimate = verdict.isEstimate || verdict.outcome == Outcome::Listed;
    for (const Hit &hit : listingRanker(library, turn).rank(message, NearestSkills))
        noteHit(library, hit, turn);
}

void noteHit(const Library &library, const Hit &hit, Turn &turn, qsizetype offset)
{
    constexpr qsizetype maxNamed = 4;
    if (hit.words.isEmpty() && !hit.isLikely)
        return;
    Verdict &verdict = turn.verdictOf(library, *hit.skill);
    verdict.isLikely = hit.isLikely;
    verdict.keywords = hit.words.mid(0, maxNamed);
    if (hit.isLikely) {
        for (const Range &match : hit.matches)
            verdict.matches += Range{offset + match.start, offset + match.end};
    }

    QStringList quoted;
    std::ranges::transform(verdict.keywords, std::back_inserter(quoted), inQuotes);
    const Skill &best = turn.nearest.empty() ? *hit.skill : library.skills()[turn.nearest.front()];
    QString reason = Tr::tr("Its name and description share only %1 with the message").arg(allOf(quoted));
    if (hit.isLikely)
        reason = quoted.isEmpty() ? Tr::tr("Its name and description fit the message")
                                  : Tr::tr("Its name and description fit %1").arg(allOf(quoted));
    else if (turn.verdictOf(library, best).isLikely)
        reason = Tr::tr("It fits %1, but %2 fits better").arg(allOf(quoted), best.name());
    verdict.reason = verdict.isCut ? Tr::tr("%1. %2").arg(reason, verdict.reason) : reason;
    turn.nearest.push_back(library.indexOf(*hit.skill));
}

} // namespace skillwright
