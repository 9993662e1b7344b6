#pragma once

#include "core/prompt/Turn.h"

#include <QRegularExpression>

// Asking for a skill by name, and the blanks in its text that an agent then fills.

namespace skillwright {

struct SlashCommand
{
    QString name;
    QString arguments; ///< Trimmed.
    QString tail;      ///< All that follows the first blank.
    Range range;       ///< Of the slash and the name.
};

/// Nothing unless the message starts with `/name`.
std::optional<SlashCommand> leadingCommand(const QString &message);

/// Notes that the skill's instructions are sent because of what stands at `typed` in the message.
void noteInvoked(Turn &turn, const Library &library, const Skill &skill, const QString &message, Range typed,
                 qsizetype length);

/// Whether the header lets the user ask for the skill.
bool isUserInvocable(const Skill &skill);

/// For an agent that turns the command down without asking its model.
QString notInvocableNote(const QString &name);

/// The commands that an agent has of its own.
class BuiltInCommands
{
public:
    explicit BuiltInCommands(const QString &spacedNames);

    bool contains(const QString &name) const { return m_names.contains(name); }

    /// Empty for any other name.
    QString collisionWith(const QString &name) const;

private:
    QSet<QString> m_names;
};

/// Why a skill that has the name of one of those cannot be asked for as its author would expect.
QString commandCollision(const QString &name);

/// For a command that is the agent's own, and no skill.
QString builtInCommandCaveat(const QString &name);

/// What goes in place of a blank; nothing to leave it as it is.
using BlankFiller = std::function<std::optional<QString>(const QRegularExpressionMatch &)>;

/// The instructions with each blank filled once, and those places marked.
Segment filledIn(const Skill &skill, const QString &body, const QRegularExpression &blanks, const BlankFiller &fill);

/// Adds a caveat if the text has an `@path` that names something in one of the folders.
void noteAttachedFiles(Turn &turn, const QString &text, const QStringList &folders);

/// For a `` !`command` `` in a skill.
QString shellCommandCaveat();

/// Prices and shell variables that the agent takes for blanks, in a skill that expects no arguments.
/// `blanks` captures the `number`, and any `slashes` before it that protect it.
QList<Problem> dollarProblems(const SkillText &skill, const QString &agentTitle, const QRegularExpression &blanks);

} // namespace skillwright
