#pragma once

#include "core/agents/Agent.h"

namespace skillwright::codex {

constexpr qsizetype LongestEntry = 1024;

struct Settings
{
    QString homeFolder;
    QStringList projectFolders; ///< From the repository's root down; empty if the project is not trusted.
    qint64 maxProjectBytes;
    qint64 tokenLimit;
    bool listsSkills;
    bool hasUnseenShippedSkills; ///< They are on, but not unpacked here.
    TurnOption model;
    TurnOption descriptions;
};

/// Whether `$name` reaches a skill of this name.
bool isCallable(const QString &name);

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options);

} // namespace skillwright::codex
