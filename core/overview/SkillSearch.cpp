#include "core/overview/SkillSearch.h"

#include "core/base/Parallel.h"
#include "core/search/Ranker.h"

#include <algorithm>
#include <numeric>
#include <variant>

namespace skillwright {
namespace {

/// The indexes of a library's skills, in the order of their names.
struct Alphabet
{
    std::vector<qsizetype> skills;
};

Alphabet alphabetOf(const Library &library)
{
    const std::vector<QString> names =
        mappedInParallel(library.skills(), [](const Skill &skill) { return skill.name().toCaseFolded(); });
    Alphabet alphabet{std::vector<qsizetype>(names.size())};
    std::iota(alphabet.skills.begin(), alphabet.skills.end(), 0);
    std::ranges::stable_sort(alphabet.skills, {}, [&](qsizetype index) -> const QString & { return names[index]; });
    return alphabet;
}

/// Each skill's name, description and trigger words, folded, and in UTF-8 for half the memory.
struct SearchTexts
{
    std::vector<QByteArray> texts;
};

SearchTexts searchTextsOf(const Library &library)
{
    return {mappedInParallel(library.skills(), [](const Skill &skill) {
        const QString keywords = skill.fields().list(Field::Keywords).join(u' ');
        return FoldedText(skill.name() + u' ' + skill.file->description + u' ' + keywords).text().toUtf8();
    })};
}

/// For each skill, whether it mentions every word of the search.
std::vector<bool> mentionsOf(const Library &library, const QString &search)
{
    std::vector<bool> mentions(library.skills().size(), true);
    for (const QString &word : FoldedText(search).text().split(u' ', Qt::SkipEmptyParts)) {
        const auto known = library.memo().valueFor(std::monostate(), [&] { return searchTextsOf(library); });
        const QByteArray bytes = word.toUtf8();
        for (std::size_t index = 0; index < mentions.size(); ++index)
            mentions[index] = mentions[index] && known->texts[index].contains(bytes);
    }
    return mentions;
}

/// By meaning every skill is near to some degree, so only the first few that stand out are found that way.
std::vector<qsizetype> relevantSkills(const Library &library, const std::vector<Hit> &hits)
{
    constexpr double minShareOfBestWords = 0.4;
    constexpr std::size_t maxByMeaningAlone = 3;
    const double bestByWords = hits.empty() ? 0 : std::ranges::max(hits, {}, &Hit::wordScore).wordScore;
    std::vector<qsizetype> skills;
    for (std::size_t place = 0; place < hits.size(); ++place) {
        const Hit &hit = hits[place];
        if (hit.fit != Fit::Unclear || (hit.standsOut && place < maxByMeaningAlone)
            || (hit.wordScore > 0 && hit.wordScore >= minShareOfBestWords * bestByWords))
            skills.push_back(library.indexOf(*hit.skill));
    }
    return skills;
}

Ranking rankingFor(const QString &search, const Library &library)
{
    constexpr std::size_t maxHits = 30;
    if (search.trimmed().isEmpty())
        return {{}, Meaning::Ready};
    return Ranker(library, WordRanker::ofWholeTexts(library, WordRanker::Scope::Everything)).rank(search, maxHits);
}

} // namespace

FoundSkills searchSkills(const Library &library, const QString &search)
{
    const Ranking ranking = rankingFor(search, library);
    std::vector<qsizetype> found = relevantSkills(library, ranking.hits);
    std::vector<bool> mentions = mentionsOf(library, search);
    for (const qsizetype index : found)
        mentions[index] = false;
    const auto alphabet = library.memo().valueFor(std::monostate(), [&] { return alphabetOf(library); });
    std::ranges::copy_if(alphabet->skills, std::back_inserter(found),
                         [&](qsizetype index) { return bool(mentions[index]); });
    return {found, ranking.meaning};
}

} // namespace skillwright
