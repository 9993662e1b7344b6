#include "app/cli/Models.h"

#include "app/cli/Estimates.h"
#include "core/llm/Keys.h"
#include "core/llm/PasteModel.h"
#include "core/llm/ProgramModel.h"
#include "core/llm/Route.h"

#include <QEventLoop>

namespace skillwright::cli {
namespace {

/// An agent's program is never started unless the call or the window has named it.
Route routeFor(const Call &call)
{
    const QString via = call.option(u"via"_s);
    if (const Agent *const agent = agentWithId(via))
        return {Route::Kind::Program, agent};
    if (via == u"paste" || call.isSet(u"reply"_s))
        return {Route::Kind::Paste};
    const bool namesServer = !via.isEmpty() || call.isSet(u"address"_s) || call.isSet(u"model-name"_s);
    return (namesServer ? std::nullopt : Route::chosen(call.setup.environment)).value_or(Route{Route::Kind::Server});
}

Reply byCopyAndPaste(const Call &call, const std::function<Reply(Model &)> &work)
{
    QStringList files = call.options(u"reply"_s);
    std::optional<Reply> request;
    PasteModel model([&](const QString &prompt, const QString &fault) -> Result<QString> {
        if (files.isEmpty()) {
            request.emplace(QJsonObject{{u"prompt"_s, prompt}}, prompt);
            request->error = (fault + u' '
                              + Tr::tr("Send this prompt in a new chat, save the answer in a file, and repeat the "
                                       "command with one more --reply FILE."))
                                 .trimmed();
            return Model::stopped();
        }
        return call.textIn(files.takeFirst());
    });
    const Reply reply = work(model);
    return request.value_or(reply);
}

} // namespace

QList<QCommandLineOption> serverOptions()
{
    return {{u"address"_s, Tr::tr("An OpenAI-compatible API, in place of the one that is set up."), u"URL"_s},
            {u"key-variable"_s, Tr::tr("The variable that holds the key."), u"NAME"_s},
            {u"workspace-id"_s, Tr::tr("For a key of Anthropic's that belongs to no one workspace."), u"ID"_s}};
}

QList<QCommandLineOption> modelOptions()
{
    return QList<QCommandLineOption>{
               {u"via"_s, Tr::tr("How to reach a model: %1.").arg(anyOf(routeChoices().value(u"via"_s))), u"ROUTE"_s},
               {u"reply"_s, Tr::tr("A chat's answer to the prompt that --via paste printed."), u"FILE"_s},
               {u"model-name"_s, Tr::tr("The model to ask at the server."), u"NAME"_s}}
           + serverOptions();
}

QHash<QString, QStringList> routeChoices()
{
    QStringList routes;
    for (const Agent *agent : allAgents()) {
        if (agent->program)
            routes += agent->id;
    }
    return {{u"via"_s, routes << u"paste"_s << u"server"_s}};
}

Result<ModelAccess> serverFor(const Call &call)
{
    std::optional<ModelSettings> settings = ModelSettings::stored(call.setup.environment);
    // The stored key belongs to the stored address.
    if (call.isSet(u"address"_s))
        settings = ModelSettings{QUrl(call.option(u"address"_s)), {}};
    if (!settings)
        return Error{ErrorCode::NotFound, Tr::tr("No model is set up. Choose one in the window, or give --via, or "
                                                 "--address and --model-name.")};
    if (call.isSet(u"model-name"_s))
        settings->model = call.option(u"model-name"_s);
    if (call.isSet(u"workspace-id"_s))
        settings->workspace = call.option(u"workspace-id"_s);
    if (call.isSet(u"key-variable"_s)) {
        settings->keySource = ModelSettings::KeySource::Variable;
        settings->keyVariable = call.option(u"key-variable"_s);
    }

    std::optional<Result<ModelAccess>> access;
    QEventLoop loop;
    unlockModel(*settings, call.setup.environment, &loop, [&](const Result<ModelAccess> &unlocked) {
        access = unlocked;
        loop.quit();
    });
    if (!access)
        loop.exec();
    return *access;
}

Reply withModel(const Call &call, const std::function<Reply(Model &)> &work)
{
    Route route = routeFor(call);
    if (route.kind == Route::Kind::Paste)
        return byCopyAndPaste(call, work);
    std::unique_ptr<Model> model;
    if (route.kind == Route::Kind::Program) {
        model = std::make_unique<ProgramModel>(*route.agent, call.setup.environment);
    } else {
        const Result<ModelAccess> access = serverFor(call);
        if (const Result<> sound = access ? access->settings.check() : access.error(); !sound)
            return sound.error();
        route.server = access->settings;
        model = std::make_unique<ServerModel>(*access);
    }
    model->setApproval([&](const QString &) {
        call.remark(route.disclosure());
        return Done{};
    });
    return work(*model);
}

Reply onTestBed(const Call &call, Asks asks, Reply (*work)(const Call &, const TestBed &))
{
    const Result<Request> request = call.request({});
    const Result<Library> library = request ? call.library() : request.error();
    if (!library)
        return library.error();
    TestBed bed{call.setup,
                *library,
                request->options,
                nullptr,
                indexingFor(call, Patience::Endless),
                call.isSet(u"strict"_s),
                !call.isSet(u"unchecked"_s)};
    if (asks == Asks::OnRequest && !call.isSet(u"ask-model"_s) && !call.isSet(u"via"_s) && !call.isSet(u"reply"_s))
        return work(call, bed);
    return withModel(call, [&](Model &model) {
        bed.model = &model;
        return work(call, bed);
    });
}

} // namespace skillwright::cli
