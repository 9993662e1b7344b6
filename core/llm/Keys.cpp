#include "core/llm/Keys.h"

#include "core/remote/Download.h"

#include <QOperatingSystemVersion>

#include <qt6keychain/keychain.h>

namespace skillwright {
namespace {

/// A job deletes itself when it has finished.
template <typename Job>
Job *keychainJob(const ModelSettings &settings)
{
    auto *const job = new Job(u"Skillwright"_s);
    const QString address = settings.address.adjusted(QUrl::RemovePath).toString();
    // Windows files a credential by its key alone, among those of all other programs.
    const bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    job->setKey(isWindows ? job->service() + u' ' + address : address);
    return job;
}

Error keychainFailure(const QKeychain::Job &job)
{
    if (job.error() == QKeychain::EntryNotFound)
        return {ErrorCode::NotFound, Tr::tr("The keychain has no key for this address. Set the model up again.")};
    return {ErrorCode::Refused,
            Tr::tr("The system's keychain is locked or missing. Unlock it, or keep the key in a variable.")};
}

} // namespace

ModelAccess accessWithKey(const ModelSettings &settings, const QString &key, const Environment &environment)
{
    return {settings, key.trimmed(),
            settings.isOnThisComputer() ? QNetworkProxy::NoProxy : proxyFor(settings.address, environment)};
}

void unlockModel(const ModelSettings &settings, const Environment &environment, QObject *context,
                 const std::function<void(const Result<ModelAccess> &)> &then)
{
    if (const Result<> sound = settings.checkAddress(); !sound) {
        then(sound.error());
        return;
    }
    const auto withKey = [settings, environment](const QString &key) {
        return accessWithKey(settings, key, environment);
    };
    switch (settings.keySource) {
    case ModelSettings::KeySource::None: then(withKey({})); break;
    case ModelSettings::KeySource::Variable:
        if (const QString key = environment.variable(settings.keyVariable); !key.isEmpty())
            then(withKey(key));
        else
            then(Error{ErrorCode::NotFound,
                       Tr::tr("The variable %1, which should hold the key, is not set.").arg(settings.keyVariable)});
        break;
    case ModelSettings::KeySource::Keychain:
        auto *const job = keychainJob<QKeychain::ReadPasswordJob>(settings);
        QObject::connect(job, &QKeychain::Job::finished, context, [job, then, withKey] {
            then(job->error() == QKeychain::NoError ? Result<ModelAccess>(withKey(job->textData()))
                                                    : keychainFailure(*job));
        });
        job->start();
    }
}

void storeKey(const ModelSettings &settings, const QString &key, QObject *context,
              const std::function<void(const Result<> &)> &then)
{
    auto *const job = keychainJob<QKeychain::WritePasswordJob>(settings);
    job->setTextData(key);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, then] {
        then(job->error() == QKeychain::NoError ? Result<>(Done{}) : keychainFailure(*job));
    });
    job->start();
}

void forgetKey(const ModelSettings &settings)
{
    if (settings.keySource == ModelSettings::KeySource::Keychain)
        keychainJob<QKeychain::DeletePasswordJob>(settings)->start();
}

} // namespace skillwright
