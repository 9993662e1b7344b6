#pragma once

#include "core/agents/Agent.h"

namespace skillwright {

/// What a set of fixes would do to a file, worked out without touching it.
struct Repair
{
    QByteArray bytes;
    QList<Move> moves{};
    QList<Problem> mended{}; ///< Each with just the fix that was taken.
};

Result<Repair> repairWith(const QByteArray &bytes, const Problem &problem, const Fix &fix);

/// Whether a repair is also to fit a skill to an agent that it was not written for.
enum class Adapting { No, Yes };

/// The fix that a repair takes for a problem, if any.
const Fix *fixTakenFor(const Problem &problem, Adapting adapting);

/// Takes every fix that needs no choice, checking again after each, since one may uncover or settle another.
/// A skill that the agent loads still does afterwards.
Repair repairAll(const Setup &setup, const QString &path, const QByteArray &bytes, const Library *library = nullptr,
                 Adapting adapting = Adapting::No);

/// Where a path ends up after a move.
QString afterMove(const QString &path, const Move &move);

} // namespace skillwright
