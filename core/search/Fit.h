#pragma once

#include <QString>

#include <functional>

namespace skillwright {

/// How well a skill fits a message, as far as a ranking can tell. It cannot tell a near miss from a hit.
enum class Fit { Unclear, Possible, Likely };

QString idOf(Fit fit);
QString titleOf(Fit fit);

/// How far meaning counted in a ranking, beside words.
enum class Meaning {
    Off,     ///< The embedding model is missing or damaged, or has no say.
    Partial, ///< Some skills have no embedding yet.
    Ready,
};

QString idOf(Meaning meaning);

/// Is told how many of the missing embeddings have been computed, and answers whether to go on.
using IndexingMonitor = std::function<bool(qsizetype done, qsizetype total)>;

/// The monitor of one who waits however long it takes.
inline bool untilFinished(qsizetype /*done*/, qsizetype /*total*/)
{
    return true;
}

/// For one who is waiting for an answer: stops in time for it to come within three seconds from now.
IndexingMonitor briefIndexing();

} // namespace skillwright
