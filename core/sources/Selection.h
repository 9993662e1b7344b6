#pragma once

#include "core/agents/Agent.h"
#include "core/sources/Manifests.h"

namespace skillwright {

/// A skill inside a source.
struct FoundSkill
{
    enum class Standing {
        Offered,
        Extra,   ///< It works, but its authors do not hand it out. It is installed only on request.
        Fixture, ///< Test data or a template, which takes asking for by name.
        Unusable,
    };

    QString file;
    bool isFlat = false;  ///< It has no folder of its own.
    QString name{};       ///< As it will be installed.
    QString headerName{}; ///< Differs if a namesake has taken that.
    QString folderName{};
    QString description{};
    std::optional<SourcePlugin> plugin{};
    Standing standing = Standing::Offered;
    QString reason{};          ///< For any other standing.
    QStringList otherBuilds{}; ///< The files of the copies that are for other agents, or that mirror it.

    bool answersTo(const QString &wanted) const;
};

/// The skills in one folder of a source, each once: of several builds, the one for this agent.
QList<FoundSkill> selectSkills(const SourceTree &tree, const Manifests &manifests, const QString &part,
                               const Setup &setup);

/// The one skill with this file, whatever else is in its folder.
FoundSkill skillWithFile(const SourceTree &tree, const QString &file);

} // namespace skillwright
