#include "app/cli/Command.h"
#include "core/changes/Switches.h"

#include <QJsonArray>

namespace skillwright::cli {

namespace {

Reply switchTo(const Call &call, bool isOn)
{
    if (call.setup.configError)
        return *call.setup.configError;
    const Library &library = call.inventory().library();
    QMultiHash<QString, const Skill *> byName;
    for (const Skill &skill : library.skills() | std::views::reverse)
        byName.insert(skill.name(), &skill);

    QStringList paths;
    bool isByPath = false;
    for (const QString &argument : call.arguments) {
        // A name means every copy that carries it, or switching one off would only bring out the next.
        QList<const Skill *> copies = byName.values(argument);
        copies.removeIf([&](const Skill *skill) { return !isOn && skill->status == Status::Broken; });
        std::ranges::transform(copies, std::back_inserter(paths), &Skill::path);
        if (!copies.isEmpty())
            continue;
        const Result<QString> path = call.fileMeantBy(argument);
        if (!path)
            return path.error();
        isByPath = isByPath || !library.named(argument);
        paths += *path;
    }
    paths.removeDuplicates();
    const Switch off = isByPath ? Switch::OffThisCopy : Switch::Off;
    const Result<Receipt> done = call.apply(planSwitch(call.inventory(), paths, isOn ? Switch::On : off));
    if (!done)
        return done.error();
    return {{{u"changed"_s, !done->skills.isEmpty()},
             {u"sources"_s, toJson(done->skills)},
             {u"notes"_s, toJson(done->notes)}},
            (QStringList{switchedSentence(done->skills.size(), isOn)} + done->notes).join(u'\n')};
}

} // namespace

QList<Command> switchCommands()
{
    return {
        {u"enable"_s, u"NAME…"_s, Tr::tr("Switch skills on."), 1, Command::Any,
         [](const Call &call) { return switchTo(call, true); }},
        {u"disable"_s, u"NAME…"_s, Tr::tr("Switch skills off; a path means just that copy."), 1, Command::Any,
         [](const Call &call) { return switchTo(call, false); }},
    };
}

} // namespace skillwright::cli
