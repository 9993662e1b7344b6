#include "ui/browser/BrowserRows.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/overview/SkillSearch.h"
#include "ui/common/SteadyOrder.h"

#include <algorithm>

namespace skillwright {
namespace {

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
    const bool isFiltered = !filter.search.trimmed().isEmpty();

    auto [found, meaning] = searchSkills(*result.library, filter.search);
    result.meaning = meaning;
    if (!filter.shownBefore.isEmpty())
        found = inSteadyOrder(std::move(found), filter.shownBefore,
                              [&](qsizetype index) { return result.library->skills()[index].path(); });

    QHash<QString, std::vector<BrowserRow>> byGroup;
    for (const qsizetype index : found) {
        const Skill &skill = result.library->skills()[index];
        const Root &root = result.library->rootOf(skill);
        byGroup[root.title].push_back({Kind::Skill, skill.path(), skill.name(), {}, &skill, root.tier});
    }

    result.rows.reserve(found.size() + std::size_t(2 * result.library->roots().size() + setup.workspace.size() + 1));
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
        if (fileNameOf(file.path).contains(filter.search.trimmed(), Qt::CaseInsensitive))
            files.push_back(
                {.kind = Kind::File, .key = file.path, .title = file.title, .detail = file.role, .isOpen = exists});
    }
    if (!files.empty())
        addGroup(result, filter, {Kind::Group, u"workspace"_s, Tr::tr("Workspace")}, files);
    return result;
}

} // namespace skillwright
