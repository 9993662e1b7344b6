#include "app/cli/Interruption.h"

#include <csignal>

namespace skillwright::cli {
namespace {

constexpr std::array EndingSignals{SIGINT, SIGTERM};

// A signal handler can reach nothing but globals.
std::atomic<Progress *> interruptibleWork = nullptr;
std::atomic<int> receivedSignal = 0;

void cancelWork(int signal)
{
    std::signal(signal, SIG_DFL);
    receivedSignal = signal;
    if (Progress *const work = interruptibleWork)
        work->cancel();
}

} // namespace

Interruption::Interruption()
{
    interruptibleWork = &m_progress;
    for (std::size_t i = 0; i < EndingSignals.size(); ++i) {
        m_earlierHandlers.at(i) = std::signal(EndingSignals.at(i), cancelWork);
        // As a shell arranges for a job in the background.
        if (m_earlierHandlers.at(i) == SIG_IGN)
            std::signal(EndingSignals.at(i), SIG_IGN);
    }
}

Interruption::~Interruption()
{
    for (std::size_t i = 0; i < EndingSignals.size(); ++i)
        std::signal(EndingSignals.at(i), m_earlierHandlers.at(i));
    interruptibleWork = nullptr;
    if (const int signal = receivedSignal.exchange(0); signal != 0)
        std::raise(signal);
}

} // namespace skillwright::cli
