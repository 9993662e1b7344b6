#include "core/store/Snapshot.h"

#include "core/base/Diff.h"
#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/files/Disk.h"
#include "core/secrets/PrivateFiles.h"
#include "core/skill/SkillText.h"

#include <QCryptographicHash>
#include <QFile>

namespace skillwright {

namespace {

/// Past this much text in one skill, further files are only compared, not merged.
constexpr qint64 MaxSnapshotBytes = qint64(16) * 1024 * 1024;

QString digestOfFile(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (stampOf(path).kind == FileKind::File && file.open(QIODevice::ReadOnly))
        hash.addData(&file);
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace

Snapshot::File Snapshot::File::of(const QByteArray &bytes)
{
    return {QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex()), bytes};
}

Snapshot Snapshot::of(const QString &skillPath)
{
    Snapshot snapshot;
    if (const Result<QByteArray> bytes = readFile(skillPath))
        snapshot = snapshot.withMain(*bytes);
    qint64 room = MaxSnapshotBytes;
    for (const QString &name : attachmentsOf(skillPath)) {
        const QString path = folderOf(skillPath) + u'/' + name;
        if ((u'/' + name).contains(u"/node_modules/"))
            continue;
        if (const std::optional<QString> link = isBuiltIn(path) ? std::nullopt : linkTextOf(path)) {
            snapshot.files.insert(name, {u"link to " + *link});
            continue;
        }
        const Result<QByteArray> bytes =
            isSettingsFile(name) ? Error{} : readFile(path, std::min(room, MaxTextFileBytes));
        File file = bytes ? File::of(*bytes) : File{digestOfFile(path)};
        if (bytes && !TextFile(*bytes).isIntact())
            file.bytes.reset();
        room -= file.bytes.value_or(QByteArray()).size();
        file.path = path;
        snapshot.files.insert(name, file);
    }
    return snapshot;
}

Snapshot Snapshot::withMain(const QByteArray &bytes) const
{
    Snapshot changed = *this;
    changed.files.insert(MainFileName, File::of(bytes));
    return changed;
}

bool looksLikeAVersionOf(const QByteArray &one, const QByteArray &other)
{
    return areAlike(SkillText({}, one).body(), SkillText({}, other).body());
}

} // namespace skillwright
