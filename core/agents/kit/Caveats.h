#pragma once

#include <QJsonValue>
#include <QStringList>

// Reasons why a preview is an estimate that several agents have. Each names its cause, and never a value.

namespace skillwright {

struct Environment;

/// For a setting, variable or file that bears on the prompt in a way that no recording shows.
QString unrecordedCaveat(const QString &cause);

QString unknownModelCaveat(const QString &model);

QString privateImportCaveat(const QString &path, const QString &importer, const Environment &environment);

/// For a file that the agent shortens.
QString cutCaveat(const QString &path);

/// For an agent that picks which of a skill's other files it names.
QString unsortedFilesCaveat(qsizetype maxNamed);

/// One for each of the dotted keys that is set to anything but false or empty.
QStringList caveatsForSettings(const QJsonValue &config, const QString &spacedKeys);
QStringList caveatsForVariables(const Environment &environment, const QString &spacedNames);

/// One if `hooks`, an object by event, has any that runs before the first answer. `owner` is a file or plugin.
QStringList caveatsForHooks(const QJsonValue &hooks, const QString &owner);

/// The same for a file that has them under `hooks`.
QStringList caveatsForHookFile(const QString &path, const Environment &environment);

} // namespace skillwright
