#pragma once

class QMainWindow;
class QScreen;
class QSize;
class QSplitter;

namespace skillwright {

class Session;

// The window's size, its panes and the open file, from one run to the next.
QSize firstSizeOn(const QScreen &screen);

void rememberWindow(const QMainWindow &window, const QSplitter &panes, const Session &session);
void restoreWindow(QMainWindow &window, QSplitter &panes, Session &session);

} // namespace skillwright
