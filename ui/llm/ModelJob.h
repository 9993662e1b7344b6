#pragma once

#include "core/llm/Route.h"
#include "core/llm/ServerModel.h"

#include <QThread>

#include <condition_variable>
#include <mutex>

namespace skillwright {

/// One piece of work with a model. It has a thread of its own, since it may wait for minutes, on a model or on the
/// person, and the window needs those of the pool. It deletes itself when it has finished.
class ModelJob : public QThread
{
    Q_OBJECT

public:
    using Work = std::function<void(Model &, Progress &)>;

    /// `access` is for a server.
    ModelJob(const Route &route, const ModelAccess &access, const Environment &environment,
             std::shared_ptr<Progress> progress, Work work, QObject *parent);
    ~ModelJob() override;
    Q_DISABLE_COPY_MOVE(ModelJob)

    /// Lets the work go on after either signal.
    void respond(const QString &text);
    void cancel();

signals:
    void approvalWanted(const QString &outgoing);
    void replyWanted(const QString &prompt, const QString &fault);

protected:
    void run() override;

private:
    Result<QString> awaitResponse();

    std::unique_ptr<Model> m_model;
    std::shared_ptr<Progress> m_progress;
    Work m_work;
    std::mutex m_mutex;
    std::condition_variable m_responded;
    std::optional<QString> m_response;
};

} // namespace skillwright
