#include "core/store/Discovery.h"

#include "core/base/Parallel.h"
#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"

#include <QFileInfo>
#include <QStringBuilder>

#include <algorithm>
#include <deque>

namespace skillwright {
namespace {

/// How far past the agent's own depth a skill is still noticed.
constexpr int ExtraDepth = 3;

bool isMarkdownName(const QString &name)
{
    return !name.startsWith(u'.')
           && (name.endsWith(u".md", Qt::CaseInsensitive) || name.endsWith(u".md.txt", Qt::CaseInsensitive));
}

/// These paths are kept, and `+` would leave each with as much room again to spare.
QString below(QStringView folder, const auto &name)
{
    return folder % u'/' % name;
}

class Walk
{
public:
    Walk(const QString &root, const Layout &layout)
        : m_layout(layout)
        , m_isRootBehindLink(canonicalPathOf(root) != root)
    {
        m_waiting.emplace_back(Folder{root, 0, false, false}).look();
    }

    Discovery run()
    {
        // Links wait until last, so a skill that is reached both ways is known by its own path.
        while (!m_waiting.empty()) {
            const Folder folder = std::move(m_waiting.front());
            m_waiting.pop_front();
            visit(folder);
        }
        // They are nearly in order, which a merge sort makes use of, and all begin alike.
        std::ranges::stable_sort(m_found.files, codePointLess,
                                 [root = m_found.folders.first().size()](const FoundFile &found) {
                                     return QStringView(found.path).sliced(root);
                                 });
        m_found.emptyFolders.removeIf([this](const QString &folder) {
            const auto next =
                std::ranges::lower_bound(m_found.files, QString(folder + u'/'), codePointLess, &FoundFile::path);
            return std::any_of(next,
                               std::find_if(next, m_found.files.end(),
                                            [&](const FoundFile &found) { return !isWithin(found.path, folder); }),
                               [](const FoundFile &found) { return !found.needsHeader; });
        });
        std::ranges::sort(m_found.emptyFolders, codePointLess);
        return std::move(m_found);
    }

private:
    struct Folder
    {
        QString path;
        int depth;
        bool isBehindLink;
        bool isInsideSkill;
        bool isLink = false;
        QString skillFile{};
        FileStamp stamp{}; ///< Of that file. This one stat settles the usual case, without listing the folder.

        void look()
        {
            skillFile = below(path, MainFileName);
            stamp = stampOf(skillFile);
        }
    };

    Placement placementOfSkillFile(const Folder &folder, const FileStamp &stamp) const
    {
        if (folder.depth > m_layout.depth)
            return Placement::TooDeep;
        if (folder.depth == 0 && !m_layout.rootItself && m_layout.flatDepth == 0)
            return Placement::TooShallow;
        if ((folder.isBehindLink && !m_layout.linkedFolders) || (!m_layout.linkedFiles && stamp.isLink))
            return Placement::Linked;
        return Placement::Fine;
    }

    /// False for a folder that was seen before under another path, which also ends loops of links.
    bool isNew(const Folder &folder)
    {
        if (!folder.isBehindLink)
            return true;
        const QString real = canonicalPathOf(folder.path);
        if (m_realFolders.isEmpty()) {
            const QString &root = m_found.folders.first();
            const QString realRoot = canonicalPathOf(root);
            for (const QString &seen : std::as_const(m_found.folders))
                m_realFolders += realRoot + seen.sliced(root.size());
        }
        const qsizetype known = m_realFolders.size();
        m_realFolders += real;
        return m_realFolders.size() > known;
    }

    void note(const Folder &folder, FoundFile found)
    {
        if (folder.isBehindLink || found.stamp.isLink || m_isRootBehindLink)
            found.linkTarget = canonicalPathOf(found.path);
        if (found.stamp.isLink)
            m_found.links += found.path;
        m_found.files.push_back(std::move(found));
    }

    void visit(const Folder &folder)
    {
        if (!isNew(folder))
            return;
        m_found.folders += folder.path;

        bool isSkill = folder.stamp.kind != FileKind::Missing;
        if (isSkill)
            note(folder, {folder.skillFile, folder.stamp, placementOfSkillFile(folder, folder.stamp), false});
        const auto endsSearch = [&] {
            return isSkill && !m_layout.insideSkills
                   && (folder.depth > 0 || (m_layout.rootItself && m_layout.rootHidesRest));
        };
        if (endsSearch())
            return;

        std::vector<FolderEntry> entries = entriesOf(folder.path);
        std::ranges::sort(entries, codePointLess, &FolderEntry::name);
        isSkill = isSkill || noteMisnamedSkillFile(folder, entries);
        if (endsSearch())
            return;
        if (folder.depth == 1 && !isSkill && m_layout.flatDepth <= 1)
            m_found.emptyFolders += folder.path;

        const bool isInsideSkill = folder.isInsideSkill || (isSkill && folder.depth > 0);
        std::vector<Folder> children;
        children.reserve(entries.size());
        for (const FolderEntry &entry : entries) {
            if (entry.kind == FileKind::Folder)
                noteSubfolder(folder, entry, isInsideSkill, children);
            else if (!isInsideSkill && isMarkdownName(entry.name) && !ownsItsFolder(entry.name))
                noteFlatFile(folder, entry.name);
            else if (!isInsideSkill && entry.isLink && entry.kind == FileKind::Missing)
                noteDanglingLink(folder, entry.name);
        }
        descendInto(children);
    }

