#include "core/search/ClosestPart.h"
#include "core/search/Ranker.h"
#include "tests/fuzz/Scratch.h"
#include "tests/fuzz/Targets.h"

#include <cmath>

// The input is both a skill and a message, so that any file is a seed as it is.

namespace skillwright::fuzzing {

void fuzzMeaning(const QByteArray &input)
{
    const BareAgent &agent = agentPickedBy(input);
    const Library library = agent.library.withUnsaved({{agent.skillPath, input}});
    const QString message = QString::fromUtf8(input);
    const Ranker ranker(library, WordRanker::ofDescriptions(library, WordRanker::Scope::Everything));
    ranker.index(message, {}, untilFinished);
    const Ranking ranking = ranker.rank(message, 3);
    require(ranking.meaning == Meaning::Ready, "any text has an embedding");
    for (const Hit &hit : ranking.hits) {
        require(std::isfinite(hit.score), "a score is a number");
        for (const Range &match : hit.matches)
            require(liesIn(match, {0, message.size()}), "a match lies in the message");
    }
    for (const SkillPassage &part : partsOf(message))
        require(part.description.size() <= message.size(), "a part is no longer than the whole");
}

} // namespace skillwright::fuzzing
