#pragma once

#include "core/agents/Agent.h"

namespace skillwright::maven {

struct Settings
{
    QString workspace;
    TurnOption mode;
};

/// Go's lower case maps one character to one, so that `İ` does not become two.
QString simplyLowered(QString text);

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options);

} // namespace skillwright::maven
