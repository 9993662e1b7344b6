#pragma once

#include <QString>

namespace skillwright {

/// Whether a description gives a model nothing to choose the skill by: it is a title, the name again, or a template's
/// placeholder. A short sentence that says what the skill does is none of these.
bool isOnlyATitle(const QString &name, const QString &description);

/// The line in which a description, or the start of the instructions, says that this skill should no longer be used.
/// Empty if there is none. A skill that is about deprecated things does not count.
QString deprecationIn(const QString &text);

} // namespace skillwright
