#include "tests/fuzz/Scratch.h"

#include "core/base/Platform.h"
#include "core/base/Strings.h"

#include <QTemporaryDir>

namespace skillwright::fuzzing {

const QString &scratchFolder()
{
    static const QTemporaryDir folder;
    static const QString path = canonicalPathOf(folder.path());
    if (!folder.isValid())
        qFatal("Cannot make a temporary folder");
    return path;
}

Environment scratchEnvironment()
{
    return {.home = scratchFolder() + u"/home",
            .project = scratchFolder() + u"/project",
            .profile = u"default"_s,
            .dataFolder = scratchFolder() + u"/data",
            .cacheFolder = scratchFolder() + u"/cache"};
}

const std::vector<BareAgent> &bareAgents()
{
    static const std::vector<BareAgent> agents = [] {
        std::vector<BareAgent> all;
        for (const Agent *agent : allAgents()) {
            const Setup setup = agent->setUp(scratchEnvironment());
            if (const Result<Root> root = setup.writableRoot())
                all.push_back({setup, setup.scan(), root->path + u"/sample/SKILL.md"});
        }
        return all;
    }();
    return agents;
}

const BareAgent &agentPickedBy(const QByteArray &input)
{
    return bareAgents()[input.size() % bareAgents().size()];
}

} // namespace skillwright::fuzzing
