#pragma once

#include "core/base/Progress.h"

#include <array>

namespace skillwright::cli {

/// While it lives, Ctrl+C or a request to end only cancels the work. The program ends when this does, so whatever was
/// made after it, such as a folder of downloads, is cleared away first. A second Ctrl+C ends it at once.
class Interruption
{
public:
    Interruption();
    ~Interruption();
    Q_DISABLE_COPY_MOVE(Interruption)

    Progress &progress() { return m_progress; }

private:
    using Handler = void (*)(int);

    Progress m_progress;
    std::array<Handler, 2> m_earlierHandlers{};
};

} // namespace skillwright::cli
