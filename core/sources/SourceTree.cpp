#include "core/sources/SourceTree.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/secrets/PrivateFiles.h"
#include "core/sources/RelativePaths.h"

#include <QDir>

#include <algorithm>

namespace skillwright {

Result<SourceTree> SourceTree::ofFolder(const QString &folder, Progress &progress)
{
    SourceTree tree;
    tree.m_top = folder;
    const Result<> walked = tree.walk({}, false, progress);
    return walked ? Result<SourceTree>(tree) : walked.error();
}

Result<SourceTree> SourceTree::ofArchive(const QString &folder, const Unpacked &unpacked, Progress &progress)
{
    const std::vector<FolderEntry> top = entriesOf(folder);
    QString wrapper = top.size() == 1 && top[0].kind == FileKind::Folder ? top[0].name + u'/' : QString();
    if (!std::ranges::all_of(unpacked.links.keys() + unpacked.oddities.keys(),
                             [&](const QString &path) { return path.startsWith(wrapper); }))
        wrapper.clear();
    Result<SourceTree> tree = ofFolder(QDir::cleanPath(folder + u'/' + wrapper), progress);
    if (!tree)
        return tree;
    for (const auto &[path, target] : unpacked.links.asKeyValueRange()) {
        // What a file or folder of that name holds is what was reviewed, so it stays.
        if (!tree->m_entries.contains(path.sliced(wrapper.size())))
            tree->add(path.sliced(wrapper.size()), {Entry::Kind::Link, target});
    }
    for (const auto &[path, oddity] : unpacked.oddities.asKeyValueRange())
        tree->add(path.sliced(wrapper.size()), {Entry::Kind::Odd, {}, oddity});
    return tree;
}

SourceTree SourceTree::ofFile(const QString &path)
{
    SourceTree tree;
    tree.m_top = folderOf(path);
    tree.add(fileNameOf(path), {Entry::Kind::File});
    return tree;
}

Result<> SourceTree::walk(const QString &folder, bool isInSkill, Progress &progress)
{
    constexpr qsizetype maxEntries = 10 * MaxIncomingEntries;
    if (progress.isCancelled())
        return Progress::cancellation();
    const std::vector<FolderEntry> entries = entriesOf(absolute(folder));
    if (m_entries.size() + qsizetype(entries.size()) > maxEntries)
        return Intake::hasTooManyFiles();
    isInSkill = isInSkill || std::ranges::count(entries, MainFileName, &FolderEntry::name) > 0;
    for (const FolderEntry &entry : entries) {
        const QString path = folder.isEmpty() ? entry.name : folder + u'/' + entry.name;
        if (isLitter(entry.name) || (entry.name == u"node_modules" && !isInSkill))
            continue;
        if (entry.isLink) {
            const QString target =
                entry.kind == FileKind::Missing
                    ? linkTextOf(absolute(path)).value_or(QString())
                    : QDir(realPathOf(absolute(folder))).relativeFilePath(realPathOf(absolute(path)));
            m_entries.insert(path, {Entry::Kind::Link, target});
        } else if (entry.kind == FileKind::Folder) {
            m_entries.insert(path, {Entry::Kind::Folder});
            if (Result<> walked = walk(path, isInSkill, progress); !walked)
                return walked;
        } else {
            m_entries.insert(path, entry.kind == FileKind::File ? Entry{Entry::Kind::File}
                                                                : Entry{Entry::Kind::Odd, {}, Intake::isNoFile(path)});
        }
    }
    return Done{};
}

void SourceTree::add(const QString &path, const Entry &entry)
{
    m_entries.insert(path, entry);
    for (QString folder = parentOf(path); !m_entries.contains(folder); folder = parentOf(folder))
        m_entries.insert(folder, {Entry::Kind::Folder});
}

void SourceTree::keepOnly(const QStringList &files)
{
    m_entries.removeIf([&](QMap<QString, Entry>::iterator entry) {
        return entry->kind != Entry::Kind::Folder && !files.contains(entry.key());
    });
}

QStringList SourceTree::paths() const
{
    QStringList paths;
    for (const auto &[path, entry] : m_entries.asKeyValueRange()) {
        if (entry.kind != Entry::Kind::Folder)
            paths += path;
    }
    return paths;
}

std::optional<QString> SourceTree::follow(const QString &path) const
{
    constexpr int maxHops = 32;
    QStringList waiting = path.split(u'/', Qt::SkipEmptyParts);
    QString real;
    for (int hops = 0; !waiting.isEmpty();) {
        const QString part = waiting.takeFirst();
        if (part == u".." && real.isEmpty())
            return std::nullopt;
        const QString next = pathFrom(real, part);
        const Entry entry = m_entries.value(next);
        if (entry.kind != Entry::Kind::Link) {
            real = next;
            continue;
        }
        if (++hops > maxHops || entry.target.startsWith(u'/') || hasDriveLetter(entry.target))
            return std::nullopt;
        waiting = entry.target.split(u'/', Qt::SkipEmptyParts) + waiting;
    }
    return real;
}

std::optional<QString> SourceTree::resolve(const QString &path) const
{
    const std::optional<QString> real = follow(path);
    return real && (isFile(*real) || m_entries.value(*real).kind == Entry::Kind::Folder) ? real : std::nullopt;
}

bool SourceTree::isFile(const QString &realPath) const
{
    return m_entries.value(realPath).kind == Entry::Kind::File;
}

bool SourceTree::leadsOutside(const QString &path) const
{
    return !follow(path);
}

Result<QByteArray> SourceTree::read(const QString &path) const
{
    const std::optional<QString> real = follow(path);
    if (!real)
        return Intake::leadsOutside(path);
    const Entry entry = m_entries.value(*real);
    if (entry.kind == Entry::Kind::Odd)
        return entry.oddity;
    if (entry.kind != Entry::Kind::File)
        return Error{ErrorCode::NotFound, Tr::tr("%1 is a link to something that is gone.").arg(path)};
    return readFile(absolute(*real));
}

Result<SourceTree::Contents> SourceTree::below(const QString &folder, const QSet<QString> &skipped) const
{
    Contents contents;
    qsizetype steps = 0;
    const Result<> collected = collect(folder, {}, skipped, {}, contents, steps);
    return collected ? Result<Contents>(contents) : collected.error();
}

Result<> SourceTree::collect(const QString &folder, const QString &prefix, const QSet<QString> &skipped,
                             QStringList way, Contents &contents, qsizetype &steps) const
{
    const QString start = folder.isEmpty() ? folder : folder + u'/';
    const auto isSkipped = [&](QString path) {
        while (path.size() > start.size() && !skipped.contains(path))
            path = parentOf(path);
        return path.size() > start.size();
    };
    way += folder;
    for (auto entry = m_entries.lowerBound(start); entry != m_entries.end() && entry.key().left(start.size()) == start;
         ++entry) {
        const QString &path = entry.key();
        if (entry->kind == Entry::Kind::Folder || (!skipped.isEmpty() && isSkipped(path)))
            continue;
        if (++steps > MaxIncomingEntries)
            return Intake::hasTooManyFiles();
        const QString name = prefix + path.sliced(start.size());
        const std::optional<QString> real = entry->kind == Entry::Kind::Link ? follow(path) : path;
        if (!real || (!isInside(*real, way.first()) && isSettingsFile(*real)))
            return Intake::leadsOutside(name);
        const Entry target = m_entries.value(*real);
        Result<> step = Done{};
        if (target.kind == Entry::Kind::File)
            contents.files.insert(name, *real);
        else if (target.kind == Entry::Kind::Odd && target.oddity.code == ErrorCode::Refused)
            step = target.oddity;
        else if (target.kind != Entry::Kind::Folder)
            contents.missing += name;
        else if (isInside(path, *real) || way.contains(*real))
            step = Intake::leadsOutside(name);
        else if (!skipped.contains(*real))
            step = collect(*real, name + u'/', skipped, way, contents, steps);
        if (!step)
            return step;
    }
    return Done{};
}

} // namespace skillwright
