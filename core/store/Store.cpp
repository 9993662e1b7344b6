#include "core/store/Store.h"

#include "core/base/Parallel.h"
#include "core/base/Paths.h"
#include "core/files/Disk.h"

#include <QDateTime>
#include <QSet>

#include <ranges>

namespace skillwright {
namespace {

Reading readNothing(const SkillText &)
{
    return {};
}

} // namespace

class Store::Scanner
{
public:
    Scanner(const Request &request, const Environment &environment, const Store *previous)
        : m_request(request)
        , m_environment(environment)
        , m_previous(previous)
    {
        for (const Root &root : request.viewed)
            m_store.m_folders.push_back({root, {}, {}});
        for (Root root : request.others) {
            const auto isSame = [&](const Folder &folder) { return folder.root.path == root.path; };
            root.reader = readNothing;
            root.companion.clear();
            if (std::ranges::none_of(m_store.m_folders, isSame) && isTaken(root.path))
                m_store.m_folders.push_back({root, {}, {}});
        }
    }

    Store run()
    {
        std::future<SkillFiles> loading = std::async(std::launch::async, &Scanner::cachedFiles, this);
        for (std::size_t folder = 0; folder < m_store.m_folders.size(); ++folder)
            discoverIn(folder);
        const SkillFiles cached = loading.get();
        inParallel(m_findings.size(), [&](std::size_t index) { provideFile(m_findings[index], cached); });

        m_store.m_files.reserve(std::ssize(m_findings));
        for (std::size_t folder = 0; folder < m_store.m_folders.size(); ++folder)
            collect(folder);
        return std::move(m_store);
    }

private:
    struct Finding
    {
        FoundFile found;
        std::size_t folder;
        std::shared_ptr<const SkillFile> file{};
        bool isFresh = false; ///< This scan has read it.
    };

    SkillCache cacheOf(const Root &root) const
    {
        return {m_environment, root.reader == readNothing ? QString() : m_request.readerName, root};
    }

    SkillFiles cachedFiles() const
    {
        SkillFiles files;
        // Backwards, so that where folders overlap the viewed agent's reading stays.
        for (const Folder &folder : m_store.m_folders | std::views::reverse) {
            if (!m_previous || std::ranges::count(m_previous->m_folders, folder.root, &Folder::root) == 0)
                cacheOf(folder.root).loadInto(files);
        }
        return files;
    }

    void discoverIn(std::size_t index)
    {
        Folder &folder = m_store.m_folders[index];
        Discovery discovery = discover(folder.root.path, folder.root.layout);
        folder.emptyFolders = discovery.emptyFolders;
        folder.pluginFolders = discovery.pluginFolders;
        m_store.m_links += discovery.links;
        m_store.m_otherPaths += discovery.folders;
        for (FoundFile &found : discovery.files)
            m_findings.push_back({std::move(found), index});
    }

    void provideFile(Finding &finding, const SkillFiles &cached) const
    {
        const FoundFile &found = finding.found;
        const Root &root = m_store.m_folders[finding.folder].root;
        const FileStamp companion =
            root.companion.isEmpty() ? FileStamp() : stampOf(folderOf(found.path) + u'/' + root.companion);
        const auto isCurrent = [&](const SkillFile *known) {
            return known && known->isSettled && known->stamp == found.stamp && known->linkTarget == found.linkTarget
                   && (root.reader == readNothing
                       || (known->reader == root.reader && known->companionStamp == companion));
        };
        for (const SkillFiles *known : {m_previous ? &m_previous->m_files : &cached, &cached}) {
            finding.file = known->value(found.path);
            if (isCurrent(finding.file.get()))
                return;
        }

        const Result<QByteArray> bytes = readFile(found.path, found.stamp);
        const std::shared_ptr<SkillFile> file = SkillFile::read(found.path, bytes, root.reader, found.stamp);
        file->companionStamp = companion;
        file->linkTarget = found.linkTarget;
        // A file that cannot be read now may be readable later without having changed.
        file->isSettled = bytes && isSettledAt(m_startedNs, found.stamp) && isSettledAt(m_startedNs, companion);
        finding.file = file;
        finding.isFresh = true;
    }

    void collect(std::size_t index)
    {
        Folder &folder = m_store.m_folders[index];
        const auto findings = std::ranges::equal_range(m_findings, index, {}, &Finding::folder);
        folder.skills.reserve(findings.size());
        std::vector<const SkillFile *> settled;
        qsizetype fresh = 0;
        for (const Finding &finding : findings) {
            const std::shared_ptr<const SkillFile> &file = finding.file;
            if (std::shared_ptr<const SkillFile> &known = m_store.m_files[file->path]; !known)
                known = file;
            if (!folder.root.companion.isEmpty() && file->companionStamp.kind != FileKind::Missing)
                m_store.m_otherPaths += folderOf(file->path) + u'/' + folder.root.companion;
            if (file->hasHeader || !finding.found.needsHeader)
                folder.skills.push_back({file, finding.found.placement});
            if (file->isSettled) {
                settled.push_back(file.get());
                fresh += finding.isFresh ? 1 : 0;
            }
        }
        if (fresh >= Cache::MinWorthStoring && !isBuiltIn(folder.root.path))
            cacheOf(folder.root).store(settled);
    }

    const Request &m_request;
    const Environment &m_environment;
    const Store *m_previous;
    qint64 m_startedNs = QDateTime::currentMSecsSinceEpoch() * 1'000'000;
    std::vector<Finding> m_findings;
    Store m_store;
};

Store Store::scan(const Request &request, const Environment &environment, const Store *previous)
{
    return Scanner(request, environment, previous).run();
}

QStringList Store::pathsToWatch() const
{
    // A folder's watch sees files come and go, but not a write in place.
    return m_otherPaths + m_files.keys();
}

} // namespace skillwright
