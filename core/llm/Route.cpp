#include "core/llm/Route.h"

#include "core/files/Preferences.h"
#include "core/llm/ProgramModel.h"

#include <QJsonArray>

namespace skillwright {
namespace {

constexpr auto RoutePreference = "modelRoute"_L1;
constexpr auto ApprovalsPreference = "approvedModels"_L1;

QString destinationOf(const Route &route)
{
    return route.kind == Route::Kind::Server ? route.server.address.toString() : route.id();
}

} // namespace

QList<Route> Route::available(const Environment &environment)
{
    QList<Route> routes;
    for (const Agent *agent : allAgents()) {
        if (agent->program && !ProgramModel::pathOf(*agent, environment).isEmpty())
            routes += Route{Kind::Program, agent};
    }
    routes += Route{Kind::Paste};
    if (const std::optional<ModelSettings> server = ModelSettings::stored(environment))
        routes += Route{Kind::Server, nullptr, *server};
    return routes;
}

QString Route::chosenId(const Environment &environment)
{
    return Preferences(environment).value(RoutePreference).toString(u"server"_s);
}

std::optional<Route> Route::chosen(const Environment &environment)
{
    const QList<Route> routes = available(environment);
    const auto found = std::ranges::find(routes, chosenId(environment), &Route::id);
    return found == routes.end() ? std::nullopt : std::optional(*found);
}

Route Route::preferred(const Environment &environment)
{
    const std::optional<Route> route = chosen(environment);
    return route ? *route : available(environment).first();
}

Result<> Route::prefer(const Environment &environment) const
{
    return Preferences(environment).set(RoutePreference, id());
}

QString Route::id() const
{
    if (kind == Kind::Program)
        return agent->id;
    return kind == Kind::Paste ? u"paste"_s : u"server"_s;
}

QString Route::title() const
{
    if (kind == Kind::Program)
        return agent->title;
    return kind == Kind::Paste ? Tr::tr("Any chat, by copy and paste")
                               : Tr::tr("%1 at %2").arg(server.model.left(40), server.address.host());
}

QString Route::disclosure() const
{
    switch (kind) {
    case Kind::Program:
        return Tr::tr("Skillwright starts your %1, which sends this to its model and counts it against your plan. "
                      "When it chooses a skill, it adds your saved skills' descriptions and its instruction files, as "
                      "in any conversation. No tool is run.")
            .arg(agent->title);
    case Kind::Paste: return Tr::tr("Skillwright sends nothing. The prompt goes only where you paste it.");
    case Kind::Server:
        return Tr::tr("This goes to %1 at %2, with your skills and workspace files where the question needs them. No "
                      "tool is run.")
            .arg(server.model, server.address.toString());
    }
    Q_UNREACHABLE();
}

bool Route::isApproved(const Environment &environment) const
{
    // A prompt to copy is always shown.
    return kind == Kind::Paste
           || Preferences(environment).value(ApprovalsPreference).toArray().contains(destinationOf(*this));
}

Result<> Route::approve(const Environment &environment) const
{
    const Preferences preferences(environment);
    return preferences.set(ApprovalsPreference, preferences.value(ApprovalsPreference).toArray()
                                                    << destinationOf(*this));
}

} // namespace skillwright
