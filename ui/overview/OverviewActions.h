#pragma once

#include "core/changes/Switches.h"
#include "core/overview/Overview.h"
#include "ui/common/NoticeBar.h"

// What the user can do from the overview. It reaches into every agent, and tells its outcome with Undo.

namespace skillwright {

class Session;

/// Makes this the window's agent.
void lookThrough(Session &session, const Agent &agent);

/// Those that no other program looks after.
QList<Holding> ownCopiesOf(Session &session, const QStringList &keys);

/// Without a file, all that are missing.
void doWithoutFiles(Session &session, const QStringList &keys, const QString &file = {});

/// Opens the file, as the agent that has it sees it.
void openHolding(Session &session, const Holding &holding);

void switchEverywhere(Session &session, const QStringList &keys, Switch position);
void removeEverywhere(Session &session, const QStringList &keys);
void ignoreSuggestions(Session &session, const QList<Suggestion> &suggestions);

/// The likeliest first.
QList<Notice::Action> actionsFor(Session &session, const Suggestion &suggestion);

/// The one button for all suggestions of a kind.
Notice::Action actionForAll(Session &session, const QList<Suggestion> &suggestions);

/// What can be done to all suggestions of a kind at once, if anything.
QList<Notice::Action> bulkActionsFor(Session &session, const QList<Suggestion> &suggestions);

} // namespace skillwright
