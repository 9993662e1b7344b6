#pragma once

namespace skillwright {

/// After work in the background: gives the system what that has freed, once no more work has ended for a while.
void returnMemoryAtNextPause();

} // namespace skillwright
