#include "core/usage/LogFile.h"
#include "tests/fuzz/Targets.h"

// The input is a session's log, which each agent's format reads line by line.

namespace skillwright::fuzzing {

void fuzzLogs(const QByteArray &input)
{
    for (const Agent *agent : allAgents()) {
        if (!agent->logs)
            continue;
        LogFile file;
        for (const QByteArray &line : input.split('\n')) {
            if (const std::string_view view(line.constData(), std::size_t(line.size())); agent->logs->mayMatter(view))
                file.takeLine(*agent->logs, view, 0);
        }
        for (const LogFile::Entry &entry : file.entries)
            require(entry.kind == LogEvent::Kind::Message || !file.names.value(entry.name).isEmpty(),
                    "a use names a skill");
    }
}

} // namespace skillwright::fuzzing
