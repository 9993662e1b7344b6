#pragma once

#include "core/base/Environment.h"

namespace skillwright {

/// This process's environment, for the window. Windows starts a program from a menu or a file in whichever folder
/// comes to hand, and that is no project: then it is the home folder, as on other systems.
Environment environmentOfWindow();

} // namespace skillwright
