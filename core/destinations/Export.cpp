#include "core/destinations/Export.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/changes/Apply.h"
#include "core/destinations/Acceptance.h"
#include "core/destinations/Uploads.h"
#include "core/files/Disk.h"
#include "core/secrets/PrivateFiles.h"
#include "core/skill/Names.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace skillwright {
namespace {

bool staysBehind(const QString &folder, const QString &file, const Destination &destination)
{
    const QString path = folder + u'/' + file;
    // A link may lead to anything of the sender's.
    const bool leadsOutside = stampOf(path).isLink && !isWithin(canonicalPathOf(path), canonicalPathOf(folder));
    return (u'/' + file).contains(u"/node_modules/") || leadsOutside || stampOf(path).kind != FileKind::File
           || (destination.isService() && (file.startsWith(u"evals/") || file.startsWith(u'.')));
}

/// The standard's manifest, and Claude's, which Codex reads too.
QList<ZipEntry> pluginManifests(const QList<PackedSkill> &packedSkills, const QString &zipPath)
{
    static const QRegularExpression beyondAscii(u"[^\\x00-\\x7f]"_s);
    const QString name = nameFromTitle(QFileInfo(zipPath).completeBaseName().remove(beyondAscii));
    QStringList skills;
    std::ranges::transform(packedSkills, std::back_inserter(skills), &PackedSkill::name);
    QJsonObject manifest{{u"name"_s, name.isEmpty() ? u"skills"_s : name},
                         {u"description"_s, someOf(skills)},
                         // Agents take a plugin for unchanged until its version grows.
                         {u"version"_s, u"1.0.%1"_s.arg(QDateTime::currentSecsSinceEpoch())}};
    const ZipEntry claude{u".claude-plugin/plugin.json"_s, packedSkills.first().path, QJsonDocument(manifest).toJson()};
    manifest[u"$schema"] = u"https://agent-plugins.org/schemas/1.0.0/plugin.schema.json"_s;
    return {{u"plugin.json"_s, claude.source, QJsonDocument(manifest).toJson()}, claude};
}

QList<ZipEntry> entriesInShape(const QList<PackedSkill> &packedSkills, Destination::Shape shape, const QString &zipPath)
{
    if (shape == Destination::Shape::Root)
        return packedSkills.first().entries;
    const bool isPlugin = shape == Destination::Shape::Plugin;
    QList<ZipEntry> entries = isPlugin ? pluginManifests(packedSkills, zipPath) : QList<ZipEntry>();
    QSet<QString> folders;
    for (const PackedSkill &packed : packedSkills) {
        const QString folder =
            unusedName(packed.name, [&](const QString &name) { return folders.contains(name.toCaseFolded()); });
        folders += folder.toCaseFolded();
        for (ZipEntry entry : packed.entries) {
            entry.name.prepend((isPlugin ? u"skills/" + folder : folder) + u'/');
            entries += entry;
        }
    }
    return entries;
}

Result<> writeZipKeepingOld(const Inventory &inventory, const QList<ZipEntry> &entries, const QString &zipPath,
                            Progress &progress)
{
    const FileStamp existing = stampOf(zipPath);
    if (existing.kind == FileKind::Folder || existing.kind == FileKind::Special)
        return Error{ErrorCode::Refused,
                     Tr::tr("%1 is a folder, or something else that is not a file.").arg(fileNameOf(zipPath))};
    if (existing.size == 0)
        return writeZip(zipPath, entries, progress);

    const QTemporaryDir aside;
    if (!aside.isValid())
        return Error{ErrorCode::Disk, Tr::tr("No temporary folder could be made. The disk may be full.")};
    const QString fresh = aside.filePath(fileNameOf(zipPath));
    if (Result<> written = writeZip(fresh, entries, progress); !written)
        return written;
    const Result<Receipt> done =
        applyPlan(inventory, Plan{{step::Remove{zipPath, fileNameOf(zipPath)}, step::Put{zipPath, fresh}}});
    return done ? Result<>(Done{}) : done.error();
}

Result<> writeFolderKeepingOld(const Inventory &inventory, const PackedSkill &packed, const QString &folder)
{
    const bool isEarlierCopy = isTaken(mainFileIn(folder)) && !isWithin(realPathOf(packed.path), realPathOf(folder));
    if (isTaken(folder) && !isEarlierCopy)
        return Error{ErrorCode::Refused, Tr::tr("%1 is in the way. Choose another folder.").arg(fileNameOf(folder))};
    step::Put put{folder};
    for (const ZipEntry &entry : packed.entries) {
        if (const std::optional<Error> stale = entry.staleness())
            return *stale;
        put.changes += FileChange{entry.name, entry.bytes, entry.source};
    }
    Plan plan;
    if (isEarlierCopy)
        plan += step::Remove{folder, packed.name};
    plan += put;
    const Result<Receipt> done = applyPlan(inventory, plan);
    return done ? Result<>(Done{}) : done.error();
}

} // namespace

