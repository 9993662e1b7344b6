#pragma once

#include "core/agents/codex/CodexPlugins.h"

namespace skillwright::codex {

struct Settings
{
    QString configFolder;
    QStringList projectFolders{}; ///< From the repository's root down; empty if the project is marked untrusted.
    qint64 maxProjectBytes;
    std::optional<qint64> windowTokens;
    std::optional<qint64> tokenLimit;
    bool listsSkills;
    bool hasMemories;
    bool hasUnseenShippedSkills = false; ///< They are on, but not unpacked here.
    bool hasPlugins = false;
    QHash<qsizetype, Plugin> pluginOfRoot{};
    TurnOption model;
    TurnOption descriptions;

    QString memoryFile() const { return configFolder + QLatin1StringView("/memories/memory_summary.md"); }
};

TurnOption modelOption(const QString &configured);

/// Whether the model is also told how to use skills and plugins.
bool getsGuidance(const QString &model);

/// Empty if there is nothing to list. Gives the turn its verdicts and budget.
Segments listingOf(const Settings &settings, const Library &library, const Request::Options &options, Turn &turn);

} // namespace skillwright::codex
