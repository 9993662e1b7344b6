#pragma once

#include "core/base/Environment.h"
#include "core/base/Progress.h"

#include <functional>

namespace skillwright {

constexpr qint64 MaxIncomingEntries = 20'000;
constexpr qint64 MaxIncomingBytes = qint64(500) * 1024 * 1024;

/// The one door through which a stranger's files reach the disk. It counts them as they come, and lets nothing
/// out of the folder that it fills.
class Intake
{
public:
    /// Fills the buffer and returns how much of it was used: 0 at the end, below 0 on failure.
    using Source = std::function<qint64(char *buffer, qint64 size)>;

    Intake(Progress &progress, OperatingSystem system)
        : m_progress(progress)
        , m_system(system)
    {
    }

    /// Counts an entry and checks its name. Gives the name in clean form, or empty for litter.
    Result<QString> admit(const QString &relativePath);

    Result<> writeFile(const QString &path, const Source &source, bool isExecutable, bool isPrivate = false);
    Result<> copyFile(const QString &from, const QString &to);

    /// Copies a skill's folder. A link to something inside it becomes a copy; any other link is refused.
    Result<> copyFolder(const QString &from, const QString &to);

    static Error leadsOutside(const QString &name);
    static Error isTooLarge();
    static Error isNoFile(const QString &name);

private:
    struct Admitted
    {
        QString source;
        QString name;
    };

    /// Admits all that is below a folder, and adds the files to `files`.
    Result<> admitEntries(const QString &folder, const QString &prefix, const QString &boundary,
                          QList<Admitted> &files);

    Progress &m_progress;
    OperatingSystem m_system;
    qint64 m_entries = 0;
    qint64 m_bytes = 0;
};

} // namespace skillwright
