#include "core/sources/Opening.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/skill/Names.h"
#include "core/skill/Outline.h"
#include "core/skill/SkillText.h"
#include "core/sources/Fetching.h"
#include "core/sources/RelativePaths.h"
#include "core/sources/Source.h"

#include <algorithm>

namespace skillwright {
namespace {

constexpr int DeepestArchive = 2;

Result<> holdToDigests(SourceTree &tree, const QMap<QString, QString> &digests)
{
    QStringList listed;
    for (const auto &[file, digest] : digests.asKeyValueRange()) {
        // The tree starts below a folder that wraps all the files.
        listed += tree.isFile(file) ? file : file.section(u'/', 1);
        if (Result<> verified =
                verifyDigest(tree.isFile(listed.last()) ? tree.absolute(listed.last()) : QString(), digest, file);
            !verified)
            return verified;
    }
    if (!digests.isEmpty())
        tree.keepOnly(listed);
    return Done{};
}

} // namespace

Opener::Opener(const QTemporaryDir &folder, const Environment &environment, const DownloadRules &rules,
               Progress &progress)
    : m_folder(folder)
    , m_web(environment, rules, progress)
    , m_progress(progress)
    , m_intake(progress, environment.system)
{
}

Result<Opener::Opened> Opener::open(const Source &source, const QStringList &entries)
{
    if (!m_folder.isValid())
        return Error{ErrorCode::Disk, Tr::tr("No temporary folder could be made. The disk may be full.")};
    m_opened = {};
    Result<> opened = Done{};
    if (source.location.isEmpty()) {
        const QString path = freshPath(u"pasted.md"_s);
        opened = writeFile(path, source.text.toUtf8());
        m_opened.trees += OpenedTree{SourceTree::ofFile(path)};
    } else if (source.isAddress()) {
        opened = openAddress(source, entries);
    } else {
        const QString skillFile = source.original.isEmpty() ? QString() : fileNameOf(source.original);
        opened = openPath(source.location, {.tree = {}, .skillFile = skillFile, .names = source.names}, 0);
    }
    return opened ? Result<Opened>(m_opened) : opened.error();
}

QString Opener::freshPath(const QString &name)
{
    return m_folder.filePath(QString::number(m_folders++) + u'/' + name);
}

Result<> Opener::openAddress(const Source &source, const QStringList &entries)
{
    const Result<QList<Fetched>> all = fetchSource(source, freshPath(u"download"_s), m_web, entries);
    if (!all)
        return all.error();
    m_progress.start(0);
    for (const Fetched &fetched : *all) {
        const bool isEntry = !fetched.entry.isEmpty();
        const OpenedTree model{.tree = {},
                               .part = fetched.part,
                               .names = fetched.names,
                               .placePrefix = isEntry ? fetched.entry + u'/' : QString(),
                               .catalogueWarning = fetched.warning};
        // What a catalogue vouches for is the whole of it, and archives inside are just files.
        Result<> opened = fetched.failure
                              ? *fetched.failure
                              : openPath(fetched.path, model, fetched.digests.isEmpty() ? 0 : DeepestArchive);
        if (opened && !fetched.digests.isEmpty())
            opened = holdToDigests(m_opened.trees.last().tree, fetched.digests);
        if (!opened && !isEntry)
            return opened;
        if (!opened)
            m_opened.failures.emplace_back(fetched.entry, opened.error());
    }
    return Done{};
}

Result<> Opener::openPath(const QString &path, OpenedTree model, int depth)
{
    const FileKind kind = stampOf(path).kind;
    if (kind == FileKind::Missing)
        return readFile(path).error();
    if (kind == FileKind::File)
        return openFile(path, std::move(model), depth);
    const Result<SourceTree> tree =
        kind == FileKind::Folder ? SourceTree::ofFolder(path, m_progress) : Intake::isNoFile(fileNameOf(path));
    if (!tree)
        return tree.error();
    model.tree = *tree;
    return take(model, depth);
}

Result<> Opener::openFile(const QString &path, OpenedTree model, int depth)
{
    const QString stem = nameFromTitle(fileNameOf(path).section(u'.', 0, 0));
    const QString folder = freshPath(isPortableFileName(stem) ? stem : u"skill"_s);
    const Result<Unpacked> unpacked =
        isMarkdownFile(path) ? Error{ErrorCode::Invalid, {}} : unpackArchive(path, folder, m_intake, model.part);
    if (!unpacked && (unpacked.error().code != ErrorCode::Invalid || hasArchiveEnding(path)))
        return unpacked.error();
    if (unpacked) {
        const Result<SourceTree> tree = SourceTree::ofArchive(folder, *unpacked, m_progress);
        if (!tree)
            return tree.error();
        model.tree = *tree;
        model.doubtfulNames += unpacked->doubtfulNames;
        return take(model, depth + 1);
    }
    // A lone SKILL.md among other downloads must not bring them along.
    const QString name = SkillText(path, readFile(path).valueOr({})).valueOf(Field::Name);
    model.skillFile = fileNameOf(path);
    if (ownsItsFolder(path) && name == nameFromPath(path))
        return openPath(folderOf(path), model, depth);
    model.tree = SourceTree::ofFile(path);
    return take(model, depth);
}

/// A pack may be a zip of `.skill` files.
Result<> Opener::take(const OpenedTree &opened, int depth)
{
    m_opened.trees += opened;
    const QStringList paths =
        depth < DeepestArchive && opened.skillFile.isEmpty() ? opened.tree.paths() : QStringList();
    QSet<QString> skillFolders;
    for (const QString &path : paths) {
        if (ownsItsFolder(path))
            skillFolders += parentOf(path);
    }
    for (const QString &path : paths) {
        const bool isWanted = skillFolders.isEmpty() ? hasArchiveEnding(path) : path.endsWith(u".skill");
        if (!isWanted || !opened.tree.isFile(path) || !isInside(path, opened.part)
            || std::ranges::any_of(std::as_const(skillFolders), std::bind_front(isInside, path)))
            continue;
        const OpenedTree model{.tree = {}, .names = opened.names, .placePrefix = opened.placePrefix + path + u'/'};
        const Result<> inner = openFile(opened.tree.absolute(path), model, depth);
        if (!inner && inner.error().code == ErrorCode::Cancelled)
            return inner;
        if (!inner)
            m_opened.failures.emplace_back(opened.placePrefix + path, inner.error());
    }
    return Done{};
}

} // namespace skillwright
