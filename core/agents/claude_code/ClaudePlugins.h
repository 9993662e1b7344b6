#pragma once

#include "core/agents/Agent.h"
#include "core/agents/kit/ConfigStack.h"

namespace skillwright::claude_code {

struct Plugin
{
    QString id;     ///< `NAME@MARKETPLACE`.
    QString prefix; ///< Before its skills' names.
    QString folder;
    bool isOn;
    QString whyIgnored{};
    Trust trust = Trust::NotNeeded;
    QStringList commands{}; ///< Folders and files.
    QStringList skills{};   ///< Skills, and folders of them.
};

/// The installed plugins in the order of the listing, then those that lie among the skills of `roots`.
/// `recordFile` says which projects are trusted. What cannot be known goes into the setup's caveats.
QList<Plugin> pluginsOf(Setup &setup, const ConfigStack &config, const QString &configFolder, const QString &recordFile,
                        const QList<Root> &roots);

QList<Root> commandRootsOf(const Plugin &plugin);
QList<Root> skillRootsOf(const Plugin &plugin);

/// `PREFIX:FOLDER`.
QString qualifiedNameOf(const Skill &skill, const Root &root);

} // namespace skillwright::claude_code
