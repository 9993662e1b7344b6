#pragma once

#include "core/base/Progress.h"
#include "core/llm/ModelSettings.h"

#include <QNetworkProxy>

#include <chrono>
#include <functional>

namespace skillwright {

/// All that it takes to ask a model. It holds the key, so it is never stored or shown.
struct ModelAccess
{
    ModelSettings settings;
    QString key;
    QNetworkProxy proxy{QNetworkProxy::NoProxy};
    std::chrono::milliseconds longestSilence = std::chrono::minutes(2);
};

struct ChatMessage
{
    QString role;
    QString text;
};

/// Sends the messages, with any secrets blacked out, and waits for the whole answer. `onGrowth` gets it as far as it
/// has come.
Result<QString> chat(const ModelAccess &access, const QList<ChatMessage> &messages, Progress &progress,
                     const std::function<void(const QString &)> &onGrowth = {});

} // namespace skillwright
