#pragma once

#include "core/agents/Agent.h"

#include <QJsonObject>

namespace skillwright::odysseus {

struct Settings
{
    bool isEnabled;
    bool approvesDrafts;
    double minConfidence;
    qint64 maxInjected;
    QJsonObject usage;
    TurnOption mode;
    TurnOption tools;

    /// Whether a message can match the skill.
    bool isCandidate(const FieldValues &fields) const;

    /// The skill's entry in `_usage.json`.
    QJsonObject recordOf(const Skill &skill) const;
};

/// Whether the skill is in the indexes, and so has a command.
bool isIndexed(const FieldValues &fields);

/// Reads `_usage.json` and never writes it: a preview is no use of a skill.
TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options);

} // namespace skillwright::odysseus
