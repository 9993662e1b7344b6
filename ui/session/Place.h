#pragma once

namespace skillwright {

/// The three places of the window, in the order of their tabs.
enum class Place { Overview, Skills, FindMore };

} // namespace skillwright
