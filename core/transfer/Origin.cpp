#include "core/transfer/Origin.h"

#include "core/base/Diff.h"
#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/Record.h"
#include "core/skill/SkillText.h"

#include <QCryptographicHash>
#include <QFile>

namespace skillwright {
namespace {

constexpr auto MainFile = "SKILL.md"_L1;

QString originRecord(const History &history, const QString &skillPath)
{
    return history.folderFor(skillPath) + u"/origin.json";
}

/// The skill's files by their names in a folder of its own, which a flat skill does not have yet.
QMap<QString, QString> filesOfSkill(const QString &skillPath)
{
    QMap<QString, QString> files;
    for (const QString &file : attachmentsOf(skillPath))
        files.insert(file, folderOf(skillPath) + u'/' + file);
    if (isTaken(skillPath))
        files.insert(MainFile, skillPath);
    return files;
}

QString digestOfFile(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (stampOf(path).kind == FileKind::File && file.open(QIODevice::ReadOnly))
        hash.addData(&file);
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace

QString Origin::nameOr(const QString &otherwise) const
{
    const QString name = SkillText({}, text.toUtf8()).valueOf(Field::Name);
    return name.isEmpty() ? otherwise : name;
}

Origin Origin::of(const QString &source, const QString &skillPath)
{
    Origin origin{source, filesOfSkill(skillPath), readText(skillPath)};
    for (QString &entry : origin.digests)
        entry = digestOfFile(entry);
    return origin;
}

std::optional<Origin> Origin::load(const History &history, const QString &skillPath)
{
    const Result<QJsonObject> record = readRecord(originRecord(history, skillPath));
    if (!record)
        return std::nullopt;
    Origin origin{(*record)[u"source"].toString(), {}, (*record)[u"text"].toString()};
    const QJsonObject digests = (*record)[u"files"].toObject();
    for (auto entry = digests.begin(); entry != digests.end(); ++entry)
        origin.digests.insert(entry.key(), entry.value().toString());
    return origin;
}

Result<> Origin::store(const History &history, const QString &skillPath) const
{
    QJsonObject files;
    for (const auto &[file, digest] : digests.asKeyValueRange())
        files[file] = digest;
    const QString record = originRecord(history, skillPath);
    const Result<> folder = createPrivateFolder(folderOf(folderOf(record)));
    return folder ? writeRecord(record, {{u"source"_s, source}, {u"files"_s, files}, {u"text"_s, text}}) : folder;
}

void Origin::forget(const History &history, const QString &skillPath)
{
    QFile::remove(originRecord(history, skillPath));
}

LocalChanges localChanges(const History &history, const QString &installedPath, const QString &incomingPath)
{
    const Origin incoming = Origin::of({}, incomingPath);
    const Origin base = Origin::load(history, installedPath).value_or(incoming);
    LocalChanges changes;
    const Origin installed = Origin::of({}, installedPath);
    for (const auto &[file, digest] : installed.digests.asKeyValueRange()) {
        if (digest != base.digests.value(file) && digest != incoming.digests.value(file))
            (base.digests.contains(file) ? changes.edited : changes.added) += file;
    }
    return changes;
}

MergedText mergedText(const std::optional<Origin> &origin, const QString &installedPath, const QString &incomingPath)
{
    const QString installed = readText(installedPath);
    const QString incoming = readText(incomingPath);
    if (!origin)
        return {installed, incoming};
    return {mergeLines(origin->text, installed, incoming), mergeLines(origin->text, incoming, installed)};
}

Conflict conflictOf(const History &history, const QString &installedPath, const QString &incomingPath)
{
    if (installedPath.isEmpty())
        return {};
    const std::optional<Origin> origin = Origin::load(history, installedPath);
    return {installedPath, localChanges(history, installedPath, incomingPath), origin.has_value(),
            origin.value_or(Origin::of({}, installedPath)).digests == Origin::of({}, incomingPath).digests,
            mergedText(origin, installedPath, incomingPath)};
}

Result<> keepLocalChanges(const History &history, const QString &installedPath, const QString &incomingPath)
{
    const LocalChanges changes = localChanges(history, installedPath, incomingPath);
    const std::optional<Origin> origin = Origin::load(history, installedPath);
    const QMap<QString, QString> mine = filesOfSkill(installedPath);
    for (const QString &file : changes.edited + changes.added) {
        const QString target = folderOf(incomingPath) + u'/' + file;
        Result<> kept = Done{};
        if (file == MainFile && origin) {
            const TextFile own(readFile(installedPath).valueOr({}));
            const Result<QByteArray> bytes = own.encode(mergedText(origin, installedPath, target).text);
            kept = bytes ? writeFile(target, *bytes) : bytes.error();
        } else {
            deletePath(target);
            kept = copyPath(mine[file], target);
        }
        if (!kept)
            return kept;
    }
    return Done{};
}

} // namespace skillwright
