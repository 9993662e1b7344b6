#pragma once

#include "core/usage/LogFormat.h"

namespace skillwright::claude_code {

LogFormat logFormat(const QString &configFolder);

} // namespace skillwright::claude_code
