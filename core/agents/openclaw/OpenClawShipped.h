#pragma once

#include "core/agents/kit/Listing.h"
#include "core/agents/openclaw/OpenClawConfig.h"

namespace skillwright::openclaw {

/// One of the agent's own skills, as a fresh installation lists it.
struct Shipped
{
    ShippedSkill skill; ///< The length is its description's.
    QString location;
};

/// Those that the configuration leaves on.
QList<Shipped> shippedSkillsOf(const Installation &installation);

/// Whether the package has a skill of this name, which hides those of plugins and extra folders even while it is off.
bool isInPackage(const QString &name);

} // namespace skillwright::openclaw
