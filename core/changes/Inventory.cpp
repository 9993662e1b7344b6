#include "core/changes/Inventory.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <algorithm>

namespace skillwright {

namespace {

struct NameIndex
{
    QMultiHash<QString, const SkillFile *> files;
};

NameIndex indexByName(const Store &store)
{
    NameIndex index;
    for (const Store::Folder &folder : store.folders()) {
        for (const Store::Entry &entry : folder.skills) {
            const SkillFile *const file = entry.file.get();
            QStringList names{file->name, file->headerName, fileNameOf(skillLocation(file->path))};
            names.removeDuplicates();
            names.removeAll(QString());
            for (const QString &name : std::as_const(names))
                index.files.insert(name, file);
        }
    }
    return index;
}

} // namespace

Inventory::Inventory(const Choice &choice, std::shared_ptr<const Library> earlier)
    : m_setups{std::make_shared<const Setup>(choice.agent->setUp(choice.environment))}
    , m_earlier(std::move(earlier))
{
    Environment plain = choice.environment;
    plain.profile = u"default"_s;
    plain.openedFolder.clear();
    for (const Agent *agent : agentsInUse(plain)) {
        if (agent != choice.agent)
            m_setups.push_back(std::make_shared<const Setup>(agent->setUp(plain)));
    }
    for (const std::shared_ptr<const Setup> &each : m_setups) {
        for (const Root &root : each->rules.roots)
            m_roots += RealRoot{{each.get(), &root}, isBuiltIn(root.path) ? root.path : realPathOf(root.path)};
    }

    // Several agents may read one folder. People know it by the one that they use and that calls it home.
    QHash<const Setup *, bool> isInstalled;
    for (const std::shared_ptr<const Setup> &each : m_setups)
        isInstalled.insert(each.get(), each->agent->isInstalled(plain));
    std::ranges::stable_sort(m_roots, std::greater(), [&](const RealRoot &real) {
        const auto &[setup, root] = real.place;
        return std::tuple(real.realPath.size(), isInstalled.value(setup), setup->agent != &standardAgent(),
                          setup->writableRoot(root->tier).valueOr({}).path == root->path);
    });
}

const std::shared_ptr<const Library> &Inventory::sharedLibrary() const
{
    if (!m_library) {
        QList<Root> others;
        for (const RealRoot &real : m_roots) {
            if (real.place.setup != &setup() && !real.place.root->isManaged())
                others += *real.place.root;
        }
        m_library =
            std::make_shared<const Library>(Library::scan(setup().rules, environment(), m_earlier.get(), others));
        m_earlier.reset();
    }
    return m_library;
}

QList<Inventory::Place> Inventory::placesOf(const QString &path) const
{
    QList<Place> places;
    for (const auto &[place, realPath] : m_roots) {
        if ((isWithin(path, place.root->path) || isWithin(path, realPath))
            && std::ranges::count(places, place.setup, &Place::setup) == 0)
            places += place;
    }
    return places;
}

std::optional<Error> Inventory::whyReadOnly(const QString &path) const
{
    if (isBuiltIn(path))
        return Error{ErrorCode::Refused, Tr::tr("A built-in skill cannot be changed. Make a copy of it.")};
    // The innermost folder decides. One that was only opened for a look stays whose it was.
    const auto decides = [&](const RealRoot &real) {
        return real.place.root->path != environment().openedFolder || real.place.root->isManaged();
    };
    const auto owner = std::ranges::find_if(
        m_roots, [&](const RealRoot &real) { return decides(real) && isWithin(path, real.realPath); });
    const auto isAlsoOwn = [&](const RealRoot &real) {
        return decides(real) && real.realPath == owner->realPath && !real.place.root->isManaged();
    };
    if (owner == m_roots.end() || std::ranges::any_of(m_roots, isAlsoOwn))
        return std::nullopt;
    return Error{ErrorCode::Refused,
                 Tr::tr("%1 looks after %2 and would overwrite any change. Make a copy of the skill.")
                     .arg(owner->place.setup->agent->title, environment().displayed(owner->place.root->path))};
}

QString Inventory::locationOf(const QString &skillPath) const
{
    const QString location = skillLocation(skillPath);
    const auto isRoot = [&](const RealRoot &real) {
        return real.place.root->path == location || real.realPath == location;
    };
    return placesOf(location).isEmpty() || std::ranges::any_of(m_roots, isRoot) ? skillPath : location;
}

QList<const SkillFile *> Inventory::skillsNamed(const QString &name) const
{
    return library().memo().valueFor(0, [this] { return indexByName(library().store()); })->files.values(name);
}

} // namespace skillwright
