#include "core/transfer/Switches.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/checks/Fixes.h"
#include "core/files/Disk.h"
#include "core/files/JsonEdit.h"

#include <QDir>

namespace skillwright {
namespace {

class Switcher
{
public:
    Switcher(const Setup &setup, const Library &library)
        : m_setup(setup)
        , m_library(library)
        , m_history(setup.environment)
    {
    }

    Result<> switchOff(const Skill &skill, bool thisCopyOnly)
    {
        const Root &root = m_library.rootOf(skill);
        if (skill.status == Status::Off)
            return Done{};
        // A file that the agent cannot read may do harm wherever its name is switched off.
        const bool needsMoving =
            (thisCopyOnly && m_setup.configSwitch && m_setup.configSwitch->isByName) || skill.status == Status::Broken;
        if (m_setup.configSwitch && (!needsMoving || root.isManaged()))
            return editConfig(skill, false);
        m_done.notes = {m_setup.configSwitch
                            ? Tr::tr("The copy in %1 was moved aside, to %2.")
                                  .arg(inQuotes(root.title), m_setup.environment.displayed(asideFolderOf(root)))
                            : Tr::tr("%1 has no switch for a skill, so it was moved aside, to %2.")
                                  .arg(m_setup.agent->title, m_setup.environment.displayed(asideFolderOf(root)))};
        return move(skill, root.path, asideFolderOf(root));
    }

    Result<> switchOn(const Skill &skill)
    {
        const Root &root = m_library.rootOf(skill);
        if (!root.asideFrom.isEmpty())
            return move(skill, root.path, root.asideFrom);
        if (m_setup.rules.whyOff(skill).isEmpty())
            return Done{};
        const bool isHeldBack = m_setup.agent->keysFor(Field::Status) && skill.fields().has(Field::Status)
                                && skill.fields().text(Field::Status) != u"published";
        note(skill.path());
        const Result<> step = m_setup.configSwitch ? editConfig(skill, true) : Done{};
        return step && isHeldBack ? publish(skill) : step;
    }

    Result<Switched> finish()
    {
        for (const auto &[path, edited] : m_edits.files()) {
            const TextFile file(edited.stored.value_or(QByteArray()));
            const Result<QByteArray> bytes = file.encode(edited.text);
            if (edited.text == file.text())
                continue;
            if (const Result<> saved =
                    bytes ? m_history.save(path, *bytes, edited.stored, VersionReason::Saved) : bytes.error();
                !saved)
                return saved.error();
        }
        return m_done;
    }

private:
    void note(const QString &path)
    {
        if (!m_done.paths.endsWith(path))
            m_done.paths += path;
    }

    Result<> editConfig(const Skill &skill, bool isOn)
    {
        note(skill.path());
        return m_setup.configSwitch->set(m_edits, {{skill, m_library.rootOf(skill).owner}}, isOn);
    }

    Result<> publish(const Skill &skill)
    {
        const Result<QByteArray> before = readFile(skill.path());
        const TextFile file(before.valueOr({}));
        const Result<TextEdit> edit =
            before ? editField(file.text(), keysOf(Field::Status), u"published"_s, m_setup.agent->spelling)
                   : before.error();
        const Result<QByteArray> after = file.encodeWith(edit);
        return after ? m_history.save(skill.path(), *after, *before, VersionReason::Saved) : after.error();
    }

    Result<> move(const Skill &skill, const QString &fromRoot, const QString &toRoot)
    {
        const QString location = skillLocation(skill.path()) == fromRoot ? skill.path() : skillLocation(skill.path());
        const Move move{location, toRoot + location.sliced(fromRoot.size())};
        Result<> moved = m_history.move(move.from, move.to);
        if (moved) {
            m_done.moves += move;
            note(afterMove(skill.path(), move));
            // Only as far as they are empty, and only among those that were made to hold skills aside.
            for (QString folder = folderOf(location); toRoot.size() < fromRoot.size() && isWithin(folder, fromRoot);
                 folder = folderOf(folder))
                QDir().rmdir(folder);
        }
        return moved;
    }

    const Setup &m_setup;
    const Library &m_library;
    History m_history;
    ConfigEdits m_edits{{}};
    Switched m_done;
};

} // namespace

Result<Switched> switchSkills(const Setup &setup, const Library &library, const QStringList &paths, Switch position)
{
    if (setup.configError)
        return *setup.configError;
    Switcher switcher(setup, library);
    for (const QString &path : paths) {
        const Skill *const skill = library.at(path);
        if (!skill)
            return Error{ErrorCode::NotFound,
                         Tr::tr("%1 is not among this agent's skills.").arg(setup.environment.displayed(path))};
        if (const Result<> step = position == Switch::On ? switcher.switchOn(*skill)
                                                         : switcher.switchOff(*skill, position == Switch::OffThisCopy);
            !step)
            return step.error();
    }
    Result<Switched> done = switcher.finish();
    if (!done || done->paths.isEmpty())
        return done;

    // Something else in the configuration may overrule the switch.
    const Library after = setup.agent->setUp(setup.environment).scan(&library);
    for (const QString &path : std::as_const(done->paths)) {
        const Skill *const skill = after.at(path);
        if (skill && position == Switch::On && skill->status == Status::Off)
            return Error{ErrorCode::Refused,
                         Tr::tr("%1 is still off. %2.").arg(inQuotes(skill->name()), skill->reason)};
        if (skill && position != Switch::On && skill->isLoaded())
            return Error{ErrorCode::Refused,
                         Tr::tr("%1 is still on, because another of the agent's configuration files says so.")
                             .arg(inQuotes(skill->name()))};
    }
    return done;
}

Result<> setInConfig(const History &history, const QString &path, const QString &key, const QJsonValue &value)
{
    const Result<QByteArray> stored = readFile(path);
    if (!stored && stored.error().code != ErrorCode::NotFound)
        return stored.error();
    const TextFile file(stored.valueOr({}));
    const Result<QString> text = withJsonValues(file.text(), {{key.split(u'.'), value}});
    if (text && *text == file.text())
        return Done{};
    const Result<QByteArray> bytes = text ? file.encode(*text) : text.error();
    return bytes ? history.save(path, *bytes, stored ? std::optional(*stored) : std::nullopt, VersionReason::Saved)
                 : bytes.error();
}

} // namespace skillwright
