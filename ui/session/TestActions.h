#pragma once

#include "core/checks/Catchwords.h"
#include "core/trials/SavedTests.h"
#include "ui/session/Session.h"

namespace skillwright {

/// Keeps tests with the current skill. `then` runs once they are on disk.
void keepWithCurrentSkill(Session &session, const QList<SavedTest> &tests, const std::function<void()> &then = {});

/// With Undo.
void forgetSavedTest(Session &session, const SavedTest &test);

/// Adds words to the current skill, as an edit that can be undone.
void addCatchword(Session &session, const Catchword &catchword);

/// Puts a message into the preview.
void tryMessage(Session &session, const QString &message);

} // namespace skillwright
