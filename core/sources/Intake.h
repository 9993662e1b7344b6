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
    /// Fails with `Invalid` for a name that is harmless, but that no file can have on this system.
    Result<QString> admit(const QString &relativePath);

    /// Counts a file that is yet to be copied.
    Result<> expect(qint64 bytes);

    Result<> writeFile(const QString &path, const Source &source, bool isExecutable, bool isPrivate = false);
    Result<> copyFile(const QString &from, const QString &to);

    static Error leadsOutside(const QString &name);
    static Error isTooLarge();
    static Error hasTooManyFiles();
    static Error isNoFile(const QString &name);

private:
    Progress &m_progress;
    OperatingSystem m_system;
    qint64 m_entries = 0;
    qint64 m_bytes = 0;
    qint64 m_expectedBytes = 0;
};

} // namespace skillwright