    void descendInto(std::vector<Folder> &children)
    {
        inParallel(children.size(), [&](std::size_t index) { children[index].look(); });
        for (Folder &child : children) {
            if (child.isLink) {
                m_found.links += child.path;
                m_waiting.push_back(std::move(child));
            } else {
                visit(child);
            }
        }
    }

    bool noteMisnamedSkillFile(const Folder &folder, const std::vector<FolderEntry> &entries)
    {
        const auto entry = std::ranges::find_if(entries, ownsItsFolder, &FolderEntry::name);
        if (entry == entries.end())
            return false;
        const QString path = folder.path + u'/' + entry->name;
        const bool counts =
            entry->name.compare(MainFileName, m_layout.anyCase ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0;
        const FileStamp stamp = stampOf(path);
        note(folder, {path, stamp, counts ? placementOfSkillFile(folder, stamp) : Placement::WrongName, false});
        return true;
    }

    void noteFlatFile(const Folder &folder, const QString &name)
    {
        const QString path = folder.path + u'/' + name;
        Placement placement = folder.depth < m_layout.flatDepth ? Placement::Fine : Placement::Loose;
        if (placement == Placement::Fine
            && !name.endsWith(u".md", m_layout.anyCase ? Qt::CaseInsensitive : Qt::CaseSensitive))
            placement = Placement::WrongName;
        note(folder, {path, stampOf(path), placement, m_layout.flatNeedsHeader || placement != Placement::Fine});
    }

    void noteDanglingLink(const Folder &folder, const QString &name)
    {
        if (folder.depth < m_layout.depth && !name.startsWith(u'.') && !ownsItsFolder(name))
            m_found.files.push_back({mainFileIn(folder.path + u'/' + name), {}, Placement::Dangling, false});
    }

    void noteSubfolder(const Folder &parent, const FolderEntry &entry, bool isInsideSkill, std::vector<Folder> &toVisit)
    {
        if (entry.name.startsWith(u'.') && entry.name.endsWith(u"-plugin"))
            m_found.pluginFolders += parent.path;
        const bool isSkipped = (entry.name.startsWith(u'.') && (!m_layout.dotFolders || entry.name == u".git"))
                               || (entry.name == u"node_modules" && !m_layout.nodeModules) || entry.name == u"__MACOSX"
                               || entry.name.startsWith(ScratchPrefix);
        if (!isSkipped && parent.depth < std::max(m_layout.depth, m_layout.flatDepth) + ExtraDepth)
            toVisit.push_back({below(parent.path, entry.name), parent.depth + 1, parent.isBehindLink || entry.isLink,
                               isInsideSkill, entry.isLink});
    }

    Layout m_layout;
    bool m_isRootBehindLink;
    Discovery m_found;
    std::deque<Folder> m_waiting;
    QSet<QString> m_realFolders; ///< Filled only once there is a link.
};

} // namespace

Discovery discover(const QString &root, const Layout &layout)
{
    return Walk(root, layout).run();
}

Refusal refusalFor(Placement placement, const QString &path)
{
    switch (placement) {
    case Placement::WrongName:
        return {Rule::FileName, Tr::tr("The file is called %1, so the agent does not see it.").arg(fileNameOf(path))};
    case Placement::TooDeep:
        return {Rule::FolderTooDeep, Tr::tr("The skill is in a folder deeper than the agent looks.")};
    case Placement::TooShallow:
    case Placement::Loose:
        return {Rule::Misplaced, Tr::tr("The agent sees a skill only as SKILL.md in a folder of its own.")};
    case Placement::Linked:
        return {Rule::Misplaced, Tr::tr("The skill is behind a link, which the agent does not follow.")};
    case Placement::Dangling:
        return {Rule::FileUnreadable, Tr::tr("%1 is a link to something that is gone.").arg(nameFromPath(path))};
    case Placement::Fine: break;
    }
    Q_UNREACHABLE();
}

} // namespace skillwright
