#pragma once

#include "core/agents/Agent.h"

namespace skillwright {

/// Ready-made skills for office work, which are installed like any other folder of skills.
constexpr QLatin1StringView StarterSkillsFolder(":/starter-skills");

struct FirstAgent
{
    const Agent *agent;
    bool hasSkills;
};

/// The agent to show someone who has not chosen one: the one that has most of their skills. With no agent on this
/// computer it is the standard, whose folder is then their own library.
FirstAgent firstAgentFor(const Environment &environment);

} // namespace skillwright
