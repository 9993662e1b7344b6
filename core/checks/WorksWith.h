#pragma once

#include "core/agents/Agent.h"

namespace skillwright {

/// What one agent would make of a skill, wherever it lies now.
struct Compatibility
{
    const Agent *agent;
    bool loads;
    QString name{};                        ///< As that agent reads it.
    QString description{};                 ///< Likewise.
    QList<Problem> problems{};             ///< Those that keep it from loading or working there, gravest first.
    std::optional<SettingAdvice> advice{}; ///< What holds back every skill there.
    bool isInstalled = false;

    bool works() const { return loads && problems.isEmpty() && !advice; }
};

/// One for each agent that is in use, those on this computer first.
QList<Compatibility> worksWith(const Environment &environment, const QString &path, const QByteArray &bytes);

} // namespace skillwright
