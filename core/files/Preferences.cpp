#include "core/files/Preferences.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/Record.h"

#include <QLockFile>

namespace skillwright {

Preferences::Preferences(const Environment &environment)
    : m_path(environment.dataFolder + u"/preferences.json")
{
}

QJsonValue Preferences::value(const QString &key) const
{
    return readRecord(m_path).valueOr({}).value(key);
}

Result<> Preferences::set(const QString &key, const QJsonValue &value) const
{
    constexpr int lockWaitMs = 500;
    if (Result<> folder = createFolder(folderOf(m_path)); !folder)
        return folder;
    // Two windows must not drop each other's keys.
    QLockFile lock(m_path + u".lock");
    lock.tryLock(lockWaitMs);

    const Result<QJsonObject> stored = readRecord(m_path);
    const bool isDamaged = !stored && stored.error().code == ErrorCode::Invalid;
    if (!stored && !isDamaged && stored.error().code != ErrorCode::NotFound)
        return stored.error();
    QJsonObject all = stored.valueOr({});
    if (all.value(key) == value)
        return Done{};
    all[key] = value;
    const QString aside = isDamaged ? setAsideDamaged(m_path) : QString();
    Result<> written = writeRecord(m_path, all);
    if (written && isDamaged)
        return Error{
            ErrorCode::Invalid,
            Tr::tr("Your settings were damaged, and have been started afresh. The old file is %1.").arg(aside)};
    return written;
}

} // namespace skillwright
