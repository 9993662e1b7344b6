#pragma once

#include "core/base/Environment.h"
#include "core/base/Result.h"

#include <QUrl>

namespace skillwright {

/// Where a model can be asked. The key itself is never part of this.
struct ModelSettings
{
    enum class KeySource { None, Variable, Keychain };

    QUrl address; ///< Of an OpenAI-compatible API, up to but without `/chat/completions`.
    QString model;
    KeySource keySource = KeySource::None;
    QString keyVariable{};
    QString workspace{}; ///< For a key of Anthropic's that belongs to no one workspace.

    /// Nothing until the user has set one up.
    static std::optional<ModelSettings> stored(const Environment &environment);
    Result<> store(const Environment &environment) const;
    static Result<> forget(const Environment &environment);

    bool isOnThisComputer() const;
    bool isAnthropic() const { return address.host() == u"api.anthropic.com"; }

    /// Refuses an address that is not one, and one that a key would travel to unencrypted.
    Result<> checkAddress() const;

    /// The same, and a model must be named.
    Result<> check() const;
};

struct ModelPreset
{
    QString title;
    QUrl address;
    QString keyVariable; ///< Empty for a server that needs no key.
};

QList<ModelPreset> modelPresets();

/// Where to look for a running server: at those of the presets that are on this computer, unless
/// `SKILLWRIGHT_LOCAL_SERVERS` names others.
QList<QUrl> localServerAddresses(const Environment &environment);

} // namespace skillwright
