#pragma once

#include "core/agents/Agent.h"
#include "core/agents/kit/Config.h"

namespace skillwright::openclaw {

/// One of the agents of an installation, with where it keeps things.
struct Installation
{
    /// Names the files that it has read, and any fault in them, in the setup.
    explicit Installation(Setup &setup);

    /// The agent's own value for a key, or else the default for all agents.
    QJsonValue agentValue(const QString &key) const;

    /// A path from the configuration, which may have `~` and `${VARIABLE}`.
    QString resolved(QString path) const;

    /// The file that holds a place of the configuration, and the place's path in that file.
    std::pair<QString, QStringList> fileHolding(const QStringList &path) const;

    bool allowsPlugin(const QString &plugin) const;

    Environment environment; ///< With OpenClaw's own home, and the variables that its files add.
    QString stateFolder;
    Config config; ///< With the files that it includes.
    QString id{};
    QStringList ids{};
    QString workspace{};
};

} // namespace skillwright::openclaw
