#include "core/overview/FirstAgent.h"

namespace skillwright {

FirstAgent firstAgentFor(const Environment &environment)
{
    FirstAgent first{&standardAgent(), false};
    std::tuple<bool, bool, qsizetype, qsizetype> best;
    for (const Agent *agent : allAgents()) {
        if (!agent->isInstalled(environment))
            continue;
        // Several agents also look into another's folder, so the skills in an agent's own count first.
        const Setup setup = agent->setUp(environment);
        const QString home = setup.writableRoot().valueOr({}).path;
        qsizetype own = 0;
        qsizetype others = 0;
        for (const Root &root : setup.rules.roots) {
            if (root.tier != u"built-in")
                (root.path == home ? own : others) += std::ssize(discover(root.path, root.layout).files);
        }
        const bool hasSkills = own + others > 0;
        if (const std::tuple merit(hasSkills, agent != &standardAgent(), own, others); merit > best) {
            best = merit;
            first = {agent, hasSkills};
        }
    }
    return first;
}

} // namespace skillwright
