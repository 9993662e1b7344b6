#include "core/log/Categories.h"

#include <array>

namespace skillwright {

Q_LOGGING_CATEGORY(logProgram, "skillwright.program", QtCriticalMsg)
Q_LOGGING_CATEGORY(logScans, "skillwright.scans", QtCriticalMsg)
Q_LOGGING_CATEGORY(logChanges, "skillwright.changes", QtCriticalMsg)
Q_LOGGING_CATEGORY(logSources, "skillwright.sources", QtCriticalMsg)
Q_LOGGING_CATEGORY(logNetwork, "skillwright.network", QtCriticalMsg)
Q_LOGGING_CATEGORY(logModels, "skillwright.models", QtCriticalMsg)

QDebug operator<<(QDebug debug, const Error &error)
{
    static constexpr std::array names{"not found", "invalid", "refused", "conflict", "disk", "network", "cancelled"};
    static_assert(names.size() == std::size_t(ErrorCode::Cancelled) + 1);
    debug << "failed:" << names.at(std::size_t(error.code));
    return error.code == ErrorCode::Disk ? debug << error.message : debug;
}

} // namespace skillwright
