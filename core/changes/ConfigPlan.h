#pragma once

#include "core/changes/Inventory.h"
#include "core/changes/Plan.h"

namespace skillwright {

/// With what earlier switches have displaced.
ConfigEdits startConfigEdits(const Environment &environment);

/// No version of a configuration is kept, since it may hold keys.
Result<> addConfigEdits(Plan &plan, const ConfigEdits &edits, const Environment &environment);

/// Sets one dotted key of a JSON configuration, or for an undefined value takes it out. No other byte changes.
Result<Plan> planSetInConfig(const QString &path, const QString &key, const QJsonValue &value,
                             const Environment &environment);

/// Changes the setting that holds all of the agent's skills back, if it has one.
Result<Plan> planAdvisedSetting(const Setup &setup);

QString settingChangedSentence(const Agent &agent);

} // namespace skillwright
