#pragma once

#include "core/agents/Agent.h"

namespace skillwright {

/// What one kind of MCP client needs in its configuration. A client may refuse to start with another's.
struct ClientSettings
{
    QString clients;
    QString place; ///< Where it goes, as a sentence.
    QString text;
};

/// For each kind of client, the settings that start `program` as the server of this agent's skills.
QList<ClientSettings> clientSettingsFor(const QString &program, const Choice &choice);

} // namespace skillwright
