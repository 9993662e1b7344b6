#pragma once

#include "core/store/SkillCache.h"

namespace skillwright {

/// What lies in the skill folders of any number of agents, at one moment. It knows no agent and gives no status,
/// and never changes, so any thread may read it.
class Store
{
public:
    struct Entry
    {
        std::shared_ptr<const SkillFile> file;
        Placement placement;
    };

    struct Folder
    {
        Root root;
        std::vector<Entry> skills; ///< In code-point order of their paths.
        QStringList emptyFolders;
        QStringList pluginFolders{};
    };

    struct Request
    {
        QString readerName; ///< Tells the cache whose readers `viewed` has.
        QList<Root> viewed;
        QList<Root> others{}; ///< Of these, only the files and their names are wanted.
    };

    /// Looks at every file, and reads those that differ from `previous` and from the cache.
    static Store scan(const Request &request, const Environment &environment, const Store *previous);

    /// One for each of the viewed roots, then one for each other folder that exists.
    const std::vector<Folder> &folders() const { return m_folders; }

    const QStringList &links() const { return m_links; }

    /// The files and folders in which a change would make another scan worthwhile.
    QStringList pathsToWatch() const;

private:
    class Scanner;

    std::vector<Folder> m_folders;
    SkillFiles m_files; ///< Also those that turned out to be no skills.
    QStringList m_links;
    QStringList m_otherPaths;
};

} // namespace skillwright
