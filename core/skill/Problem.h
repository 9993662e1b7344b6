#pragma once

#include "core/base/TextEdit.h"
#include "core/skill/Fields.h"

#include <optional>

namespace skillwright {

enum class Level { Error, Warning, Tip };

QString idOf(Level level);
QString titleOf(Level level);

/// A kind of problem. Its id is a public contract.
enum class Rule {
    // Header
    HeaderMissing,
    HeaderUnclosed,
    HeaderNotFirst,
    BlankBeforeHeader,
    WrappedInFence,
    HeaderDashes,
    HeaderPastLimit,
    HeaderUnreadable,
    UnquotedValue,
    WrappedValue,
    UnclosedQuote,
    UnclosedBracket,
    CurlyQuotes,
    TabIndentation,
    BadIndentation,
    MissingSpace,
    BadEscape,
    AccidentalEscape,
    RepeatedKey,
    TextLost,
    WrongType,
    KeyNearMiss,
    // Identity
    NameMissing,
    NameForm,
    NameUnlikeFolder,
    DescriptionMissing,
    DescriptionTooLong,
    DescriptionTooShort,
    SameName,
    NameTaken,
    // File
    FileUnreadable,
    ByteOrderMark,
    Utf16,
    NotUtf8,
    FileName,
    FolderTooDeep,
    Misplaced,
    NoSkillFile,
    // Body
    BodyEmpty,
    UnclosedCodeFence,
    MergeConflict,
    BrokenTable,
    LinkMissing,
    LinkCase,
    FileUnmentioned,
    OverBudget,
    // Triggering
    NeverTriggers,
    AlwaysTriggers,
    Clash,
    KeywordRepeated,
    KeywordCommon,
    // Needs
    UnknownSystem,
    UnknownCapability,
    ProgramWithArguments,
    VariableWithValue,
    // Agent
    AgentRefuses,
    AgentMisreads,
    FieldRefused,
    FieldIgnored,
    DropsOtherSkills,
    DollarAmount,
    DescriptionCut,
    WorkspaceCut,
};

QString idOf(Rule rule);

/// The level of a rule for an agent that loads the file all the same.
Level defaultLevelOf(Rule rule);

struct Move
{
    QString from;
    QString to;
};

/// One way to mend a problem: edits of the text, new bytes for the whole file, or a move.
struct Fix
{
    QString title;
    QList<TextEdit> edits{};
    std::optional<QByteArray> bytes{};
    std::optional<Move> move{};
    bool needsConsent = false; ///< It rests on a guess or changes the meaning, so "Fix all" leaves it.
    bool adapts = false;       ///< Copying the skill to this agent is consent enough.
};

struct Problem
{
    Rule rule{};
    QString message;
    Range range{};
    QList<Fix> fixes{};
    std::optional<Field> field{}; ///< Where the form shows it.
    Level level = defaultLevelOf(rule);
    int line = 1;
    bool isForOtherAgents = false; ///< A warning about a file that this agent takes as it is meant.

    /// The level in words.
    QString verdict() const;
    bool keepsFromWorking() const { return level != Level::Tip && !isForOtherAgents; }

    /// The fix that needs no choice, if there is one.
    const Fix *automaticFix() const { return fixes.size() == 1 && !fixes[0].needsConsent ? fixes.data() : nullptr; }
};

/// The same fix, left for the user to choose.
inline Fix suggested(Fix fix)
{
    fix.needsConsent = true;
    return fix;
}

} // namespace skillwright
