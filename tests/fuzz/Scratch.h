#pragma once

#include "core/agents/Agent.h"

namespace skillwright::fuzzing {

/// A temporary folder that lasts as long as the program.
const QString &scratchFolder();

/// A machine with its home and project in that folder.
Environment scratchEnvironment();

/// An agent with no configuration and no skills but its own.
struct BareAgent
{
    Setup setup;
    Library library;
    QString skillPath; ///< Where it would find a skill called `sample`.
};

const std::vector<BareAgent> &bareAgents();

/// For work that is too slow to do for all. The input's length picks one, so that any file is a seed as it is.
const BareAgent &agentPickedBy(const QByteArray &input);

} // namespace skillwright::fuzzing
