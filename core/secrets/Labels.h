#pragma once

#include "core/secrets/OddWords.h"

namespace skillwright::secrets {

/// Secrets that are known by what they are called: in an assignment, a sentence, a heading or the head of a column.
QList<Range> findByLabel(const QString &text, const OddWords &words);

} // namespace skillwright::secrets
