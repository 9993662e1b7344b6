#pragma once

class QMainWindow;
class QScreen;
class QSize;

namespace skillwright {

class PageStack;
class Panes;
class Session;
enum class Place;

// The window's size, its panes, the place and the open file, from one run to the next.
QSize firstSizeOn(const QScreen &screen);

void rememberWindow(const QMainWindow &window, const Panes &panes, Place place, const Session &session);
void restoreWindow(QMainWindow &window, Panes &panes, PageStack &pages, Session &session);

} // namespace skillwright
