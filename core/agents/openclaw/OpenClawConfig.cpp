#include "core/agents/openclaw/OpenClawConfig.h"

#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/ConfigStack.h"
#include "core/agents/kit/Folders.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/Json5.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright::openclaw {
namespace {

constexpr auto IncludeKey = "$include"_L1;
constexpr int MaxIncludeDepth = 10;

/// Replaces each `$include` by its files, merged in order, with the keys beside it on top.
class Includer
{
public:
    Includer(Setup &setup, const Environment &environment, const QString &configFile)
        : m_setup(setup)
        , m_allowedFolders{folderOf(configFile)}
    {
        for (const QString &folder :
             environment.variable(u"OPENCLAW_INCLUDE_ROOTS"_s).split(QDir::listSeparator(), Qt::SkipEmptyParts))
            m_allowedFolders += environment.resolved(folder);
    }

    QJsonValue expanded(const QJsonValue &value, const QString &file, int depth)
    {
        if (!value.isObject())
            return value;
        QJsonObject own = value.toObject();
        const QStringList included = textsOf(own.take(IncludeKey));
        for (QJsonValueRef member : own)
            member = expanded(member, file, depth);
        QJsonValue merged;
        for (const QString &written : included)
            merged = mergedJson(merged, contentOf(pathIn(folderOf(file), written), file, depth + 1), ListMerge::Append);
        return included.isEmpty() || !own.isEmpty() ? mergedJson(merged, own, ListMerge::Append) : merged;
    }

private:
    QJsonValue contentOf(const QString &path, const QString &includer, int depth)
    {
        constexpr qsizetype maxFiles = 500;
        const bool isAllowed =
            std::ranges::any_of(m_allowedFolders, [&](const QString &folder) { return isWithin(path, folder); });
        if (m_setup.configError)
            return {};
        if (!isAllowed || !isTaken(path) || depth > MaxIncludeDepth || m_setup.configFiles.size() > maxFiles) {
            const Environment &environment = m_setup.environment;
            m_setup.faultyConfigFile = includer;
            m_setup.configError =
                Error{ErrorCode::Invalid,
                      Tr::tr("%1 includes %2, which is missing, lies outside its folder or leads in a circle.")
                          .arg(environment.displayed(includer), environment.displayed(path))};
            return {};
        }
        m_setup.configFiles += path;
        const JsonParse parse = parseJson5(readText(path));
        if (parse.failure)
            m_setup.noteFaultIn(Config::fromJson5(path, m_setup.environment));
        return expanded(parse.root.value, path, depth);
    }

    Setup &m_setup;
    QStringList m_allowedFolders;
};

/// None overrides one that is set already.
void addVariable(Environment &environment, const QString &name, const QString &value)
{
    if (environment.variable(name).trimmed().isEmpty() && !value.isEmpty())
        environment.variables.insert(name, value);
}

void addVariablesOfFile(Environment &environment, const QString &path)
{
    const QHash<QString, QString> variables = variablesInFile(path);
    for (const auto &[name, value] : variables.asKeyValueRange())
        addVariable(environment, name, value);
}

Environment withOwnHome(Environment environment)
{
    environment.home = expandedPath(u"${OPENCLAW_HOME:-~}"_s, environment);
    return environment;
}

QString stateFolderOf(const Environment &environment)
{
    const QString profile = environment.variable(u"OPENCLAW_PROFILE"_s).trimmed();
    const bool isNamed = isPortableFileName(profile) && profile.toLower() != u"default";
    const QString moved = expandedPath(u"${OPENCLAW_STATE_DIR}"_s, environment);
    return moved.isEmpty() ? environment.home + (isNamed ? u"/.openclaw-" + profile : u"/.openclaw"_s) : moved;
}

QString configFileOf(const Environment &environment, const QString &stateFolder)
{
    const QString moved = expandedPath(u"${OPENCLAW_CONFIG_PATH}"_s, environment);
    return moved.isEmpty() ? stateFolder + u"/openclaw.json" : moved;
}

QString defaultAgentAmong(const QJsonObject &agents, const QStringList &inOrder)
{
    for (const QString &id : agents.keys()) {
        if (agents[id][u"default"].toBool())
            return id;
    }
    if (agents.isEmpty() || agents.contains(u"main"))
        return u"main"_s;
    return agents.contains(inOrder.value(0)) ? inOrder.first() : agents.keys().first();
}

} // namespace

