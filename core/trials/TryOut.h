#pragma once

#include "core/library/Library.h"
#include "core/llm/Model.h"

namespace skillwright {

/// A message with a skill loaded, as if the model had already read the files that the skill names.
struct TryOut
{
    static constexpr qsizetype MaxAttachedLength = 100'000;

    Prompt prompt;
    QStringList attached{};
    QStringList leftOut{}; ///< Named, but private, too long or without text.

    /// Which files go along, and which do not; empty if it names none.
    QString note() const;
};

Result<TryOut> tryOutFor(const Library &library, const QString &skillPath, const QString &message);

} // namespace skillwright
