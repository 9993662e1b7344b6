#pragma once

class QWidget;

namespace skillwright {

class Session;

/// Gives a window the theme's style sheet, and changes between light and dark when the user or the system does.
void followLook(QWidget &window, Session &session);

} // namespace skillwright
