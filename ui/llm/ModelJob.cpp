#include "ui/llm/ModelJob.h"

#include "core/llm/PasteModel.h"
#include "core/llm/ProgramModel.h"

namespace skillwright {

ModelJob::ModelJob(const Route &route, const ModelAccess &access, const Environment &environment,
                   std::shared_ptr<Progress> progress, Work work, QObject *parent)
    : QThread(parent)
    , m_progress(std::move(progress))
    , m_work(std::move(work))
{
    switch (route.kind) {
    case Route::Kind::Program: m_model = std::make_unique<ProgramModel>(*route.agent, environment); break;
    case Route::Kind::Server: m_model = std::make_unique<ServerModel>(access); break;
    case Route::Kind::Paste:
        m_model = std::make_unique<PasteModel>([this](const QString &prompt, const QString &fault) {
            emit replyWanted(prompt, fault);
            return awaitResponse();
        });
    }
    if (!route.isApproved(environment)) {
        m_model->setApproval([this](const QString &outgoing) {
            emit approvalWanted(outgoing);
            return awaitResponse() ? Result<>(Done{}) : Error{ErrorCode::Cancelled, Tr::tr("Nothing was sent.")};
        });
    }
    connect(this, &QThread::finished, this, &QObject::deleteLater);
}

ModelJob::~ModelJob()
{
    if (isRunning())
        cancel();
    wait();
}

void ModelJob::respond(const QString &text)
{
    const std::scoped_lock lock(m_mutex);
    m_response = text;
    m_responded.notify_one();
}

void ModelJob::cancel()
{
    m_progress->cancel();
    respond({});
}

void ModelJob::run()
{
    m_work(*m_model, *m_progress);
}

Result<QString> ModelJob::awaitResponse()
{
    std::unique_lock lock(m_mutex);
    m_responded.wait(lock, [this] { return m_response || m_progress->isCancelled(); });
    const QString response = std::exchange(m_response, std::nullopt).value_or(QString());
    return m_progress->isCancelled() ? Result<QString>(Model::stopped()) : response;
}

} // namespace skillwright
