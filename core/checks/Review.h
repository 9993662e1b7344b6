#pragma once

#include "core/base/Environment.h"
#include "core/secrets/Secrets.h"

namespace skillwright {

/// One thing that a skill can do, or that looks like an attempt at harm, with the line that shows it.
struct Observation
{
    enum class Kind {
        // What it tells the agent to do.
        SendsMail,
        SendsData,
        Unasked,
        Deletes,
        Runs,
        Reads,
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
        EncodedAddress,
        ReverseShell,
        DisguisedName,
        CovertSending,
        Flagged,
    };

    Kind kind;
    QString file; ///< Relative to the skill's folder.
    int line = 0;
    QString text{};    ///< Never holds a secret, and shows hidden characters as codes.
    QString subject{}; ///< Of what it tells the agent to do: the address, program or place, if there is one.

    bool isAlarm() const { return kind >= Kind::PipedDownload; }
    bool isAction() const { return kind < Kind::Script; }

    /// Stays the same while the line does, wherever that moves in its file.
    QString fingerprint() const;
};

QString idOf(Observation::Kind kind);
QString titleOf(Observation::Kind kind);

/// With codes for the characters that hide or reorder text. Emoji stay as they are.
QString withHiddenCharactersShown(const QString &text);

/// It never says that a skill is safe: only what was seen, and what was not looked at.
struct Review
{
    enum class Depth {
        Dangers, ///< Only the alarms, and not those about secrets, which take longest to find.
        Alarms,
        Actions, ///< Also what the skill tells the agent to do.
        Sharing, ///< The alarms, also for secrets in archives and Office files.
    };

    QList<Observation> observations; ///< Alarms first.
    QStringList unread;              ///< Files that are not text, or too large.
    QStringList unsearched;          ///< Files that could not be searched for secrets, or not in full.
    /// Secrets in tests, and short ones in other attached files. They are nearly always made up, and so no alarm for
    /// someone who installs the skill. Whoever shares it should still look.
    QList<Observation> likelyExamples;

    qsizetype alarmCount() const;
    bool has(Observation::Kind kind) const;
    QString limits() const;

    /// A plain sentence for each kind of thing that it tells the agent to do, the gravest first.
    QList<std::pair<Observation::Kind, QString>> summary() const;
};

Review reviewFiles(const QString &folder, const QStringList &files, const Environment &environment,
                   Review::Depth depth = Review::Depth::Alarms);

} // namespace skillwright
