#pragma once

class QWidget;

namespace skillwright {

/// Moves the focus to the next or previous control in the order of the layouts. Qt's own order is that of
/// creation, which puts every button of a notice or a page after all else. False if nothing can take the focus.
bool moveFocusInLayoutOrder(QWidget &root, bool isForward);

} // namespace skillwright
