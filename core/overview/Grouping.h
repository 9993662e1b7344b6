#pragma once

#include "core/overview/Survey.h"

namespace skillwright {

/// One entry for each skill, with its copies in all agents. Namesakes that are different skills get one each, and
/// what an agent brings along itself gets none.
QList<OverviewSkill> groupedSkills(const QList<AgentView> &views);

/// Makes the copy at this path the one to edit.
void putFirst(OverviewSkill &skill, const QString &path);

/// For the agents other than the chosen one, to which its profile and an opened folder do not apply.
Environment withoutChoices(Environment environment);

} // namespace skillwright
