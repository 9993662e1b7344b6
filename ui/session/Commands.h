#pragma once

#include <QAction>

class QPushButton;

namespace skillwright {

class Session;

/// The window's actions, made once and shared by menus, buttons and shortcuts. Each is enabled when it applies.
struct Commands
{
    Commands(Session &session, QWidget *window);

    /// For the menu beside Save.
    QList<QAction *> forDocument() const
    {
        return {diagnose,         switchOn, switchOff, duplicate,  update,
                updateEverywhere, history,  discard,   showFolder, remove};
    }
    QList<QAction *> forInstalling() const { return {installFiles, installFolder, installPasted, starters}; }

    QAction *newSkill;
    QAction *installFiles;
    QAction *installFolder;
    QAction *installPasted;
    QAction *share;
    QAction *update;
    QAction *updateAll;
    QAction *updateEverywhere;
    QAction *switchOn;
    QAction *switchOff;
    QAction *diagnose;
    QAction *needs;
    QAction *checkAll;
    QAction *back;
    QAction *askModel;
    QAction *draftSkill;
    QAction *usage;
    QAction *serve;
    QAction *save;
    QAction *discard;
    QAction *history;
    QAction *showFolder;
    QAction *remove;
    QAction *removed;
    QAction *undo;
    QAction *redo;
    QAction *search;
    QAction *tryMessage;
    QAction *goTo;
    QAction *duplicate;
    QAction *settings;
    QAction *welcome;
    QAction *starters;
    QAction *guide;
    QAction *copyDetails;
    QAction *about;
    QAction *quit;
};

/// A button that has the action's text, follows its state and triggers it.
QPushButton *buttonFor(QAction *action, const char *look = nullptr);

} // namespace skillwright
