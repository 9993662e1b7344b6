#pragma once

#include "core/skill/Outline.h"
#include "core/skill/SkillText.h"

namespace skillwright {

/// A link to a file that is not there, or such a file's path in backticks.
struct DeadLink
{
    Outline::Link link;
    QString file;    ///< Relative to the skill's folder.
    QString meant{}; ///< The skill's file that it is probably a slip for.

    /// One that leads out of the skill, into a project's hidden folder or to no kind of file never came with it.
    bool isToOwnFile() const;
    bool isToMissingFile() const { return isToOwnFile() && meant.isEmpty(); }
    Problem asProblem(const QString &text) const;
};

/// The skill's other files; none if it has no folder of its own.
QStringList filesOfSkill(const QString &skillPath);

QList<DeadLink> deadLinksIn(const SkillText &skill, const QList<Outline::Link> &links, const QStringList &files);

/// Those to files that should have come with the skill.
QList<DeadLink> linksToMissingFiles(const SkillText &skill);

/// Each once, as the links name them.
QStringList missingFilesAmong(const QList<DeadLink> &links);
QStringList missingFilesOf(const QString &skillPath);

/// Leaves the words of a link, and says after them that the file is not there, so that the agent does not look for it.
QList<TextEdit> editsDoingWithout(const Outline::Link &link, const QString &text);

} // namespace skillwright
