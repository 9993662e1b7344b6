#pragma once

#include "core/secrets/OddWords.h"

namespace skillwright::secrets {

/// Secrets that are known by their form: vendors' prefixes, signed tokens, private keys, addresses and command lines.
QList<Range> findByForm(const QString &text, const OddWords &words);

} // namespace skillwright::secrets
