#pragma once

#include "core/agents/kit/ConfigSwitch.h"

namespace skillwright::codex {

/// Sets `table.key` in the last of the TOML files that has it, or else in the first, and leaves every other byte.
Result<> setFlag(ConfigEdits &edits, const QStringList &files, const QStringList &table, const QString &key,
                 bool value);

} // namespace skillwright::codex