QStringList PackedSkill::remarks() const
{
    QStringList sentences;
    const auto add = [&](const QString &sentence, const QStringList &files) {
        if (!files.isEmpty())
            sentences += sentence.arg(someOf(files));
    };
    add(Tr::tr("Left out, as your own settings or for your eyes only: %1"), privateFiles);
    add(Tr::tr("Left out: %1"), leftOut);
    add(Tr::tr("Packed, but could not be searched for keys: %1"), unsearched);
    return sentences;
}

Result<PackedSkill> packSkill(const Environment &environment, const QString &path, const Destination &destination,
                              bool adapts)
{
    // Taken first, so that an edit in between makes the upload count as older.
    const QString digest = destination.isService() ? uploadDigestOf(Snapshot::of(path)) : QString();
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    PackedSkill packed{.name = {}, .path = path, .digest = digest, .entries = {{MainFileName, path, *bytes}}};

    const QString folder = folderOf(path);
    QStringList included{fileNameOf(path)};
    for (const QString &file : attachmentsOf(path)) {
        const QString source = folder + u'/' + file;
        if (staysBehind(folder, file, destination)) {
            packed.leftOut += file;
        } else if (isPrivateFile(source, path)) {
            packed.privateFiles += file;
        } else {
            included += file;
            packed.entries += ZipEntry{.name = file, .source = source, .stamp = stampOf(source)};
        }
    }
    if (adapts)
        packed.adaptations = adaptTo(destination, packed.entries, environment);
    packed.refusals = refusalsOf(packed.entries, destination, environment);
    const QString written = SkillText(path, *packed.entries.first().bytes).valueOf(Field::Name);
    packed.name = isPortableFileName(written) && !written.startsWith(u'.') ? written : nameFromPath(path);

    const Review review = reviewFiles(folder, included, environment, Review::Depth::Sharing);
    packed.unsearched = review.unsearched;
    for (const Observation &seen : review.observations + review.likelyExamples) {
        if (seen.kind == Observation::Kind::Secret)
            packed.secrets += seen;
        else if (seen.kind == Observation::Kind::OwnPath)
            packed.ownPaths += seen;
    }
    return packed;
}

Result<> writePackedSkills(const Environment &environment, const QList<PackedSkill> &packedSkills,
                           const Destination &destination, const QString &path, Progress &progress)
{
    if (destination.isService() && packedSkills.size() > 1)
        return Error{ErrorCode::Refused, Tr::tr("%1 takes one skill at a time.").arg(destination.title)};
    const Inventory inventory({&standardAgent(), environment});
    const PackedSkill &first = packedSkills.first();
    Result<> written =
        destination.shape == Destination::Shape::Unpacked
            ? writeFolderKeepingOld(inventory, first, path)
            : writeZipKeepingOld(inventory, entriesInShape(packedSkills, destination.shape, path), path, progress);
    if (!written || !destination.isService())
        return written;
    const Result<Receipt> noted =
        applyPlan(inventory, planUploadRecords(inventory, destination, {{first.path, first.digest}}));
    return noted ? written : noted.error();
}

} // namespace skillwright
