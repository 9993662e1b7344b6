#include "core/agents/claude_code/ClaudePlugins.h"

#include "core/agents/claude_code/ClaudeReader.h"
#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/Plugins.h"
#include "core/base/Parallel.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QDir>
#include <QJsonArray>
#include <QStringBuilder>

namespace skillwright::claude_code {
namespace {

constexpr auto ManifestFile = "/.claude-plugin/plugin.json"_L1;

class PluginFinder
{
public:
    PluginFinder(Setup &setup, const ConfigStack &config, const QString &configFolder)
        : m_setup(setup)
        , m_config(config)
        , m_switches(config.value(u"enabledPlugins"_s).toObject())
        , m_store(configFolder + u"/plugins")
    {
    }

    QList<Plugin> plugins;

    void addInstalled()
    {
        const QString recordFile = m_store + u"/installed_plugins.json";
        const QString marketFile = m_store + u"/known_marketplaces.json";
        const QJsonObject records = jsonObjectAt(recordFile).value(u"plugins").toObject();
        const QJsonObject markets = jsonObjectAt(marketFile);
        m_setup.configFiles << recordFile << marketFile;
        QStringList ids = m_config.keysInOrder({u"enabledPlugins"_s}) + records.keys();
        ids.removeDuplicates();
        for (const QString &id : std::as_const(ids)) {
            const bool isOn = m_switches.value(id).toBool() || m_switches.value(id).isArray();
            if (const QJsonObject record = recordAmong(records[id]); !record.isEmpty())
                addInstalled(id, isOn, record, markets[id.section(u'@', 1)].toObject());
            else if (isOn && !id.endsWith(u"@skills-dir"))
                noteNotInstalled(id);
        }
    }

    void addThoseAmongSkills(const Root &root, const std::function<bool()> &isTrusted)
    {
        const std::vector<FolderEntry> entries = entriesOf(root.path);
        const std::vector<FileKind> manifests = mappedInParallel(entries, [&](const FolderEntry &entry) {
            return stampOf(root.path % u'/' % entry.name % ManifestFile).kind;
        });
        QStringList names;
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (manifests[i] == FileKind::File)
                names += entries[i].name;
        }
        std::ranges::sort(names, codePointLess);
        for (const QString &name : std::as_const(names)) {
            const QString folder = root.path + u'/' + name;
            const QJsonObject manifest = jsonObjectAt(folder + ManifestFile);
            const QString prefix = manifest[u"name"].toString(name);
            const QString id = prefix + u"@skills-dir";
            Plugin plugin{id, prefix, folder, m_switches.value(id).toBool(true), root.whyIgnored};
            if (root.owner == Owner::Project)
                plugin.trust = isTrusted() ? Trust::Given : Trust::Missing;
            add(plugin, manifest, {}, false);
        }
    }

private:
    void noteNotInstalled(const QString &id)
    {
        m_setup.caveats +=
            Tr::tr("The plugin %1 is on but not installed. The agent may fetch it when it starts.").arg(inQuotes(id));
    }

    /// Of several installations, that for this project, or else the user's.
    QJsonObject recordAmong(const QJsonValue &records) const
    {
        QJsonObject best = records.toObject();
        for (const QJsonValue record : records.toArray()) {
            if (QDir::fromNativeSeparators(record[u"projectPath"].toString()) == m_setup.environment.project)
                return record.toObject();
            if (best.isEmpty() || record[u"scope"] == u"user"_s)
                best = record.toObject();
        }
        return best;
    }

    QJsonObject catalogueEntry(const QString &location, const QString &name)
    {
        if (!m_catalogues.contains(location))
            m_catalogues[location] =
                jsonObjectAt(location + u"/.claude-plugin/marketplace.json").value(u"plugins").toArray();
        for (const QJsonValue entry : std::as_const(m_catalogues[location])) {
            if (entry[u"name"] == name)
                return entry.toObject();
        }
        return {};
    }

    void addInstalled(const QString &id, bool isOn, const QJsonObject &record, const QJsonObject &market)
    {
        const auto folderAt = [&](const QJsonValue &path) {
            return path.toString().isEmpty() ? QString() : m_setup.environment.resolved(path.toString());
        };
        const QString name = id.section(u'@', 0, 0);
        const QString location = folderAt(market[u"installLocation"]);
        const bool hasMarket = !location.isEmpty() && isTaken(location);
        QJsonObject entry = record[u"entryDeclarations"].toObject();
        if (!record.contains(u"entryDeclarations") && hasMarket)
            entry = catalogueEntry(location, name);
        else if (entry.contains(u"relativeSource") || !hasMarket)
            entry.insert(u"source", entry.value(u"relativeSource"));
        else
            entry.insert(u"source", catalogueEntry(location, name).value(u"source"));

        QString folder = folderAt(record[u"installPath"]);
        if (hasMarket && market[u"source"][u"source"] == u"directory"_s)
            folder = pathsInPlugin(location, entry.value(u"source")).value(0, folder);
        if (folder.isEmpty())
            return;
        if (isOn && hasMarket && !isTaken(folder))
            noteNotInstalled(id);
        const QJsonObject manifest = jsonObjectAt(folder + ManifestFile);
        add({id, manifest[u"name"].toString(name), folder, isOn,
             hasMarket ? QString() : Tr::tr("The marketplace that its plugin came from is gone")},
            manifest, entry, true);
    }

