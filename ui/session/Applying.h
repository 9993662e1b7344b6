#pragma once

#include "ui/session/Session.h"

namespace skillwright {

/// The window's one way of changing files. Open documents follow what is moved or removed, the library is scanned
/// again, and the outcome is shown.
void applyChange(Session &session, const Change &change);

/// Shows a failure, and says whether there was none.
template <typename T>
bool succeeded(Session &session, const Result<T> &result)
{
    if (!result)
        emit session.noticed(Notice::of(result.error()));
    return bool(result);
}

/// For an Undo, which may be taken long after. What has been typed since then goes to the history.
void bringBackEdits(Session &session, const QString &path, const QString &text);

} // namespace skillwright
