#include "core/prompt/Estimate.h"

#include "core/base/Strings.h"
#include "core/search/ClosestPart.h"
#include "core/search/Ranker.h"
#include "core/secrets/Secrets.h"

#include <algorithm>

namespace skillwright {
namespace {

void setEstimateReason(Verdict &verdict, const QString &reason)
{
    verdict.reason = verdict.isCut ? Tr::tr("%1. %2").arg(reason, cutReason(verdict.shown.size())) : reason;
}

void noteClosestPart(const Library &library, const Request &request, bool isEmbedded, Verdict &verdict)
{
    Embedder &embedder = *library.indexes().embedder;
    const std::vector<SkillPassage> parts = partsOf(withoutSecrets(verdict.shown));
    if (request.indexing && parts.size() > 1)
        embedder.embed(parts, request.indexing);
    if (isEmbedded)
        verdict.closest = closestInMeaning(parts, request.message, embedder);
    if (verdict.closest.isEmpty())
        verdict.closest = closestInWords(parts, verdict.keywords);
    else
        setEstimateReason(
            verdict, (verdict.fit == Fit::Unclear ? Tr::tr("Its closest part is %1") : Tr::tr("Close in meaning to %1"))
                         .arg(inQuotes(verdict.closest)));
}

} // namespace

Ranker listingRanker(const Library &library, const Turn &turn)
{
    std::vector<Candidate> listed;
    listed.reserve(turn.verdicts.size());
    for (const Skill &skill : library.skills()) {
        if (const Verdict &verdict = turn.verdicts[library.indexOf(skill)]; verdict.outcome == Outcome::Listed)
            listed.push_back({&skill, verdict.shown});
    }
    return {library, WordRanker::ofListing(library, std::move(listed))};
}

void estimateChoice(const Library &library, const Request &request, Turn &turn)
{
    if (request.skipsEstimate || !turn.listsSkills())
        return;
    const bool isBlank = QStringView(request.message).trimmed().isEmpty();
    if (isBlank && !request.indexing)
        return;
    const Ranker ranker = listingRanker(library, turn);
    if (request.indexing)
        ranker.index(request.message, request.focus, request.indexing);
    const Ranking ranking = ranker.rank(request.message, NearestSkills);
    turn.meaning = ranking.meaning;
    if (isBlank)
        return;

    for (Verdict &verdict : turn.verdicts)
        verdict.isEstimate = verdict.isEstimate || verdict.outcome == Outcome::Listed;
    const Skill *const open = library.at(request.focus);
    for (const Hit &hit : ranking.hits) {
        noteHit(library, hit, turn);
        if (hit.skill != open && (hit.fit != Fit::Unclear || &hit == ranking.hits.data()))
            noteClosestPart(library, request, hit.similarity.has_value(), turn.verdictOf(library, *hit.skill));
    }
    // However far from the top it is. It is the first to get its embedding.
    if (open && turn.verdictOf(library, *open).outcome == Outcome::Listed)
        noteClosestPart(library, request, true, turn.verdictOf(library, *open));
}

void noteHit(const Library &library, const Hit &hit, Turn &turn, qsizetype offset)
{
    constexpr qsizetype maxNamed = 4;
    const bool isLikely = hit.fit == Fit::Likely;
    if (hit.words.isEmpty() && !isLikely && !hit.similarity)
        return;
    Verdict &verdict = turn.verdictOf(library, *hit.skill);
    verdict.fit = hit.fit;
    verdict.keywords = hit.words.mid(0, maxNamed);
    if (isLikely) {
        for (const Range &match : hit.matches)
            verdict.matches += Range{offset + match.start, offset + match.end};
    }

    QStringList quoted;
    std::ranges::transform(verdict.keywords, std::back_inserter(quoted), inQuotes);
    const Skill &best = turn.nearest.empty() ? *hit.skill : library.skills()[turn.nearest.front()];
    QString reason = Tr::tr("Its name and description share only %1 with the message").arg(allOf(quoted));
    if (quoted.isEmpty())
        reason = hit.fit == Fit::Unclear ? Tr::tr("It shares no word with the message")
                                         : Tr::tr("Its name and description fit the message");
    else if (isLikely)
        reason = Tr::tr("Its name and description fit %1").arg(allOf(quoted));
    else if (turn.verdictOf(library, best).fit == Fit::Likely)
        reason = Tr::tr("It fits %1, but %2 fits better").arg(allOf(quoted), best.name());
    setEstimateReason(verdict, reason);
    turn.nearest.push_back(library.indexOf(*hit.skill));
}

std::optional<Estimate> estimateFor(const Library &library, const Turn &turn, const Skill &skill)
{
    const qsizetype index = library.indexOf(skill);
    const Verdict &verdict = turn.verdicts[index];
    if (verdict.outcome != Outcome::Listed || !verdict.isEstimate)
        return std::nullopt;
    Estimate estimate{
        verdict.fit, turn.meaning, verdict.closest, {}, Tr::tr("Estimate: %1.").arg(titleOf(verdict.fit))};
    if (verdict.isCut || !verdict.closest.isEmpty() || std::ranges::count(turn.nearest, index) > 0)
        estimate.sentence += u' ' + asSentence(verdict.reason);
    if (!turn.nearest.empty() && turn.nearest.front() != index) {
        const Skill &rival = library.skills()[turn.nearest.front()];
        estimate.rival = Rival{rival.name(), rival.path(), withoutSecrets(turn.verdicts[turn.nearest.front()].shown),
                               withoutSecrets(verdict.shown)};
        estimate.sentence += u' ' + Tr::tr("%1 comes closer.").arg(rival.name().left(80));
    }
    return estimate;
}

} // namespace skillwright
