#pragma once

class QAction;

namespace skillwright {

class Page;

/// The manual, which is compiled into the program.
Page *guidePage();

Page *aboutPage(QAction *copyDetails);

} // namespace skillwright
