#pragma once

#include "tests/support/Home.h"

namespace skillwright::testing {

/// A line of a Claude Code log in which the person types this. `id` names the line and its turn.
QByteArray loggedMessage(const QString &id, const QString &text, int daysAgo = 0,
                         const QString &folder = QStringLiteral("/work"));

/// The line that says that the model has loaded a skill in that turn.
QByteArray loggedLoad(const QString &id, const QString &skill, int daysAgo = 0);

} // namespace skillwright::testing
