#pragma once

#include "core/agents/Agent.h"

#include <QJsonObject>

namespace skillwright::claude_code {

struct Settings
{
    QString homeFolder;
    QJsonObject overrides;
    qint64 longestEntry;
    double budgetFraction;
    std::optional<qint64> fixedBudget;
    qint64 shippedLength;
    TurnOption model;

    QString overrideFor(const Skill &skill) const { return overrides[skill.name()].toString(); }
    bool isListed(const Skill &skill) const;
};

/// What the listing says of a skill, before any cut.
QString listingTextOf(const FieldValues &fields);

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options);

} // namespace skillwright::claude_code
