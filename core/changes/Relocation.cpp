#include "core/changes/Relocation.h"

#include "core/base/Paths.h"
#include "core/checks/Fixes.h"
#include "core/files/Disk.h"

#include <QDir>

#include <algorithm>

namespace skillwright {

namespace {

/// What a link at `link` must hold to lead to `target`, relative if its model is.
QString linkText(const QString &link, const QString &target, const QString &model)
{
    return QDir::isRelativePath(model) ? QDir(realPathOf(folderOf(link))).relativeFilePath(realPathOf(target)) : target;
}

QString afterFirstFitting(const QString &path, const QList<Move> &moves)
{
    const auto fits = std::ranges::find_if(moves, [&](const Move &move) { return isWithin(path, move.from); });
    return fits == moves.end() ? path : afterMove(path, *fits);
}

} // namespace

Relocation::Relocation(const Inventory &inventory, Plan &plan)
    : m_inventory(inventory)
    , m_plan(plan)
    , m_configs(startConfigEdits(inventory.environment()))
{
}

QString Relocation::move(const QString &skillPath, const Move &move, bool takesSwitches)
{
    const QList<Move> moves = moveWithLinks(move, false);
    if (const QByteArray bytes = readFile(skillPath).valueOr({}); takesSwitches)
        followSwitches(skillPath, moves, {bytes, bytes});
    return afterMove(skillPath, move);
}

QString Relocation::followName(const QString &skillPath, const QByteArray &before, const QByteArray &after)
{
    const QString name = SkillText(skillPath, after).valueOf(Field::Name);
    if (name == SkillText(skillPath, before).valueOf(Field::Name))
        return skillPath;

    // Linked folders are one skill, so it is the real one that is renamed, where that is an agent's.
    const QString real = realPathOf(skillPath);
    const bool isLinked = linkTextOf(skillLocation(skillPath)) && m_inventory.locationOf(real) == skillLocation(real)
                          && !m_inventory.placesOf(real).isEmpty();
    const QString path = isLinked ? real : skillPath;
    const QString from = skillLocation(path);
    const QString to = folderOf(from) + u'/' + name + (ownsItsFolder(path) ? u"" : u".md");
    const bool hasFolderToRename = m_inventory.locationOf(path) == from && !m_inventory.placesOf(path).isEmpty()
                                   && isPortableFileName(name) && !name.startsWith(u'.') && to != from;
    const bool isFree = !isTaken(to) || stampOf(to) == stampOf(from);
    if (hasFolderToRename && !isFree)
        m_plan.notes += Tr::tr("Saved, but the folder keeps its old name. %1")
                            .arg(Tr::tr("Something called %1 is already there.").arg(fileNameOf(to)));
    const QList<Move> moves = hasFolderToRename && isFree ? moveWithLinks({from, to}, true) : QList<Move>();
    followSwitches(skillPath, moves, {before, after});
    return afterFirstFitting(skillPath, moves);
}

void Relocation::remove(const QString &skillPath)
{
    const QString location = m_inventory.locationOf(skillPath);
    const QString written = SkillText(skillPath, readFile(skillPath).valueOr({})).valueOf(Field::Name);
    const QString name = written.isEmpty() ? nameFromPath(skillPath) : written;
    const auto isRemovedToo = [&](const QString &link) {
        return std::ranges::any_of(std::as_const(m_plan.skills),
                                   [&](const QString &path) { return isWithin(path, link); });
    };
    // It is taken from one agent. Another that only had a link to it gets the files instead.
    for (const auto &[link, rest] : linksInto(location)) {
        const QList<Inventory::Place> places = m_inventory.placesOf(link);
        if (isRemovedToo(link) || places.isEmpty())
            continue;
        if (std::ranges::count(places, &m_inventory.setup(), &Inventory::Place::setup) > 0 && places.size() == 1) {
            m_plan += step::Remove{link, name};
            continue;
        }
        m_plan += step::Link{link, std::nullopt};
        m_plan += step::Put{link, realPathOf(location) + rest};
        m_plan.notes +=
            Tr::tr("%1 had a link to it, and now has a copy of its own.").arg(places.first().setup->agent->title);
    }
    m_plan += step::Remove{location, name};
}

Result<> Relocation::finish()
{
    return m_failure ? *m_failure : addConfigEdits(m_plan, m_configs, m_inventory.environment());
}

QList<std::pair<QString, QString>> Relocation::linksInto(const QString &location) const
{
    if (linkTextOf(location))
        return {};
    if (!m_links) {
        m_links.emplace();
        QSet<QString> seen;
        for (const QString &link : m_inventory.library().store().links()) {
            // Two roots may be one folder.
            const QString entry = realPathOf(folderOf(link)) + u'/' + fileNameOf(link);
            if (!seen.contains(entry))
                m_links->insert(realPathOf(link), link);
            seen += entry;
        }
    }
    const QString real = realPathOf(location);
    QList<std::pair<QString, QString>> links;
    for (auto link = m_links->lowerBound(real); link != m_links->end() && link.key().startsWith(real); ++link) {
        if (isWithin(link.key(), real) && !isWithin(realPathOf(folderOf(*link)), real))
            links.emplace_back(*link, link.key().sliced(real.size()));
    }
    return links;
}

QList<Move> Relocation::moveWithLinks(const Move &move, bool renamesLinks)
{
    QList<Move> moves;
    m_plan += step::Move{move.from, move.to};
    if (const std::optional<QString> text = linkTextOf(move.from);
        text && QDir::isRelativePath(*text) && folderOf(move.from) != folderOf(move.to))
        m_plan += step::Link{move.to,
                             linkText(move.to, QDir::cleanPath(realPathOf(folderOf(move.from)) + u'/' + *text), *text)};
    for (const auto &[link, rest] : linksInto(move.from)) {
        const QString renamed = folderOf(link) + u'/' + fileNameOf(move.to);
        const bool isRenamed =
            renamesLinks && rest.isEmpty() && fileNameOf(link) == fileNameOf(move.from) && !isTaken(renamed);
        m_plan += step::Link{isRenamed ? renamed : link,
                             linkText(link, move.to + rest, linkTextOf(link).value_or(QString()))};
        if (isRenamed) {
            m_plan += step::Link{link, std::nullopt};
            moves += Move{link, renamed};
        }
    }
    m_plan.aliases += moves;
    moves += move;
    if (!linkTextOf(move.from))
        moves += Move{realPathOf(move.from), realPathOf(move.to)};
    return moves;
}

void Relocation::followSwitches(const QString &skillPath, const QList<Move> &moves, const Texts &texts)
{
    const QString real = realPathOf(skillPath);
    QStringList paths{skillPath};
    for (const SkillFile *file : m_inventory.skillsNamed(SkillText(skillPath, texts.before).valueOf(Field::Name))) {
        if (file->realPath() == real && !paths.contains(file->path))
            paths += file->path;
    }

    const auto targetAt = [&](const Inventory::Place &place, const QString &path, const QString &target,
                              const QByteArray &bytes) {
        const std::shared_ptr<SkillFile> file = SkillFile::read(path, bytes, place.root->reader, {});
        file->linkTarget = target == path ? QString() : target;
        const auto isNamesake = [&](const SkillFile *other) {
            return other->realPath() != real
                   && std::ranges::count(m_inventory.placesOf(other->path), place.setup, &Inventory::Place::setup) > 0;
        };
        return SwitchTarget{
            {file}, place.root->owner, std::ranges::any_of(m_inventory.skillsNamed(file->name), isNamesake)};
    };
    QSet<const Setup *> done;
    for (const QString &path : std::as_const(paths)) {
        const QString moved = afterFirstFitting(path, moves);
        const QList<Inventory::Place> afterwards = m_inventory.placesOf(moved);
        for (const Inventory::Place &place : m_inventory.placesOf(path)) {
            const auto later = std::ranges::find(afterwards, place.setup, &Inventory::Place::setup);
            if (!place.setup->configSwitch || place.setup->configError || later == afterwards.end()
                || done.contains(place.setup))
                continue;
            done += place.setup;
            const Result<> followed =
                place.setup->configSwitch->follow(m_configs, targetAt(place, path, real, texts.before),
                                                  targetAt(*later, moved, afterFirstFitting(real, moves), texts.after));
            if (!followed)
                m_failure = followed.error();
        }
    }
}

} // namespace skillwright
