#include "core/library/NeedsOverview.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

QString commandFromHint(const YamlNode &hint, const Need &need, OperatingSystem system)
{
    const auto valueOf = [&](QStringView key) { return hint.member(key) ? hint.member(key)->text : QString(); };
    const auto allows = [&](QStringView key, const auto &isWanted) {
        return !hint.member(key) || std::ranges::any_of(listOf(*hint.member(key)), isWanted);
    };
    if (!allows(u"bins", [&](const QString &program) { return need.names.contains(program); })
        || !allows(u"os", [&](const QString &name) { return operatingSystemNamed(name) == system; }))
        return {};

    static const QHash<QString, QString> installers{{u"brew"_s, u"brew install"_s},
                                                    {u"node"_s, u"npm install -g"_s},
                                                    {u"go"_s, u"go install"_s},
                                                    {u"uv"_s, u"uv tool install"_s},
                                                    {u"apt"_s, u"sudo apt install"_s}};
    static const QRegularExpression plainName(uR"(^[\w@][\w@/.+-]*\z)"_s);
    const QString kind = valueOf(u"kind");
    const QString package = valueOf(u"formula") + valueOf(u"package") + valueOf(u"module");
    const bool suitsSystem =
        (kind != u"apt" || system == OperatingSystem::Linux) && (kind != u"brew" || system != OperatingSystem::Windows);
    return installers.contains(kind) && suitsSystem && package.contains(plainName) ? installers[kind] + u' ' + package
                                                                                   : QString();
}

QString commonCommand(const QString &program, OperatingSystem system)
{
    static const QStringList table = QString::fromUtf8(*readFile(u":/install-hints.txt"_s)).split(u'\n');
    static const QStringList installers{u"sudo apt install "_s, u"brew install "_s, u"winget install "_s};
    for (const QString &line : table) {
        const QStringList cells = line.split(u' ', Qt::SkipEmptyParts);
        if (const QString package = cells.value(qsizetype(system) + 1);
            cells.value(0) == program && package != u'-' && program != u'#')
            return installers[qsizetype(system)] + package;
    }
    return {};
}

void explain(MissingThing &thing, const Library &library)
{
    const Environment &environment = library.environment();
    const Need &need = thing.need;
    if (need.kind == Field::Programs || need.kind == Field::AnyPrograms) {
        QStringList folders = environment.programFolders();
        std::ranges::transform(folders, folders.begin(),
                               [&](const QString &folder) { return environment.displayed(folder); });
        thing.lookedIn = Tr::tr("Looked in the folders for programs (PATH): %1").arg(folders.join(u", "));
        const Skill &first = *thing.blocked.first();
        thing.commands = installCommands(
            need, SkillText(first.path(), library.bytesOf(first.path()).valueOr({})).header().root, environment.system);
        thing.advice = thing.commands.isEmpty()
                           ? Tr::tr("Get it from its maker's website, or ask whoever gave you the skill.")
                           : Tr::tr("To install it, paste this into a terminal:");
    } else if (need.kind == Field::Variables) {
        static const QRegularExpression plainName(uR"(^\w+\z)"_s);
        const bool isWindows = environment.system == OperatingSystem::Windows;
        thing.lookedIn = Tr::tr("Looked among the environment variables of your login.");
        thing.advice =
            isWindows
                ? Tr::tr("Paste this into a terminal, with the value filled in:")
                : Tr::tr("Add this line to the file ~/.profile (~/.zprofile on a Mac), with the value filled in:");
        if (need.names.first().contains(plainName))
            thing.commands += (isWindows ? u"setx %1 \"…\""_s : u"export %1=\"…\""_s).arg(need.names.first());
    } else if (need.kind == Field::Systems) {
        thing.lookedIn = Tr::tr("This computer runs %1.").arg(titleOf(environment.system));
        thing.advice = Tr::tr("If the skill does work here, add this system to its needs.");
    } else {
        thing.lookedIn = Tr::tr("Looked in the agent's configuration file.");
        thing.advice = Tr::tr("Switch the option on there.");
    }
}

} // namespace

QList<MissingThing> missingThings(const Library &library)
{
    QList<MissingThing> things;
    QHash<QString, qsizetype> indexes;
    for (const Skill &skill : library.skills()) {
        for (const Need &need : skill.needs) {
            if (need.isMet || (skill.status != Status::NeedsSetup && !skill.isLoaded()))
                continue;
            const QString key = need.shortfall();
            if (!indexes.contains(key)) {
                indexes.insert(key, things.size());
                things += MissingThing{need};
            }
            things[indexes[key]].blocked += &skill;
        }
    }
    for (MissingThing &thing : things)
        explain(thing, library);
    std::ranges::stable_sort(things, std::greater(), [](const MissingThing &thing) { return thing.blocked.size(); });
    return things;
}

QStringList installCommands(const Need &need, const YamlNode &header, OperatingSystem system)
{
    QStringList commands;
    if (const YamlNode *const metadata = header.member(u"metadata")) {
        for (const YamlNode &corner : metadata->children) {
            const YamlNode *const hints = corner.member(u"install");
            for (std::size_t i = 0; hints && i < hints->children.size(); ++i)
                commands += commandFromHint(hints->children[i], need, system);
        }
    }
    commands.removeAll(QString());
    for (qsizetype i = 0; commands.isEmpty() && i < need.names.size(); ++i) {
        if (const QString command = commonCommand(need.names[i], system); !command.isEmpty())
            commands += command;
    }
    commands.removeDuplicates();
    return commands;
}

} // namespace skillwright
