#pragma once

#include "core/checks/Fixes.h"
#include "core/transfer/Authoring.h"
#include "ui/session/Session.h"

// What the user can do to files. Each tells its outcome through a notice, with Undo where something went away.

namespace skillwright {

/// Opens a new skill. It reaches the disk when it is saved.
bool startSkill(Session &session, const NewSkill &skill);

/// Saves a copy of a skill among the user's own, and opens it.
void duplicateDocument(Session &session, const Document &document);

bool saveDocument(Session &session, Document &document);
/// Before a skill is handed on, since what goes is what is on disk.
bool saveAnyEdits(Session &session, Document &document);

/// Makes sure that a skill has a folder on disk for other files, or says why it cannot.
bool provideFolder(Session &session, Document &document);

/// Settles a conflict by saving over what the other program wrote, which is in the file's history.
void keepMine(Session &session, Document &document);
void discardChanges(Session &session, Document &document);

/// A change of the text alone becomes an edit; one of the file's name, place or encoding is saved at once.
void applyRepair(Session &session, Document &document, const Repair &repair);

/// Removes a skill with all its files, or one of those files.
void removePath(Session &session, const QString &path);
void putBack(Session &session, const Removal &removal);

/// Shows a failure, and says whether there was none.
template <typename T>
bool succeeded(Session &session, const Result<T> &result)
{
    if (!result)
        emit session.noticed(Notice::of(result.error()));
    return bool(result);
}

} // namespace skillwright
