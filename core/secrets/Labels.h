#pragma once

#include "core/base/TextEdit.h"

namespace skillwright::secrets {

/// Secrets that are known by what they are called: in an assignment, a sentence, a heading or the head of a column.
QList<Range> findByLabel(const QString &text);

} // namespace skillwright::secrets
