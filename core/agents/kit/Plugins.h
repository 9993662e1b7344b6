#pragma once

#include "core/agents/kit/ConfigSwitch.h"

// Packages of skills that an agent installs and switches as a whole.

namespace skillwright {

/// The places that a manifest names with one path or a list. Those that lead out of the plugin are dropped.
QStringList pathsInPlugin(const QString &folder, const QJsonValue &declared);

QString pluginOffReason(const QString &name);

/// How an agent's plugins are switched.
struct PluginSwitch
{
    /// The plugin that must be switched so that the skill is; empty if there is none.
    std::function<QString(const Skill &, bool isOn)> pluginFor;
    std::function<Result<>(ConfigEdits &, const QString &id, bool isOn)> set;
};

/// A switch that also reaches plugins. A skill that is switched on goes through both, since either may hold it back.
ConfigSwitch withPlugins(ConfigSwitch skills, const PluginSwitch &plugins);

/// Sets a value in the last of the JSON files that has one there, or else in the first.
Result<> setInDecidingFile(ConfigEdits &edits, const QStringList &files, const QStringList &path,
                           const QJsonValue &value);

} // namespace skillwright
