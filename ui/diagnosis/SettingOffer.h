#pragma once

#include "core/agents/Agent.h"
#include "ui/common/NoticeBar.h"

namespace skillwright {

class Session;

/// The button that changes the setting, with Undo. The agent need not be the window's.
Notice::Action settingAction(Session &session, const Agent &agent, const SettingAdvice &advice);

} // namespace skillwright
