#pragma once

#include "core/changes/Switches.h"
#include "ui/common/FileChooser.h"
#include "ui/session/Session.h"

// What the user can do to skills as a whole. Each tells its outcome through a notice with Undo.

namespace skillwright {

void switchSkills(Session &session, const QStringList &paths, Switch position);
void moveSkills(Session &session, const QStringList &paths, const QString &tier);

void removeSkills(Session &session, const QStringList &paths);

/// Carries a saved skill's changes into its copies, with Undo. `from` is the agent that has that skill.
void updateEverywhere(Session &session, const Agent &from, const QString &skillPath,
                      const QHash<QString, Resolution> &resolutions = {});

/// Saves the current skill, and carries its changes over to its copies.
void saveAndUpdateEverywhere(Session &session);

/// Asks for files or a folder, and opens the review of what is in them.
void chooseAndInstall(Session &session, QWidget *window, QFileDialog::FileMode mode);

/// Opens the review of the current skill as it is now at its source.
void checkForUpdate(Session &session);

} // namespace skillwright
