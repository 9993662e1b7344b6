#pragma once

#include "core/changes/Authoring.h"
#include "ui/session/Applying.h"

// What the user can do to files. Each tells its outcome through a notice, with Undo where something went away.

namespace skillwright {

/// Saves a copy of a skill among the user's own, and opens it.
void duplicateDocument(Session &session, const Document &document);

/// Saves every edited file of the skill that the document belongs to, all or none. `then` runs once they are on
/// disk, if the document is still open.
void saveDocument(Session &session, Document &document, const std::function<void()> &then = {});

/// The same for several skills, before they are handed on: what goes is what is on disk.
void saveSkills(Session &session, const QStringList &paths, Document &current, const std::function<void()> &then);

/// Runs `then` once a skill has a folder on disk for other files, or says why it cannot have one.
void provideFolder(Session &session, Document &document, const std::function<void()> &then);

/// Settles a conflict by saving over what the other program wrote, which is in the file's history.
void keepMine(Session &session, Document &document);

void discardChanges(Session &session, Document &document);

/// A change of the text alone becomes an edit; one of the file's name, place or encoding is saved at once.
void applyRepair(Session &session, Document &document, const Repair &repair);

/// Removes an attachment or a workspace file.
void removeFile(Session &session, const QString &path);

void putBack(Session &session, const Removal &removal);

} // namespace skillwright
