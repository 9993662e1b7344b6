#pragma once

#include "core/base/Memo.h"
#include "core/library/LibraryRules.h"
#include "core/store/Store.h"

#include <ranges>

namespace skillwright {

struct IndexStores;

/// Text that is open in an editor, as the bytes that saving it would write, by path.
using UnsavedFiles = QHash<QString, QByteArray>;

/// One agent's view of the store: every skill that it has, with its status. It never changes, so any thread may
/// read it.
class Library
{
public:
    /// Reads the files that are new or have changed since `previous`, or without that since they were cached.
    /// The store also covers `otherRoots`, which the library does not show.
    static Library scan(const LibraryRules &rules, const Environment &environment, const Library *previous = nullptr,
                        const QList<Root> &otherRoots = {});

    /// The same files under other rules, without a look at the disk unless the rules name other folders.
    Library withRules(const LibraryRules &rules) const;

    /// The library as it would be after saving, new skills included.
    Library withUnsaved(const UnsavedFiles &unsaved) const;

    const Environment &environment() const { return m_machine.environment(); }
    const QList<Root> &roots() const { return m_rules.roots; }
    const Root &rootOf(const Skill &skill) const { return m_rules.roots[skill.root]; }

    /// In the order of their roots, then of their paths.
    const std::vector<Skill> &skills() const { return m_skills; }
    qsizetype indexOf(const Skill &skill) const { return &skill - m_skills.data(); }
    const Skill *at(const QString &path) const;

    /// The skills that are ready, in the order in which the agent lists them.
    auto listing() const
    {
        return m_listing | std::views::transform([this](qsizetype index) -> const Skill & { return m_skills[index]; });
    }

    /// Whether the agent would count the skill among those that it has loaded.
    bool counts(const Skill &skill) const;

    /// The copy that the agent would use, or failing that any other; by exact name first, then in any case.
    const Skill *named(const QString &name) const;

    /// Folders that look as if they should hold a skill, and do not.
    const QStringList &emptyFolders() const { return m_emptyFolders; }

    const Store &store() const { return *m_store; }

    /// Any file, with unsaved text laid over it.
    Result<QByteArray> bytesOf(const QString &path) const;
    bool isUnsaved(const QString &path) const { return m_unsaved.contains(path); }

    /// The skill's instructions, as the agent would send them.
    QString bodyOf(const Skill &skill) const;

    /// Shared with the library's earlier and later versions.
    IndexStores &indexes() const { return *m_indexes; }

    /// For work that holds for just this version.
    const Memo &memo() const { return m_memo; }

private:
    Library(LibraryRules rules, const Environment &environment, std::shared_ptr<const Store> store,
            std::shared_ptr<IndexStores> indexes);

    void takeSkillsFromStore();
    void settle();

    LibraryRules m_rules;
    Machine m_machine;
    std::shared_ptr<const Store> m_store;
    std::vector<Skill> m_skills;
    std::vector<qsizetype> m_listing;
    QStringList m_emptyFolders;
    UnsavedFiles m_unsaved;
    std::shared_ptr<IndexStores> m_indexes;
    Memo m_memo;
};

} // namespace skillwright