Installation::Installation(Setup &setup)
    : environment(withOwnHome(setup.environment))
    , stateFolder(stateFolderOf(environment))
    , config(Config::fromJson5(configFileOf(environment, stateFolder), setup.environment))
{
    setup.configFiles = {config.path()};
    setup.noteFaultIn(config);
    config.replaceContent(
        Includer(setup, environment, config.path()).expanded(config.value({}), config.path(), 0).toObject());

    addVariablesOfFile(environment, stateFolder + u"/.env");
    if (stateFolder == environment.home + u"/.openclaw")
        addVariablesOfFile(environment, environment.home + u"/.config/openclaw/gateway.env");
    for (const QJsonObject &block : {config.value(u"env.vars"_s).toObject(), config.value(u"env"_s).toObject()}) {
        for (const QString &name : block.keys())
            addVariable(environment, name, block[name].toString());
    }

    const QJsonObject agents = config.value(u"agents.entries"_s).toObject();
    const QString defaultId =
        defaultAgentAmong(agents, config.keysInOrder({u"agents"_s, u"entries"_s}).value_or(QStringList()));
    ids = agents.keys();
    id = environment.profile == u"default" && !agents.contains(environment.profile) ? defaultId : environment.profile;
    const QString common = config.text(u"agents.defaults.workspace"_s);
    if (const QString own = agents[id][u"workspace"].toString(); !own.isEmpty())
        workspace = resolved(own);
    else if (id != defaultId)
        workspace = common.isEmpty() ? stateFolder + u"/workspace-" + id : pathIn(resolved(common), id);
    else
        workspace = common.isEmpty() ? expandedPath(u"${OPENCLAW_WORKSPACE_DIR}"_s, environment) : resolved(common);
    if (workspace.isEmpty())
        workspace = stateFolder + u"/workspace";
    // The documentation gives every one of several agents a subfolder, where the recordings had only one agent.
    if (agents.size() > 1 && id == defaultId
        && isTaken(common.isEmpty() ? stateFolder + u"/workspace-" + id : pathIn(workspace, id))
        && !agents[id].toObject().contains(u"workspace"))
        setup.caveats += unrecordedCaveat(u"agents.entries"_s);
}

QJsonValue Installation::agentValue(const QString &key) const
{
    const QJsonValue own = valueAt(config.value(u"agents.entries"_s)[id], key.split(u'.'));
    return own.isUndefined() ? config.value(u"agents.defaults." + key) : own;
}

QString Installation::resolved(QString path) const
{
    static const QRegularExpression variable(uR"(\$\{([A-Z_][A-Z0-9_]*)\})"_s);
    for (const QRegularExpressionMatch &match : variable.globalMatch(QString(path)))
        path.replace(match.captured(), environment.variable(match.captured(1)));
    return environment.resolved(path);
}

std::pair<QString, QStringList> Installation::fileHolding(const QStringList &path) const
{
    const auto contentOf = [](const QString &file) { return parseJson5(readText(file)).root.value; };
    QString file = config.path();
    QJsonValue node = contentOf(file);
    qsizetype firstInFile = 0;
    qsizetype next = 0;
    for (int depth = 0; depth < MaxIncludeDepth && node.isObject();) {
        const QJsonObject object = node.toObject();
        const QStringList included = textsOf(object[IncludeKey]);
        if (next < path.size() && (included.isEmpty() || object.contains(path[next]))) {
            node = object[path[next++]];
            continue;
        }
        if (included.isEmpty())
            break;
        const QString folder = folderOf(file);
        file = pathIn(folder, included.last());
        for (const QString &written : included) {
            if (!valueAt(contentOf(pathIn(folder, written)), path.sliced(next)).isUndefined())
                file = pathIn(folder, written);
        }
        node = contentOf(file);
        firstInFile = next;
        ++depth;
    }
    return {file, path.sliced(firstInFile)};
}

bool Installation::allowsPlugin(const QString &plugin) const
{
    const QStringList allowed = textsOf(config.value(u"plugins.allow"_s));
    return config.value(u"plugins.enabled"_s).toBool(true)
           && config.value(u"plugins.entries"_s)[plugin][u"enabled"].toBool(true)
           && !textsOf(config.value(u"plugins.deny"_s)).contains(plugin)
           && (allowed.isEmpty() || allowed.contains(plugin));
}

} // namespace skillwright::openclaw
