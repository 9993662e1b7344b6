#pragma once

#include "core/llm/Model.h"
#include "core/llm/ModelSettings.h"

#include <QNetworkProxy>

#include <chrono>

namespace skillwright {

/// All that it takes to reach a server. It holds the key, so it is never stored or shown.
struct ModelAccess
{
    ModelSettings settings;
    QString key{};
    QNetworkProxy proxy{QNetworkProxy::NoProxy};
    /// A server without a key is someone's own, and is silent while it loads a model and reads the prompt.
    std::chrono::milliseconds longestSilence = std::chrono::minutes(key.isEmpty() ? 10 : 2);
    /// For a busy server that does not say how long to wait. It doubles each time.
    std::chrono::milliseconds firstPause = std::chrono::seconds(2);
};

/// A server with OpenAI's chat API. When it is busy, it is waited for and asked again.
class ServerModel : public Model
{
public:
    explicit ServerModel(ModelAccess access);

    QString title() const override { return m_access.settings.model; }

protected:
    Result<QString> send(const Prompt &prompt, Progress &progress, const Growth &onGrowth) override;

private:
    ModelAccess m_access;
};

/// The models that the server offers, by name.
Result<QStringList> modelsAt(const ModelAccess &access, Progress &progress);

struct FoundServer
{
    QUrl address;
    QStringList models;
};

/// Those of the candidates on this computer that answer as a model's server does. Nothing else is contacted.
QList<FoundServer> findLocalServers(const QList<QUrl> &candidates, Progress &progress);

} // namespace skillwright
