#include "core/library/Library.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/search/IndexStore.h"

#include <algorithm>

namespace skillwright {
namespace {

/// Where the skill with this root and path is, or would be.
template <typename Skills>
auto placeAmong(Skills &skills, qsizetype root, const QString &path)
{
    return std::ranges::partition_point(skills, [&](const Skill &skill) {
        return skill.root != root ? skill.root < root : codePointLess(skill.path(), path);
    });
}

} // namespace

Library::Library(LibraryRules rules, const Environment &environment, std::shared_ptr<const Store> store,
                 std::shared_ptr<IndexStores> indexes)
    : m_rules(std::move(rules))
    , m_machine(environment, m_rules.programFolders)
    , m_store(std::move(store))
    , m_indexes(std::move(indexes))
{
    takeSkillsFromStore();
    m_rules.findPrefixes(m_skills, *m_store);
    settle();
}

Library Library::scan(const LibraryRules &rules, const Environment &environment, const Library *previous,
                      const QList<Root> &otherRoots)
{
    return {rules, environment,
            std::make_shared<const Store>(Store::scan({rules.agent, rules.roots, otherRoots}, environment,
                                                      previous ? &previous->store() : nullptr)),
            previous && previous->m_rules.agent == rules.agent
                ? previous->m_indexes
                : std::make_shared<IndexStores>(environment, rules.agent)};
}

Library Library::withRules(const LibraryRules &rules) const
{
    return rules.roots == roots() ? Library(rules, environment(), m_store, m_indexes)
                                  : scan(rules, environment(), this);
}

Library Library::withUnsaved(const UnsavedFiles &unsaved) const
{
    Library library = *this;
    library.m_unsaved.insert(unsaved);
    for (const auto &[path, bytes] : unsaved.asKeyValueRange()) {
        const Skill *const known = library.at(path);
        auto skill = known ? library.m_skills.begin() + library.indexOf(*known) : library.m_skills.end();
        if (skill == library.m_skills.end()) {
            const auto root =
                std::ranges::find_if(roots(), [&path = path](const Root &r) { return isWithin(path, r.path); });
            if (root == roots().end() || !ownsItsFolder(path))
                continue;
            const qsizetype index = root - roots().begin();
            library.m_skills.reserve(library.m_skills.size() + 1); // Or it would double.
            skill = library.m_skills.insert(placeAmong(library.m_skills, index, path), Skill{nullptr, index});
        }
        const std::shared_ptr<SkillFile> file =
            SkillFile::read(path, bytes, rootOf(*skill).reader, {FileKind::File, bytes.size()});
        file->linkTarget = skill->file ? skill->file->linkTarget : QString();
        skill->file = file;
        skill->isUnsaved = true;
    }
    library.settle();
    return library;
}

void Library::takeSkillsFromStore()
{
    QSet<QString> seen;
    for (qsizetype root = 0; root < roots().size(); ++root) {
        const Store::Folder &folder = m_store->folders()[root];
        m_emptyFolders += folder.emptyFolders;
        seen.reserve(seen.size() + std::ssize(folder.skills));
        m_skills.reserve(m_skills.size() + folder.skills.size());
        for (const Store::Entry &entry : folder.skills) {
            const SkillFile &file = *entry.file;
            // Roots may coincide or nest, as when the project is the home folder.
            const auto isItsOwnRoot = [&](const Root &other) {
                return other.path.size() > folder.root.path.size() && isWithin(file.path, other.path);
            };
            if (entry.placement != Placement::Fine && std::ranges::any_of(roots(), isItsOwnRoot))
                continue;
            // Two links to one file give one skill.
            const qsizetype before = seen.size();
            seen += entry.placement == Placement::Fine && m_rules.mergesLinks ? file.realPath() : file.path;
            if (seen.size() > before)
                m_skills.push_back({entry.file, root, entry.placement, false, folder.root.prefix});
        }
    }
}

void Library::settle()
{
    settleStatuses(m_skills, m_rules, m_machine);
    m_listing.clear();
    for (const Skill &skill : m_skills) {
        if (skill.isLoaded())
            m_listing.push_back(indexOf(skill));
    }
    if (m_rules.listsBefore)
        std::ranges::stable_sort(m_listing, m_rules.listsBefore,
                                 [this](qsizetype index) -> const Skill & { return m_skills[index]; });
}

bool Library::counts(const Skill &skill) const
{
    return skill.isLoaded()
           || (m_rules.loadsWhatIsOff && skill.status == Status::Off && rootOf(skill).asideFrom.isEmpty());
}

const Skill *Library::at(const QString &path) const
{
    for (qsizetype root = 0; root < roots().size(); ++root) {
        if (const auto found = placeAmong(m_skills, root, path); found != m_skills.end() && found->path() == path)
            return &*found;
    }
    return nullptr;
}

const Skill *Library::named(const QString &name) const
{
    const auto distance = [&](const Skill &skill) {
        return std::pair(skill.name() != name, skill.status == Status::Replaced || skill.status == Status::Broken);
    };
    const Skill *best = nullptr;
    for (const Skill &skill : m_skills) {
        if (skill.name().compare(name, Qt::CaseInsensitive) == 0 && (!best || distance(skill) < distance(*best)))
            best = &skill;
    }
    return best;
}

Result<QByteArray> Library::bytesOf(const QString &path) const
{
    return isUnsaved(path) ? m_unsaved.value(path) : readFile(path);
}

QString Library::bodyOf(const Skill &skill) const
{
    return skill.file->bodyIn(bytesOf(skill.path()));
}

} // namespace skillwright
