#include "core/checks/WorksWith.h"

#include "core/base/Strings.h"
#include "core/checks/Checks.h"

#include <algorithm>

namespace skillwright {

QList<Compatibility> worksWith(const Environment &environment, const QString &path, const QByteArray &bytes)
{
    // The rest are the same for every agent, and are shown beside the text.
    static const QSet<Rule> particular{Rule::AgentMisreads, Rule::FieldRefused,   Rule::FieldIgnored,
                                       Rule::DollarAmount,  Rule::DescriptionCut, Rule::NeverTriggers,
                                       Rule::OverBudget,    Rule::AlwaysTriggers, Rule::NameTaken};
    const SkillText text(path, bytes);
    QList<Compatibility> rows;
    for (const Agent *agent : agentsInUse(environment)) {
        const Setup setup = agent->setUp(environment);
        const Reading reading = agent->reader(text);
        Compatibility row{agent,
                          !reading.refusal,
                          reading.fields.text(Field::Name),
                          reading.fields.text(Field::Description),
                          checkReading(setup, text),
                          setup.advice,
                          agent->isInstalled(environment)};
        // Where the agent misreads the header, its flaws are the cause, and it is they that can be mended.
        row.problems.removeIf([&](const Problem &problem) {
            if (!reading.misreading.isEmpty() && isMendableHeaderFlaw(problem))
                return false;
            return (problem.level == Level::Tip && problem.rule != Rule::DollarAmount)
                   || (problem.level == Level::Warning && !particular.contains(problem.rule));
        });
        if (row.loads && row.problems.isEmpty() && !reading.misreading.isEmpty())
            row.problems += Problem{Rule::AgentMisreads, asSentence(reading.misreading)};
        rows += row;
    }
    std::ranges::stable_sort(rows, std::greater(), &Compatibility::isInstalled);
    return rows;
}

} // namespace skillwright
