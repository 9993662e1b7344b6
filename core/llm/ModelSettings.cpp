#include "core/llm/ModelSettings.h"

#include "core/base/Strings.h"
#include "core/files/Preferences.h"

#include <QHostAddress>
#include <QJsonObject>
#include <QRegularExpression>

namespace skillwright {
namespace {

constexpr auto PreferenceKey = "model"_L1;

const QStringList &keySourceIds()
{
    static const QStringList ids{u"none"_s, u"variable"_s, u"keychain"_s};
    return ids;
}

} // namespace

std::optional<ModelSettings> ModelSettings::stored(const Environment &environment)
{
    const QJsonValue entry = Preferences(environment).value(PreferenceKey);
    const qsizetype source = keySourceIds().indexOf(entry[u"keySource"].toString());
    if (source < 0)
        return std::nullopt;
    return ModelSettings{QUrl(entry[u"address"].toString()), entry[u"model"].toString(), KeySource(source),
                         entry[u"keyVariable"].toString(), entry[u"workspace"].toString()};
}

Result<> ModelSettings::store(const Environment &environment) const
{
    return Preferences(environment)
        .set(PreferenceKey,
             QJsonObject{{u"address"_s, address.toString()},
                         {u"model"_s, model},
                         {u"workspace"_s, workspace},
                         {u"keySource"_s, keySourceIds().at(qsizetype(keySource))},
                         {u"keyVariable"_s, keySource == KeySource::Variable ? keyVariable : QString()}});
}

Result<> ModelSettings::forget(const Environment &environment)
{
    return Preferences(environment).set(PreferenceKey, QJsonValue::Undefined);
}

bool ModelSettings::isOnThisComputer() const
{
    return address.host() == u"localhost" || QHostAddress(address.host()).isLoopback();
}

Result<> ModelSettings::check() const
{
    if (Result<> sound = checkAddress(); !sound || !model.isEmpty())
        return sound;
    return Error{ErrorCode::Invalid, Tr::tr("Name the model that is to be asked.")};
}

Result<> ModelSettings::checkAddress() const
{
    const auto invalid = [](const QString &message) { return Error{ErrorCode::Invalid, message}; };
    static const QRegularExpression variableName(u"^[A-Z_][A-Z0-9_]*$"_s);
    const bool isEncrypted = address.scheme() == u"https";
    if (address.host().isEmpty() || !(isEncrypted || address.scheme() == u"http"))
        return invalid(Tr::tr("The model's address must start with https:// or http://."));
    if (!address.userInfo().isEmpty() || address.hasQuery())
        return invalid(Tr::tr("The model's address must not hold a password or anything after a question mark."));
    if (keySource != KeySource::None && !isEncrypted && !isOnThisComputer())
        return invalid(Tr::tr("A key is sent to another computer only by https://."));
    // This also keeps a key that was pasted in the wrong place out of the settings.
    if (keySource == KeySource::Variable && !variableName.match(keyVariable).hasMatch())
        return invalid(Tr::tr("Give the variable's name in capitals, such as OPENAI_API_KEY, and not the key itself."));
    return Done{};
}

QList<ModelPreset> modelPresets()
{
    return {
        {u"Ollama"_s, QUrl(u"http://localhost:11434/v1"_s), {}},
        {u"LM Studio"_s, QUrl(u"http://localhost:1234/v1"_s), {}},
        {u"llama.cpp"_s, QUrl(u"http://localhost:8080/v1"_s), {}},
        {u"vLLM, Transformers"_s, QUrl(u"http://localhost:8000/v1"_s), {}},
        {u"OpenAI"_s, QUrl(u"https://api.openai.com/v1"_s), u"OPENAI_API_KEY"_s},
        {u"Anthropic"_s, QUrl(u"https://api.anthropic.com/v1"_s), u"ANTHROPIC_API_KEY"_s},
        {u"Google Gemini"_s, QUrl(u"https://generativelanguage.googleapis.com/v1beta/openai"_s), u"GEMINI_API_KEY"_s},
        {u"Mistral"_s, QUrl(u"https://api.mistral.ai/v1"_s), u"MISTRAL_API_KEY"_s},
        {u"OpenRouter"_s, QUrl(u"https://openrouter.ai/api/v1"_s), u"OPENROUTER_API_KEY"_s}};
}

QList<QUrl> localServerAddresses(const Environment &environment)
{
    if (const QString named = environment.variable(u"SKILLWRIGHT_LOCAL_SERVERS"_s); !named.isEmpty())
        return QUrl::fromStringList(splitAtCommas(named));
    QList<QUrl> addresses;
    for (const ModelPreset &preset : modelPresets()) {
        if (preset.keyVariable.isEmpty())
            addresses += preset.address;
    }
    return addresses;
}

} // namespace skillwright
