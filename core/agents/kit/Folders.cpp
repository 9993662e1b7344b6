#include "core/agents/kit/Folders.h"

#include "core/base/Platform.h"
#include "core/base/Strings.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

bool hasWildcard(const QString &text)
{
    return text.contains(u'*') || text.contains(u'?');
}

/// `visits` bounds the walk that `**` would make through a huge project.
void addMatches(const QString &folder, const QStringList &parts, int &visits, QStringList &found)
{
    constexpr int maxVisits = 5000;
    if (parts.isEmpty()) {
        found += folder;
        return;
    }
    if (!hasWildcard(parts.first()) || parts.first() == u"**")
        addMatches(parts.first() == u"**" ? folder : pathIn(folder, parts.first()), parts.sliced(1), visits, found);
    if (!hasWildcard(parts.first()) || ++visits > maxVisits)
        return;
    std::vector<FolderEntry> entries = entriesOf(folder);
    std::ranges::sort(entries, codePointLess, &FolderEntry::name);
    const QRegularExpression name = QRegularExpression::fromWildcard(parts.first(), Qt::CaseSensitive);
    for (const FolderEntry &entry : entries) {
        if (parts.first() != u"**" && entry.name.contains(name))
            addMatches(pathIn(folder, entry.name), parts.sliced(1), visits, found);
        else if (parts.first() == u"**" && entry.kind == FileKind::Folder && !entry.isLink)
            addMatches(pathIn(folder, entry.name), parts, visits, found);
    }
}

} // namespace

Root RootMaker::user(const QString &path) const
{
    return {u"user"_s, Tr::tr("My skills"), path, layout, reader, Owner::User};
}

Root RootMaker::shared(const QString &path) const
{
    return {u"shared"_s, Tr::tr("Shared with other agents"), path, layout, reader, Owner::User};
}

Root RootMaker::project(const QString &path, Trust trust) const
{
    Root root{u"project"_s, Tr::tr("This project"), path, layout, reader, Owner::Project};
    root.trust = trust;
    return root;
}

Root RootMaker::custom(const QString &path, const Environment &environment) const
{
    return {u"custom"_s, environment.displayed(path), path, layout, reader, Owner::User};
}

Root RootMaker::system(const QString &path) const
{
    return {u"system"_s, Tr::tr("This computer"), path, layout, reader, Owner::System};
}

Root RootMaker::synced(const QString &path) const
{
    return {u"synced"_s, Tr::tr("From your claude.ai account"), path, layout, reader, Owner::System};
}

Root RootMaker::commands(const QString &path, Owner owner) const
{
    return {u"commands"_s, Tr::tr("Command files"), path, layout, reader, owner};
}

Root RootMaker::plugin(const QString &name, const QString &path, const QString &whyIgnored) const
{
    Root root{u"plugin"_s, Tr::tr("Plugin: %1").arg(name.left(60).simplified()), path, layout, reader, Owner::Plugin};
    root.whyIgnored = whyIgnored;
    return root;
}

QList<Root> withoutRepeats(const QList<Root> &roots)
{
    QSet<QString> usersOwn;
    for (const Root &root : roots) {
        if (root.tier == u"user" || root.tier == u"shared")
            usersOwn += root.path;
    }
    QList<Root> kept;
    for (const Root &root : roots) {
        if (!(root.owner == Owner::Project && usersOwn.contains(root.path))
            && std::ranges::count(kept, root.path, &Root::path) == 0)
            kept += root;
    }
    return kept;
}

QString expandedPath(const QString &pattern, const Environment &environment)
{
    if (!pattern.startsWith(u"${"))
        return environment.resolved(pattern);
    const qsizetype end = pattern.indexOf(u'}');
    const QString inside = pattern.sliced(2, end - 2);
    QString start = environment.variable(inside.section(u":-"_s, 0, 0)).trimmed();
    if (start.isEmpty())
        start = inside.section(u":-"_s, 1);
    return start.isEmpty() ? QString() : environment.resolved(start + pattern.sliced(end + 1));
}

QString systemFolder(const Environment &environment, const QString &onLinux, const QString &onMacOS,
                     const QString &onWindows)
{
    switch (environment.system) {
    case OperatingSystem::Linux: return environment.systemRoot + onLinux;
    case OperatingSystem::MacOS: return environment.systemRoot + onMacOS;
    case OperatingSystem::Windows: return environment.systemRoot + expandedPath(onWindows, environment);
    }
    Q_UNREACHABLE();
}

QStringList foldersUpToRepository(const Environment &environment, Ascent withoutRepository)
{
    const QStringList folders = environment.projectAndParents();
    qsizetype last = withoutRepository == Ascent::None ? 0 : -1;
    if (const std::optional<QString> repository = environment.repositoryRoot())
        last = folders.indexOf(*repository);
    else if (withoutRepository == Ascent::ToHome)
        last = folders.indexOf(environment.home);
    return last < 0 ? folders : folders.first(last + 1);
}

QString pathIn(const QString &folder, const QString &name)
{
    return QDir::cleanPath(QDir(folder).filePath(name));
}

QStringList foldersMatching(const QString &pattern)
{
    if (!hasWildcard(pattern))
        return pattern.isEmpty() ? QStringList() : QStringList{pattern};
    const QStringList parts = pattern.split(u'/');
    const qsizetype fixed = std::ranges::find_if(parts, hasWildcard) - parts.begin();
    QStringList found;
    int visits = 0;
    addMatches(parts.first(fixed).join(u'/') + u'/', parts.sliced(fixed), visits, found);
    return found;
}

QStringList filesMatching(const QString &pattern)
{
    QStringList paths = foldersMatching(pattern);
    paths.removeIf([](const QString &path) { return stampOf(path).kind != FileKind::File; });
    return paths;
}

QStringList subfoldersOf(const QString &folder)
{
    QStringList names;
    for (const FolderEntry &entry : entriesOf(folder)) {
        if (entry.kind == FileKind::Folder)
            names += entry.name;
    }
    std::ranges::sort(names, codePointLess);
    return names;
}

} // namespace skillwright
