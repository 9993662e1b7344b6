#pragma once

#include "core/agents/Agent.h"

namespace skillwright {

/// A skill's file as one agent has it.
struct Holding
{
    const Agent *agent;
    QString path;
};

/// Somewhere that a skill is: in an agent, or uploaded to a destination.
struct SkillPlace
{
    enum class State {
        Current,
        Older,   ///< Another copy has changes that can be carried over to it.
        Changed, ///< It differs in a way that someone has to look at.
    };

    const Agent *agent = nullptr; ///< Nothing for an upload.
    QString destination{};
    QString title{};
    QString path{}; ///< For an upload, of the skill to send.
    QString realPath{};
    Status status = Status::Ready;
    QString reason{};
    bool isManaged = false;
    State state = State::Current;
    FileStamp stamp{};

    Holding holding() const { return {agent, path}; }

    /// "Codex · older".
    QString label() const;
};

QString idOf(SkillPlace::State state);

struct TestTally
{
    qsizetype passed = 0;
    qsizetype failed = 0;
    qsizetype total = 0; ///< With those that no model has judged yet.
};

/// One skill, with all its copies.
struct OverviewSkill
{
    QString key; ///< Tells it from the others, and stays the same from one look to the next.
    QString name;
    QString description;
    QList<SkillPlace> places{}; ///< First the copy to edit. Uploads come last.
    qint64 room = 0;            ///< The tokens that it takes in an agent's list of skills.
    std::optional<qsizetype> uses{};
    std::optional<TestTally> tests{};

    /// The place in which it fares worst. That one is off only if all are.
    const SkillPlace &worstPlace() const;
    QList<Holding> holdings() const;
};

/// Something that is worth doing.
struct Suggestion
{
    /// The most urgent first.
    enum class Kind {
        AgentSetting, ///< Holds all of an agent's skills back.
        DoesNotLoad,
        NeedsAttention,
        NeedsSetup,
        DoubtfulLines,
        OlderCopies,
        Updates, ///< Known only after the user has asked for a check.
        SameJob,
        Deprecated,
        WeakDescription,
        MissingFiles,
        MayNotWork, ///< Any other warning of the checks.
        ChangedCopies,
        FailingTests,
        CutDescriptions,
        Unused,
    };

    Kind kind;
    QStringList skills; ///< Their keys.
    QString sentence;
    Holding subject;             ///< The file to open or to start from; none if it is about a whole agent.
    bool hasFix = false;         ///< It can be mended, or its copies updated, without a choice.
    std::optional<Rule> cause{}; ///< The check behind it.
    QStringList choices{};       ///< The titles of that check's fixes which take the user's consent.

    bool isAboutOneSkill() const { return kind != Kind::SameJob && !subject.path.isEmpty(); }

    /// For remembering that the user does not want to hear of it.
    QString id() const;
};

QString idOf(Suggestion::Kind kind);

/// "3 skills do the same job", for suggestions of one kind.
QString headlineOf(const QList<Suggestion> &suggestions);

/// Why suggestions of that kind matter, and what to do about them.
QString adviceOn(Suggestion::Kind kind);

/// What the checks made of one skill, which holds for as long as its files stay the same.
struct Inspection
{
    Digest state = 0;
    QList<Suggestion> suggestions;
};

/// All of a person's skills, wherever they are. It points into nothing but the agents' descriptions.
struct Overview
{
    QList<OverviewSkill> skills;   ///< In the order of their keys.
    QList<Suggestion> suggestions; ///< By kind.
    Meaning meaning = Meaning::Partial;
    bool countsUses = false;                  ///< The user lets the logs be read.
    QHash<QString, Inspection> inspections{}; ///< By key.

    const OverviewSkill *find(const QString &key) const;
    QList<Suggestion> suggestionsOf(Suggestion::Kind kind) const;
    QStringList namesIn(const Suggestion &suggestion) const;

    /// Its sentence, after the name of the skill if that does not say which is meant.
    QString textOf(const Suggestion &suggestion) const;

    /// Replaces all suggestions of these kinds.
    void suggest(const QList<Suggestion::Kind> &kinds, const QList<Suggestion> &found);
};

/// What the window calls an agent. The standard's folders are the library of someone who has no agent.
QString placeTitleOf(const Agent &agent);

} // namespace skillwright
