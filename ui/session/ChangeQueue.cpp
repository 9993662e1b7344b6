#include "ui/session/ChangeQueue.h"

namespace skillwright {

void ChangeQueue::afterChanges(QObject *guard, const std::function<void()> &action)
{
    m_waiting.emplace_back(guard, action);
    runWaiting();
}

void ChangeQueue::runWaiting()
{
    while (!isChanging() && !m_waiting.isEmpty()) {
        if (const auto [guard, action] = m_waiting.takeFirst(); guard)
            action();
    }
}

} // namespace skillwright
