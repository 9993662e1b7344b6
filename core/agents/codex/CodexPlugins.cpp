#include "core/agents/codex/CodexPlugins.h"

#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Plugins.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QJsonDocument>
#include <QVersionNumber>

#include <algorithm>

namespace skillwright::codex {
namespace {

/// The first that is there counts, unless it is broken.
std::optional<QJsonObject> manifestIn(const QString &folder)
{
    for (const QString &maker : {u"codex"_s, u"claude"_s, u"cursor"_s}) {
        const QString path = folder + u"/." + maker + u"-plugin/plugin.json";
        if (stampOf(path).kind != FileKind::File)
            continue;
        const QJsonDocument manifest = QJsonDocument::fromJson(readFile(path).valueOr({}));
        return manifest.isObject() ? std::optional(manifest.object()) : std::nullopt;
    }
    return std::nullopt;
}

QString nameIn(const QJsonObject &manifest, const QString &otherwise)
{
    const QString name = manifest[u"name"].toString().trimmed();
    return name.isEmpty() ? otherwise : name;
}

bool isOlderVersion(const QString &left, const QString &right)
{
    if ((left == u"local") != (right == u"local"))
        return right == u"local";
    const QVersionNumber l = QVersionNumber::fromString(left);
    const QVersionNumber r = QVersionNumber::fromString(right);
    if (l.segmentCount() != 3 || r.segmentCount() != 3)
        return codePointLess(left, right);
    // A release comes after its previews.
    return std::tuple(l, !left.contains(u'-'), left) < std::tuple(r, !right.contains(u'-'), right);
}

QStringList skillFoldersOf(const QString &folder, const QJsonObject &manifest)
{
    QStringList paths;
    for (const QString &written : textsOf(manifest[u"skills"])) {
        if (written.startsWith(u"./"))
            paths += pathsInPlugin(folder, written);
    }
    if (paths.isEmpty())
        paths += folder + u"/skills";
    paths += folder + u"/.codex-plugin/migrated-command-skills";
    paths.removeIf(std::not_fn(isTaken));
    return paths;
}

class PrefixFinder
{
public:
    /// That of the nearest manifest in the folder or above it.
    QString above(const QString &folder)
    {
        if (const auto known = m_prefixes.constFind(folder); known != m_prefixes.constEnd())
            return *known;
        QString prefix;
        if (const std::optional<QJsonObject> manifest = manifestIn(folder))
            prefix = nameIn(*manifest, fileNameOf(folder));
        else if (folderOf(folder) != folder)
            prefix = above(folderOf(folder));
        m_prefixes.insert(folder, prefix);
        return prefix;
    }

private:
    QHash<QString, QString> m_prefixes;
};

} // namespace

QList<Plugin> pluginsOf(Setup &setup, ConfigStack &config, const QString &configFolder, const RootMaker &make)
{
    const bool areAllowed = config.flag(u"features.plugins"_s, true);
    const QJsonObject tables = config.value(u"plugins"_s).toObject();
    QList<Plugin> plugins;
    for (const QString &id : tables.keys()) {
        const QString name = id.section(u'@', 0, 0);
        const QString market = id.section(u'@', 1);
        Plugin plugin{id, configFolder + u"/plugins/cache/" + market, tables[id][u"enabled"].toBool(true), {}};
        const QStringList versions = isPortableFileName(name) && isPortableFileName(market)
                                         ? subfoldersOf(plugin.marketFolder + u'/' + name)
                                         : QStringList();
        if (versions.isEmpty())
            continue;
        const QString folder = plugin.marketFolder + u'/' + name + u'/' + std::ranges::max(versions, isOlderVersion);
        std::optional<QJsonObject> manifest = manifestIn(folder);
        if (const QJsonObject standard = jsonObjectAt(folder + u"/plugin.json");
            standard[u"$schema"].toString().contains(u"agent-plugins"))
            manifest = standard;

        QString whyIgnored;
        if (!plugin.isOn || !areAllowed)
            whyIgnored = pluginOffReason(name);
        else if (!manifest)
            whyIgnored = Tr::tr("The agent cannot read the file that describes its plugin");
        else
            setup.caveats += caveatsForHookFile(folder + u"/hooks/hooks.json", setup.environment)
                             + caveatsForSettings(*manifest, u"hooks"_s);
        const QString prefix = nameIn(manifest.value_or(QJsonObject()), name);
        if (prefix != name && whyIgnored.isEmpty())
            setup.caveats += unrecordedCaveat(setup.environment.displayed(folder));
        for (const QString &path : skillFoldersOf(folder, manifest.value_or(QJsonObject()))) {
            plugin.roots += make.plugin(name, path, whyIgnored);
            plugin.roots.last().prefix = prefix;
        }
        plugins += plugin;
    }
    return plugins;
}

void findPrefixes(std::vector<Skill> &skills, const Store &store)
{
    PrefixFinder finder;
    for (Skill &skill : skills) {
        const Store::Folder &folder = store.folders()[skill.root];
        if (folder.root.owner == Owner::Plugin)
            continue;
        // The scan has listed every folder below the root, which spares most skills the search.
        const bool needsSearch =
            !skill.file->linkTarget.isEmpty() || std::ranges::any_of(folder.pluginFolders, [&](const QString &plugin) {
                return isWithin(skill.path(), plugin);
            });
        skill.prefix = finder.above(needsSearch ? folderOf(skill.file->realPath()) : folder.root.path);
    }
}

} // namespace skillwright::codex
