#pragma once

#include "core/agents/Agent.h"

namespace skillwright {

/// Everything that is wrong with a skill file for this agent: gravest first, then from the top.
/// With a library, also what is wrong with its place among the other skills, and its clashes with them.
QList<Problem> checkSkill(const Setup &setup, const QString &path, const Result<QByteArray> &bytes,
                          const Library *library = nullptr);

/// The same without looking at the file's place, links or folder.
QList<Problem> checkReading(const Setup &setup, const SkillText &text);

/// Whether the problem is a flaw in how the header is written, and can be fixed.
bool isMendableHeaderFlaw(const Problem &problem);

/// The problems of a workspace file or attachment: an encoding that cannot be read, and text that the agent cuts.
QList<Problem> checkPlainText(const QString &path, const QByteArray &bytes, const Result<Turn> &turn);

struct CheckedFile
{
    QString path;
    QString name;
    QString description;
    QList<Problem> problems;
};

/// One skill of a library, without the clashes that take a ranking to find.
CheckedFile checkInLibrary(const Setup &setup, const Library &library, const Skill &skill);
CheckedFile checkedEmptyFolder(const QString &folder);

struct Warnings
{
    QList<Problem> problems;
    QStringList missingFiles; ///< Each once. The links to them are not among the problems.
};

/// The same without tips, in a third of the time.
Warnings warningsInLibrary(const Setup &setup, const Library &library, const Skill &skill);

/// Checks every skill of a library, and its folders that hold none, in parallel.
QList<CheckedFile> checkLibrary(const Setup &setup, const Library &library);

/// Checks files, and folders to any depth, each skill on its own but for a repeated name.
QList<CheckedFile> checkPaths(const Setup &setup, const QStringList &paths);

} // namespace skillwright
