#include "core/library/Scan.h"

#include "core/base/Parallel.h"
#include "core/base/Paths.h"
#include "core/files/Disk.h"

#include <QDateTime>
#include <QSet>

namespace skillwright {
namespace {

/// Whether any later change must show in the stamp. Within one tick of the disk's clock, it need not.
bool isSettledAt(qint64 nowNs, const FileStamp &stamp)
{
    constexpr qint64 secondNs = 1'000'000'000;
    return std::ranges::all_of(std::array{stamp.modifiedNs, stamp.changedNs}, [&](qint64 timeNs) {
        // FAT counts in steps of two seconds. A disk that knows fractions of one is no coarser than 16 ms.
        return std::abs(nowNs - timeNs) > (timeNs % secondNs == 0 ? 2 * secondNs : secondNs / 10);
    });
}

class Scanner
{
public:
    Scanner(const LibraryRules &rules, const Environment &environment)
        : m_rules(rules)
        , m_environment(environment)
    {
    }

    Scan run(const SkillFiles *known)
    {
        std::future<SkillFiles> cached =
            std::async(known ? std::launch::deferred : std::launch::async, &Scanner::cachedFiles, this);
        for (qsizetype root = 0; root < m_rules.roots.size(); ++root)
            discoverIn(root);
        const SkillFiles earlier = known ? *known : cached.get();
        inParallel(m_findings.size(), [&](std::size_t index) { provideFile(m_findings[index], earlier); });
        for (qsizetype root = 0; root < m_rules.roots.size(); ++root)
            updateCache(root);

        m_scan.files.reserve(std::ssize(m_findings));
        m_scan.skills.reserve(m_findings.size());
        for (const auto &[found, root, file, isFresh] : m_findings) {
            m_scan.files.insert(found.path, file);
            if (file->companionStamp.kind != FileKind::Missing)
                m_scan.otherPaths += folderOf(found.path) + u'/' + m_rules.roots[root].companion;
            if (file->hasHeader || !found.needsHeader)
                m_scan.skills.push_back({file, root, found.placement});
        }
        return std::move(m_scan);
    }

private:
    struct Finding
    {
        FoundFile found;
        qsizetype root;
        std::shared_ptr<const SkillFile> file{};
        bool isFresh = false; ///< This scan has read it.
    };

    SkillCache cacheOf(const Root &root) const { return {m_environment, m_rules.agent, root}; }

    SkillFiles cachedFiles() const
    {
        SkillFiles files;
        for (const Root &root : m_rules.roots)
            cacheOf(root).loadInto(files);
        return files;
    }

    void discoverIn(qsizetype index)
    {
        const Root &root = m_rules.roots[index];
        Discovery discovery = discover(root.path, root.layout);
        m_scan.emptyFolders += discovery.emptyFolders;
        m_scan.otherPaths += discovery.folders;
        m_seen.reserve(m_seen.size() + std::ssize(discovery.files));
        for (FoundFile &found : discovery.files) {
            // Roots may coincide or nest, as when the project is the home folder.
            const auto isItsOwnRoot = [&](const Root &other) {
                return other.path.size() > root.path.size() && isWithin(found.path, other.path);
            };
            if (found.placement != Placement::Fine && std::ranges::any_of(m_rules.roots, isItsOwnRoot))
                continue;
            // Two links to one file give one skill.
            const bool countsOnce = found.placement == Placement::Fine && !found.linkTarget.isEmpty();
            const qsizetype before = m_seen.size();
            m_seen += countsOnce ? found.linkTarget : found.path;
            if (m_seen.size() > before)
                m_findings.push_back({std::move(found), index});
        }
    }

    void provideFile(Finding &finding, const SkillFiles &earlier) const
    {
        const auto &[path, stamp, placement, needsHeader, linkTarget] = finding.found;
        const Root &root = m_rules.roots[finding.root];
        const FileStamp companion =
            root.companion.isEmpty() ? FileStamp() : stampOf(folderOf(path) + u'/' + root.companion);
        finding.file = earlier.value(path);
        if (const SkillFile *const known = finding.file.get();
            known && known->isSettled && known->stamp == stamp && known->companionStamp == companion
            && known->reader == root.reader && known->linkTarget == linkTarget)
            return;
        const Result<QByteArray> bytes = readFile(path);
        const std::shared_ptr<SkillFile> file = SkillFile::read(path, bytes, root.reader, stamp);
        file->companionStamp = companion;
        file->linkTarget = linkTarget;
        // A file that cannot be read now may be readable later without having changed.
        file->isSettled = bytes && isSettledAt(m_startedNs, stamp) && isSettledAt(m_startedNs, companion);
        finding.file = file;
        finding.isFresh = true;
    }

    void updateCache(qsizetype root) const
    {
        std::vector<const SkillFile *> settled;
        qsizetype fresh = 0;
        for (const Finding &finding : std::ranges::equal_range(m_findings, root, {}, &Finding::root)) {
            if (finding.file->isSettled) {
                settled.push_back(finding.file.get());
                fresh += finding.isFresh ? 1 : 0;
            }
        }
        if (fresh >= Cache::MinWorthStoring && !isBuiltIn(m_rules.roots[root].path))
            cacheOf(m_rules.roots[root]).store(settled);
    }

    const LibraryRules &m_rules;
    const Environment &m_environment;
    qint64 m_startedNs = QDateTime::currentMSecsSinceEpoch() * 1'000'000;
    QSet<QString> m_seen;
    std::vector<Finding> m_findings;
    Scan m_scan;
};

} // namespace

Scan scanRoots(const LibraryRules &rules, const Environment &environment, const SkillFiles *known)
{
    return Scanner(rules, environment).run(known);
}

} // namespace skillwright
