#pragma once

#include "core/skill/SkillText.h"

namespace skillwright::odysseus {

/// Odysseus loads every file, however little it understands of it. The body of the result is the part that it
/// sends for a match, and the terms are the words that it compares with a message.
Reading read(const SkillText &skill);

/// The words of a text as Odysseus counts them, sorted and without repeats. Each is given as a digest: they are only
/// compared, and they are cached, where the words of a skill's instructions do not belong.
QStringList termsOf(const QString &text);

} // namespace skillwright::odysseus
