#pragma once

#include "core/agents/Agent.h"
#include "core/agents/kit/ConfigStack.h"
#include "core/agents/kit/Folders.h"

namespace skillwright::codex {

struct Plugin
{
    QString id; ///< `NAME@MARKETPLACE`.
    QString marketFolder;
    bool isOn;
    QList<Root> roots;
};

/// Those that the configuration names and the cache holds.
QList<Plugin> pluginsOf(Setup &setup, ConfigStack &config, const QString &configFolder, const RootMaker &make);

/// A plugin's manifest in a skill's folder or above gives it that plugin's prefix, installed or not.
void findPrefixes(std::vector<Skill> &skills, const Store &store);

} // namespace skillwright::codex
