#pragma once

#include "ui/session/Session.h"

// For a person who needs help.

namespace skillwright {

/// Puts the details on the clipboard, and says so. `shown` is the sentence that they are about, if any.
void copyDetails(Session &session, const QString &shown = {});

/// The notice, with Copy details if it tells of an error.
Notice withDetails(Session &session, Notice notice);

/// Logs what the session's scans find, whenever that changes.
void logScansOf(Session &session);

} // namespace skillwright
