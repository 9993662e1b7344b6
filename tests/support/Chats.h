#pragma once

#include <QStringList>

#include <functional>

namespace skillwright::testing {

/// Picks a skill for a message from a list of `- name: description` lines.
using Chooser = std::function<QString(const QString &list, const QString &message)>;

/// The lines with which a chat would answer a prompt of numbered messages.
QStringList sheetReplyTo(const QString &prompt, const Chooser &choose);

/// The text, closed with the line that the prompt asks for.
QString closedReplyTo(const QString &prompt, const QString &text);

} // namespace skillwright::testing
