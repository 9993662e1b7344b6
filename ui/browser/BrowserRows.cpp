#include "ui/browser/BrowserRows.h"

#include "core/base/Parallel.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/search/Ranker.h"
#include "ui/common/SteadyOrder.h"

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

/// The most relevant first, then by name all others that mention the words.
std::vector<qsizetype> skillsFoundBy(const QString &search, const Ranking &ranking, const Library &library)
{
    std::vector<qsizetype> found = relevantSkills(library, ranking.hits);
    std::vector<bool> mentions = mentionsOf(library, search);
    for (const qsizetype index : found)
        mentions[index] = false;
    const auto alphabet = library.memo().valueFor(std::monostate(), [&] { return alphabetOf(library); });
    std::ranges::copy_if(alphabet->skills, std::back_inserter(found),
                         [&](qsizetype index) { return bool(mentions[index]); });
    return found;
}

void addGroup(BrowserRows &result, const BrowserFilter &filter, BrowserRow group,
              const std::vector<BrowserRow> &members)
{
    const auto isHint = [](const BrowserRow &row) { return row.kind == BrowserRow::Kind::Hint; };
    group.detail = grouped(std::ssize(members) - std::ranges::count_if(members, isHint));
    group.isOpen = !filter.foldedGroups.contains(group.key) || !filter.search.isEmpty();
    result.rows.push_back(group);
    if (group.isOpen)
        result.rows.insert(result.rows.end(), members.begin(), members.end());
}

} // namespace

BrowserRows browserRows(const Setup &setup, std::shared_ptr<const Library> library, const BrowserFilter &filter)
{
    using Kind = BrowserRow::Kind;
    BrowserRows result{std::move(library)};
    const bool isFiltered = !filter.search.trimmed().isEmpty() || filter.status;

    const Ranking ranking = rankingFor(filter.search, *result.library);
    result.meaning = ranking.meaning;
    std::vector<qsizetype> found = skillsFoundBy(filter.search, ranking, *result.library);
    if (!filter.shownBefore.isEmpty())
        found = inSteadyOrder(std::move(found), filter.shownBefore,
                              [&](qsizetype index) { return result.library->skills()[index].path(); });

    QHash<QString, std::vector<BrowserRow>> byGroup;
    for (const qsizetype index : found) {
        const Skill &skill = result.library->skills()[index];
        ++result.counts.at(std::size_t(skill.status));
        const Root &root = result.library->rootOf(skill);
        if (!filter.status || skill.status == filter.status)
            byGroup[root.title].push_back({Kind::Skill, skill.path(), skill.name(), {}, &skill, root.tier});
    }

    result.rows.reserve(std::size_t(std::reduce(result.counts.begin(), result.counts.end())
                                    + 2 * result.library->roots().size() + setup.workspace.size() + 1));
    const QString home = setup.writableRoot().valueOr({}).title;
    QSet<QString> done;
    for (const Root &root : result.library->roots()) {
        std::vector<BrowserRow> &members = byGroup[root.title];
        if (done.contains(root.title) || (members.empty() && (isFiltered || !root.takesSkills())))
            continue;
        done += root.title;
        if (members.empty())
            members.push_back({.kind = Kind::Hint,
                               .key = root.path,
                               .title = root.title == home ? Tr::tr("None yet. Start with New skill.")
                                                           : Tr::tr("None yet. Drop a skill here."),
                               .tier = root.tier});
        addGroup(result, filter, {.kind = Kind::Group, .key = root.title, .title = root.title, .tier = root.tier},
                 members);
    }

    std::vector<BrowserRow> files;
    for (const WorkspaceFile &file : setup.workspace) {
        const bool exists = isTaken(file.path) || result.library->isUnsaved(file.path);
        if (!filter.status && fileNameOf(file.path).contains(filter.search.trimmed(), Qt::CaseInsensitive))
            files.push_back({.kind = Kind::File,
                             .key = file.path,
                             .title = file.title,
                             .detail = exists ? file.role : Tr::tr("Create"),
                             .isOpen = exists});
    }
    if (!files.empty())
        addGroup(result, filter, {Kind::Group, u"workspace"_s, Tr::tr("Workspace")}, files);
    return result;
}

} // namespace skillwright
