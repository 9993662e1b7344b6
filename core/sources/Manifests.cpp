#include "core/sources/Manifests.h"

#include "core/base/Paths.h"
#include "core/files/Json5.h"
#include "core/files/TextFile.h"
#include "core/sources/RelativePaths.h"
#include "core/sources/RepositoryPages.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace skillwright {
namespace {

/// People write these by hand, and leave a comma or a comment in them.
QJsonObject manifestAt(const SourceTree &tree, const QString &path)
{
    const JsonParse parse = parseJson5(TextFile(tree.read(path).valueOr({})).text());
    return parse.failure ? QJsonObject() : parse.root.value.toObject();
}

QJsonObject pluginManifestIn(const SourceTree &tree, const QString &folder)
{
    for (const QString &path : {u".claude-plugin/plugin.json"_s, u".codex-plugin/plugin.json"_s}) {
        if (QJsonObject manifest = manifestAt(tree, pathFrom(folder, path)); !manifest.isEmpty())
            return manifest;
    }
    const QJsonObject standard = manifestAt(tree, pathFrom(folder, u"plugin.json"_s));
    return standard[u"$schema"].toString().contains(u"agent-plugins.org") ? standard : QJsonObject();
}

/// `entry` is the marketplace's, if one lists it.
SourcePlugin pluginIn(const SourceTree &tree, const QString &folder, const QJsonObject &entry)
{
    const QJsonObject own =
        entry[u"strict"] == false && entry.contains(u"skills") ? QJsonObject() : pluginManifestIn(tree, folder);
    SourcePlugin plugin{entry[u"name"].toString(own[u"name"].toString()), folder};
    QStringList listed = entry[u"skills"].toVariant().toStringList();
    // Plugins that share the top of a repository each have only what they list.
    if (listed.isEmpty() || !folder.isEmpty())
        listed += u"skills"_s;
    for (const QString &path : listed + own[u"skills"].toVariant().toStringList()) {
        if (const std::optional<QString> real = tree.resolve(pathFrom(folder, path)))
            plugin.skillPaths += tree.isFile(*real) ? parentOf(*real) : *real;
    }
    if (plugin.skillPaths.isEmpty() && tree.resolve(pathFrom(folder, MainFileName)))
        plugin.skillPaths += folder;
    plugin.hasMoreThanSkills = own.contains(u"hooks") || own.contains(u"mcpServers") || entry.contains(u"mcpServers")
                               || tree.resolve(pathFrom(folder, u"hooks/hooks.json"_s))
                               || tree.resolve(pathFrom(folder, u".mcp.json"_s));
    return plugin;
}

/// A `command` is never run, and npm is not asked: those have no location.
Source remoteSourceOf(const QJsonValue &source)
{
    const QString kind = source[u"source"].toString();
    if (kind == u"archive")
        return {.location = Source::fromText(source[u"url"].toString()).location,
                .sha256 = source[u"sha256"].toString()};
    if (kind != u"github" && kind != u"url" && kind != u"git-subdir")
        return {};
    return {repositoryPage(source[u"repo"].toString(source[u"url"].toString()),
                           source[u"sha"].toString(source[u"ref"].toString()), source[u"path"].toString())};
}

void addMarketplace(const SourceTree &tree, const QJsonObject &marketplace, Manifests &manifests)
{
    manifests.publisher = marketplace[u"owner"][u"name"].toString(marketplace[u"interface"][u"displayName"].toString());
    for (const QJsonValue entry : marketplace[u"plugins"].toArray()) {
        const QJsonValue source = entry[u"source"];
        if (entry[u"policy"][u"installation"] == u"NOT_AVAILABLE"_s || entry[u"name"].toString().isEmpty())
            continue;
        if (!source.isString() && source[u"source"] != u"local"_s) {
            manifests.elsewhere += CatalogueEntry{.name = entry[u"name"].toString(),
                                                  .description = entry[u"description"].toString(),
                                                  .publisher = entry[u"author"][u"name"].toString(),
                                                  .source = remoteSourceOf(source),
                                                  .title = entry[u"displayName"].toString(),
                                                  .isPlugin = true};
            continue;
        }
        const QString path = source.toString(source[u"path"].toString());
        const QString base = path.startsWith(u'.') ? QString() : marketplace[u"metadata"][u"pluginRoot"].toString();
        if (const std::optional<QString> folder = tree.resolve(pathFrom(base, path)))
            manifests.plugins += pluginIn(tree, *folder, entry.toObject());
    }
}

} // namespace

Manifests Manifests::of(const SourceTree &tree)
{
    Manifests manifests;
    for (const QString &path : {u".claude-plugin/marketplace.json"_s, u".agents/plugins/marketplace.json"_s}) {
        if (const QJsonObject marketplace = manifestAt(tree, path); !manifests.speakForAll && !marketplace.isEmpty()) {
            addMarketplace(tree, marketplace, manifests);
            manifests.speakForAll = true;
        }
    }
    QSet<QString> known;
    for (const SourcePlugin &plugin : std::as_const(manifests.plugins))
        known += plugin.folder;
    for (const QString &path : tree.paths()) {
        if (fileNameOf(path) != u"plugin.json")
            continue;
        const QString parent = parentOf(path);
        const QString folder =
            parent.endsWith(u"-plugin") && fileNameOf(parent).startsWith(u'.') ? parentOf(parent) : parent;
        if (known.contains(folder) || pluginManifestIn(tree, folder).isEmpty())
            continue;
        known += folder;
        manifests.plugins += pluginIn(tree, folder, {});
        manifests.speakForAll = manifests.speakForAll || folder.isEmpty();
    }
    // A marketplace of one plugin often names its own repository as that plugin's source.
    manifests.elsewhere.removeIf([&](const CatalogueEntry &entry) {
        return std::ranges::count(manifests.plugins, entry.name, &SourcePlugin::name) > 0;
    });
    return manifests;
}

const SourcePlugin *Manifests::declaring(const QString &skillFolder) const
{
    const auto plugin = std::ranges::find_if(plugins, [&](const SourcePlugin &candidate) {
        return std::ranges::any_of(candidate.skillPaths, [&](const QString &path) {
            return path == skillFolder || path == parentOf(skillFolder)
                   || (!path.isEmpty() && isWithin(skillFolder, path));
        });
    });
    return plugin == plugins.end() ? nullptr : &*plugin;
}

} // namespace skillwright