    void add(Plugin plugin, const QJsonObject &manifest, const QJsonObject &entry, bool mayBeOneSkill)
    {
        const auto declared = [&](QStringView key) {
            return pathsInPlugin(plugin.folder, manifest[key]) + pathsInPlugin(plugin.folder, entry[key]);
        };
        const bool picksSkills =
            entry.contains(u"skills") && pathsInPlugin(plugin.folder, entry[u"source"]) == QStringList{plugin.folder};
        plugin.skills = picksSkills ? pathsInPlugin(plugin.folder, entry[u"skills"])
                                    : QStringList{plugin.folder + u"/skills"} + declared(u"skills");
        plugin.commands = manifest.contains(u"commands") || entry.contains(u"commands")
                              ? declared(u"commands")
                              : QStringList{plugin.folder + u"/commands"};
        for (QStringList *paths : {&plugin.skills, &plugin.commands}) {
            paths->removeDuplicates();
            paths->removeIf(std::not_fn(isTaken));
        }
        if (plugin.skills.isEmpty() && mayBeOneSkill && isTaken(mainFileIn(plugin.folder)))
            plugin.skills += plugin.folder;
        if (!plugin.isOn)
            plugin.whyIgnored = pluginOffReason(plugin.prefix);
        if (plugin.whyIgnored.isEmpty() && plugin.trust != Trust::Missing) {
            const bool isUnrecorded = manifest[u"commands"].isObject() || (picksSkills && !plugin.commands.isEmpty())
                                      || (manifest.isEmpty() && isTaken(plugin.folder + ManifestFile))
                                      || isTaken(plugin.folder + u"/settings.json")
                                      || isTaken(plugin.folder + u"/output-styles");
            if (isUnrecorded)
                m_setup.caveats += unrecordedCaveat(m_setup.environment.displayed(plugin.folder));
            noteHooks(plugin, manifest[u"hooks"], entry[u"hooks"]);
        }
        plugins += plugin;
    }

    void noteHooks(const Plugin &plugin, const QJsonValue &inManifest, const QJsonValue &inEntry)
    {
        if (m_config.value(u"disableAllHooks"_s).toBool())
            return;
        QList<QJsonValue> sources{inManifest, inEntry};
        for (const QString &file :
             pathsInPlugin(plugin.folder, inManifest) + QStringList{plugin.folder + u"/hooks/hooks.json"})
            sources += jsonObjectAt(file);
        for (const QJsonValue &hooks : std::as_const(sources))
            m_setup.caveats += caveatsForHooks(hooks[u"hooks"].isObject() ? hooks[u"hooks"] : hooks,
                                               Tr::tr("The plugin %1").arg(inQuotes(plugin.prefix)));
    }

    Setup &m_setup;
    const ConfigStack &m_config;
    QJsonObject m_switches;
    QString m_store;
    QHash<QString, QJsonArray> m_catalogues;
};

Root rootIn(const Plugin &plugin, const QString &path, const Layout &layout)
{
    Root root = RootMaker{layout, readInPlugin}.plugin(plugin.prefix, path, plugin.whyIgnored);
    root.prefix = plugin.prefix;
    root.trust = plugin.trust;
    return root;
}

} // namespace

QList<Plugin> pluginsOf(Setup &setup, const ConfigStack &config, const QString &configFolder, const QString &recordFile,
                        const QList<Root> &roots)
{
    // The record is large, and is read only for a project that has a plugin of its own.
    std::optional<bool> isTrusted;
    const auto askTrust = [&] {
        if (!isTrusted) {
            const QJsonValue projects = jsonObjectAt(recordFile).value(u"projects");
            isTrusted =
                std::ranges::any_of(foldersUpToRepository(setup.environment, Ascent::None), [&](const QString &folder) {
                    return projects[folder][u"hasTrustDialogAccepted"].toBool();
                });
        }
        return *isTrusted;
    };
    PluginFinder finder(setup, config, configFolder);
    finder.addInstalled();
    for (const Root &root : roots) {
        if (setup.depth == Setup::Depth::Whole && (root.tier == u"user" || root.tier == u"project"))
            finder.addThoseAmongSkills(root, askTrust);
    }
    return finder.plugins;
}

QList<Root> commandRootsOf(const Plugin &plugin)
{
    QList<Root> roots;
    for (const QString &path : plugin.commands) {
        const bool isFile = stampOf(path).kind == FileKind::File;
        roots += rootIn(plugin, isFile ? folderOf(path) : path,
                        {.depth = 0, .flatDepth = isFile ? 1 : 16, .flatNeedsHeader = false, .dotFolders = true});
    }
    return withoutRepeats(roots);
}

QList<Root> skillRootsOf(const Plugin &plugin)
{
    QList<Root> roots;
    for (const QString &path : plugin.skills)
        roots += rootIn(plugin, ownsItsFolder(path) ? folderOf(path) : path,
                        {.rootItself = path != plugin.folder + u"/skills", .dotFolders = true, .nodeModules = true});
    return roots;
}

QString qualifiedNameOf(const Skill &skill, const Root &root)
{
    static const QRegularExpression unusual(u"[^A-Za-z0-9_-]"_s);
    if (!ownsItsFolder(skill.path()))
        return skill.prefix + u':' + skill.path().sliced(root.path.size() + 1).chopped(3).replace(u'/', u':');
    const QString label = folderOf(skill.path()) == root.path ? skill.fields().text(Field::Label) : QString();
    return skill.prefix + u':' + QString(label.isEmpty() ? skill.file->name : label).replace(unusual, u"-"_s);
}

} // namespace skillwright::claude_code
