#pragma once

#include "core/sources/CatalogueEntry.h"
#include "core/sources/SourceTree.h"

namespace skillwright {

/// A plugin inside a source, in Claude's, Codex's or the standard's form.
struct SourcePlugin
{
    QString name;
    QString folder;
    QStringList skillPaths{};       ///< Each is a skill's folder, or a folder of skills.
    bool hasMoreThanSkills = false; ///< Hooks or servers, which only the agent's own plugin command installs.
};

/// What a source's own manifests say is in it.
struct Manifests
{
    static Manifests of(const SourceTree &tree);

    /// The plugin that lists the skill with this folder.
    const SourcePlugin *declaring(const QString &skillFolder) const;

    QList<SourcePlugin> plugins;
    QList<CatalogueEntry> elsewhere; ///< A marketplace's plugins that are in other repositories.
    QString publisher;
    bool speakForAll = false; ///< One of them is at the top, so that what none lists was not meant to be installed.
};

} // namespace skillwright
