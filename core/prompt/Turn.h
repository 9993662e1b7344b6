#pragma once

#include "core/library/Library.h"
#include "core/search/Fit.h"

namespace skillwright {

/// What the user typed, with the choices that some agents leave open.
struct Request
{
    using Options = QHash<QString, QString>;

    QString message;
    Options options{};
    QString focus{}; ///< The skill that the user is looking at.

    bool skipsEstimate = false; ///< For one who wants only what is sent.
    IndexingMonitor indexing{}; ///< With this, the estimate first computes the embeddings that it lacks.
};

/// A piece of a message, with where it came from.
struct Segment
{
    enum class Source {
        Frame, ///< Separators and tags that the agent puts around the rest.
        Slot,  ///< The agent's own wording, of which only the length is shown.
        Workspace,
        Skill,
        User,
    };

    Source source;
    QString text;
    QString label{}; ///< Empty to carry on under the label before it.
    QString path{};
    QList<Range> substitutions{}; ///< Where the agent put something other than what the file says.
    QString dropped{};            ///< What the agent cut off the end, or out of the middle.
    qsizetype slotLength = 0;
    /// In place of `text`, for instructions so far down a huge prompt that they are read only when someone asks.
    std::shared_ptr<const SkillFile> unread{};

    static Segment frame(const QString &text) { return {Source::Frame, text}; }
    static Segment slot(qsizetype length);
    static Segment slot(); ///< Of a length that varies, or is not known.
    static Segment of(const Skill &skill, const QString &text);

    /// As the agent counts it, with a slot at its real length.
    qsizetype length() const;

    QString wholeText() const;
};

struct Message
{
    QString role;
    QList<Segment> segments;

    QString text() const;
};

enum class Outcome {
    Triggered, ///< Its instructions are sent.
    LeftOut,   ///< The message asked for it, but it is not sent.
    Listed,    ///< The model is told about it and decides.
    NotTriggered,
    NotLoaded,
};

QString idOf(Outcome outcome);

struct Verdict
{
    /// What stands between a loaded skill and the prompt.
    enum class Obstacle { None, Hidden, Wording, Budget };
    Outcome outcome = Outcome::NotTriggered;
    QString reason;
    QStringList keywords{}; ///< Those that matched.
    QList<Range> matches{}; ///< Where, in the message.
    qint64 tokens = 0;
    Obstacle obstacle = Obstacle::None;
    QString shown{};         ///< What the model is shown of its description.
    bool isCut = false;      ///< That is less than the agent would show with room to spare.
    bool isEstimate = false; ///< The relevance ranking has judged it.
    Fit fit = Fit::Unclear;
    QString closest{}; ///< The part of `shown` that came closest to the message.

    /// Whether the skill is sent, or the model is expected to load it.
    bool fires() const { return outcome == Outcome::Triggered || (outcome == Outcome::Listed && fit == Fit::Likely); }
};

struct Budget
{
    enum class Unit { Tokens, Characters };

    qint64 used = 0;
    std::optional<qint64> limit{};
    Unit unit = Unit::Tokens;
    qint64 shipped = 0; ///< The part of `used` that the agent's own skills take.
};

/// What the model gets when it loads a skill.
struct LoadedSkill
{
    QString name;
    QList<Segment> segments;
    QStringList notes;
    QStringList caveats; ///< Why the text is only an estimate; empty if it is exact.
};

/// What a model answered when it was asked which of the listed skills it would load.
struct ModelVerdict
{
    QString chosen; ///< Empty for none. It may be one of the agent's own.
    QString by;
    qint64 timeMs = 0;
};

/// Everything that an agent would send for one message, and why.
struct Turn
{
    QList<Message> messages;                  ///< Empty if the agent would send nothing.
    std::vector<Verdict> verdicts;            ///< One for each skill of the library, in its order.
    std::vector<qsizetype> triggered;         ///< Indexes of skills, in the order of the prompt.
    std::vector<qsizetype> nearest;           ///< Those that the ranking puts first, likely or not.
    Meaning meaning = Meaning::Off;           ///< In the estimate.
    std::optional<ModelVerdict> modelVerdict; ///< With this, the verdicts are no estimate.
    Budget budget;
    std::optional<QStringList> allowedTools; ///< Nothing means any.
    QStringList notes;                       ///< What the user should know about this turn as a whole.

    QStringList caveats;       ///< Why the text is only an estimate; empty if it is exact.
    bool modelChooses = false; ///< The text is known, but not which skill the model will pick from it.

    /// Texts that are not sent now but that the model or user can call up, each under a title in place of a role.
    QList<Message> references;
    std::optional<LoadedSkill> onLoading; ///< For the skill that the user is looking at.

    Verdict &verdictOf(const Library &library, const Skill &skill) { return verdicts[library.indexOf(skill)]; }

    /// Whether the model is offered any skill to choose.
    bool listsSkills() const;

    /// Notes that the skill's instructions are sent.
    void trigger(const Library &library, const Skill &skill, const QString &reason, qsizetype length);

    /// The system prompt alone if the agent changes no other message; otherwise each message under its role.
    QString plainText() const;
};

/// A turn in which each skill that is not loaded has its verdict, and all others have `otherwise`.
Turn startTurn(const Library &library, const Verdict &otherwise);

/// UTF-16 units divided by four, rounded up.
constexpr qint64 tokensFor(qsizetype length)
{
    return (length + 3) / 4;
}

using Segments = QList<Segment>;

/// The segments with a separator between each two.
Segments joined(const Segments &parts, const QString &separator);

/// The same for groups of segments, of which empty ones are left out.
Segments joinedGroups(const QList<Segments> &groups, const QString &separator);

/// Without white space at either end of the whole.
Segments trimmed(Segments segments);
qsizetype lengthOf(const Segments &segments);

/// Puts the segments under one label, for a list in which each entry still leads to its own file.
Segments underLabel(const QString &label, Segments segments);

/// A workspace file's text, or as much of it as the agent keeps.
Segment workspaceSegment(const QString &path, const QString &text, const QString &dropped = {});

/// The verdict on a skill whose name and description are all that the model gets.
Verdict listedVerdict();

/// The verdict on a skill that is kept from the model, but has a command.
Verdict onRequestVerdict();

/// The reason for a listed skill of whose description only so much is shown.
QString cutReason(qsizetype shownLength);

Message userMessage(const QString &text);

/// "Matched “damaged” and “refund”".
QString matchedSentence(QStringList keywords);

/// Nothing if the file is missing. If it is there but cannot be read whole, the turn gets a note.
std::optional<TextFile> readWorkspaceFile(const Library &library, const QString &path, Turn &turn);

/// Replaces `& < > "`, and the apostrophe too if a spelling for it is given.
QString escapedForXml(const QString &text, QLatin1StringView apostrophe = {});

} // namespace skillwright
