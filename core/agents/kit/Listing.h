#pragma once

#include "core/prompt/Turn.h"

// The list of skills that an agent shows its model.

namespace skillwright {

/// One of an agent's own skills, of which only the length is known.
struct ShippedSkill
{
    QLatin1StringView name;
    qsizetype length;
};

/// One way to write the `<skill>` entries of `<available_skills>`.
struct XmlLayout
{
    QLatin1StringView skillIndent{"  "};
    QLatin1StringView fieldIndent{"    "};
    QLatin1StringView padding{};    ///< On both sides of each value.
    QLatin1StringView apostrophe{}; ///< Its spelling, if anything is escaped.
    bool escapesText = false;
    bool escapesLocation = false;

    QString entry(const QString &name, const std::optional<QString> &description, const QString &location) const;
    Segment entryOf(const Skill &skill, const std::optional<QString> &description, const QString &location) const;

    /// With a slot for the description.
    Segments entryOf(const ShippedSkill &skill, const QString &location) const;
};

/// The entries between their tags.
Segments availableSkills(const Segments &entries);

/// A turn in which the model is offered every skill that is loaded.
Turn startListingTurn(const Library &library);

/// For a loaded skill that the agent's limit keeps out of the list.
Verdict crowdedOutVerdict();

/// For a skill that the agent loads, but leaves out of the list.
QString undescribedReason();

/// For a skill that is kept from both the model and the user.
QString unreachableReason();

/// Whether the header keeps the skill from the model.
bool isOnlyOnRequest(const Skill &skill);

/// For a description that the agent cuts however much room there is.
Problem descriptionCutProblem(const QString &agentTitle, qsizetype limit);

/// The order of JavaScript's `localeCompare`: `.dot 10 9 a a_c a-b b é Z`.
bool collatesBefore(QStringView left, QStringView right);

/// The file just as it is, which is what a model gets that reads it with a tool.
Segments wholeFileOf(const Library &library, const Skill &skill, Turn &turn);

} // namespace skillwright
