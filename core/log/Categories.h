#pragma once

#include "core/base/Result.h"

#include <QLoggingCategory>

// What is logged is for strangers to read: counts, codes, hosts and paths, but nothing from inside a file, a message or
// a reply. The categories are silent until a `Log` is kept, or `QT_LOGGING_RULES` asks for them.

namespace skillwright {

Q_DECLARE_LOGGING_CATEGORY(logProgram)
Q_DECLARE_LOGGING_CATEGORY(logScans)
Q_DECLARE_LOGGING_CATEGORY(logChanges)
Q_DECLARE_LOGGING_CATEGORY(logSources)
Q_DECLARE_LOGGING_CATEGORY(logNetwork)
Q_DECLARE_LOGGING_CATEGORY(logModels)

/// Gives the code. The sentence follows only where it is about the disk, since any other may quote a skill.
QDebug operator<<(QDebug debug, const Error &error);

template <typename T>
QDebug operator<<(QDebug debug, const Result<T> &result)
{
    return result ? debug << "done" : debug << result.error();
}

} // namespace skillwright
