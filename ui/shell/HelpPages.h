#pragma once

namespace skillwright {

class Page;

/// The manual, which is compiled into the program.
Page *guidePage();

Page *aboutPage();

} // namespace skillwright
