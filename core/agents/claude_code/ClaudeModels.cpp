#include "core/agents/claude_code/ClaudeModels.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright::claude_code {
namespace {

constexpr auto DefaultModel = "claude-opus-5-6"_L1;
constexpr auto LongWindowMark = "[1m]"_L1;
constexpr qint64 LongWindow = 1'000'000;
constexpr qint64 ShortWindow = 200'000;

struct Generation
{
    QLatin1StringView models; ///< Without `claude-`.
    bool takesSystemMessages;
    qint64 windowTokens;
    int charactersPerToken;
};

constexpr std::array Generations{
    Generation{"opus-5-6 sonnet-5-6 haiku-5-5 fable-5-2 opus-5-5 sonnet-5-5 opus-5 sonnet-5 fable-5 opus-4-8"_L1, true,
               LongWindow, 3},
    Generation{"opus-4-7"_L1, false, LongWindow, 3},
    Generation{"opus-4-6 sonnet-4-6 sonnet-4-5 haiku-4-5"_L1, false, ShortWindow, 4},
};

struct Alias
{
    QLatin1StringView name;
    QLatin1StringView model;
    QLatin1StringView variable; ///< Redefines it.
};

constexpr std::array Aliases{
    Alias{"opus"_L1, DefaultModel, "ANTHROPIC_DEFAULT_OPUS_MODEL"_L1},
    Alias{"best"_L1, DefaultModel, "ANTHROPIC_DEFAULT_OPUS_MODEL"_L1},
    Alias{"default"_L1, DefaultModel, "ANTHROPIC_DEFAULT_OPUS_MODEL"_L1},
    Alias{"sonnet"_L1, "claude-sonnet-5-6"_L1, "ANTHROPIC_DEFAULT_SONNET_MODEL"_L1},
    Alias{"opusplan"_L1, "claude-sonnet-5-6"_L1, "ANTHROPIC_DEFAULT_SONNET_MODEL"_L1},
    Alias{"haiku"_L1, "claude-haiku-5-5"_L1, "ANTHROPIC_DEFAULT_HAIKU_MODEL"_L1},
    Alias{"fable"_L1, "claude-fable-5-2"_L1, {}},
};

QStringList modelsOf(const Generation &generation)
{
    QStringList models = QString(generation.models).split(u' ');
    for (QString &model : models)
        model.prepend(u"claude-");
    return models;
}

QString withAliasResolved(const QString &model, const Environment &environment)
{
    const QString bare = QString(model).remove(LongWindowMark);
    const auto *const alias = std::ranges::find(Aliases, bare, &Alias::name);
    if (alias == Aliases.end())
        return model;
    const QString redefined = environment.variable(alias->variable);
    return (redefined.isEmpty() ? QString(alias->model) : redefined) + model.sliced(bare.size());
}

} // namespace

ModelTraits traitsOf(const QString &model, const Environment &environment)
{
    static const QRegularExpression date(uR"(-\d{8}\z)"_s);
    static const QRegularExpression olderFamily(uR"(claude-(3|(opus|sonnet|haiku)-4))"_s);
    QString name = withAliasResolved(model.trimmed().toLower(), environment);
    const bool asksForLongWindow = name.contains(LongWindowMark);
    name.remove(LongWindowMark).remove(date);

    const auto *generation =
        std::ranges::find_if(Generations, [&](const Generation &g) { return modelsOf(g).contains(name); });
    bool isRecorded = generation != Generations.end();
    if (!isRecorded)
        generation = name.contains(olderFamily) ? &Generations.back() : &Generations.front();
    qint64 window = generation->windowTokens;
    if (asksForLongWindow && window != LongWindow) {
        window = LongWindow;
        isRecorded = name == u"claude-sonnet-4-5" || name == u"claude-opus-4-6";
    }
    if (window == LongWindow && truthOf(environment.variable(u"CLAUDE_CODE_DISABLE_1M_CONTEXT"_s)).value_or(false)) {
        window = ShortWindow;
        isRecorded = name == DefaultModel;
    }
    return {generation->takesSystemMessages, window * generation->charactersPerToken, isRecorded};
}

TurnOption modelOption(const QString &configured)
{
    QStringList models;
    for (const Generation &generation : Generations)
        models += modelsOf(generation);
    models << u"claude-opus-4-6[1m]"_s << u"claude-sonnet-4-5[1m]"_s;
    for (const Alias &alias : Aliases)
        models += alias.name;
    return TurnOption::model(models, configured.isEmpty() ? QString(DefaultModel) : configured);
}

} // namespace skillwright::claude_code
