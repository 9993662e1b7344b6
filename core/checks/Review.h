#pragma once

#include "core/base/Environment.h"
#include "core/secrets/Secrets.h"

namespace skillwright {

/// One thing that a skill can do, or that looks like an attempt at harm, with the line that shows it.
struct Observation
{
    enum class Kind {
        // What it can do.
        Script,
        Address,
        CommandOnLoading,
        ShellAccess,
        Variable,
        OwnPath,
        // Alarms.
        PipedDownload,
        EncodedCommand,
        LockedDownload,
        KeyFile,
        HiddenText,
        Override,
        Secret,
    };

    Kind kind;
    QString file; ///< Relative to the skill's folder.
    int line = 0;
    QString text{}; ///< Never holds a secret, and shows hidden characters as codes.

    bool isAlarm() const { return kind >= Kind::PipedDownload; }
};

QString idOf(Observation::Kind kind);
QString titleOf(Observation::Kind kind);

/// It never says that a skill is safe: only what was seen, and what was not looked at.
struct Review
{
    QList<Observation> observations; ///< Alarms first.
    QStringList unread;              ///< Files that are not text, or too large.
    QStringList unsearched;          ///< Those of them that could not be searched for secrets either.
    /// Secrets in tests, and short ones in other attached files. They are nearly always made up, and so no alarm for
    /// someone who installs the skill. Whoever shares it should still look.
    QList<Observation> likelyExamples;

    qsizetype alarmCount() const;
    QString limits() const;
};

Review reviewFiles(const QString &folder, const QStringList &files, const Environment &environment);

} // namespace skillwright
