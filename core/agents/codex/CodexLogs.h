#pragma once

#include "core/usage/LogFormat.h"

namespace skillwright::codex {

LogFormat logFormat(const QString &configFolder);

} // namespace skillwright::codex
