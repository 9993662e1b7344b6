#include "core/transfer/Authoring.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/skill/Names.h"

#include <QDir>

#include <algorithm>
#include <filesystem>

namespace skillwright {
namespace {

bool isInsideRoot(const Setup &setup, const QString &location)
{
    const QList<Root> &roots = setup.rules.roots;
    return std::ranges::count(roots, location, &Root::path) == 0
           && std::ranges::any_of(roots, [&](const Root &root) { return isWithin(location, root.path); });
}

/// The path that the file would have under another name; the same path if that cannot name a folder.
QString pathUnderName(const QString &path, const QString &name)
{
    if (!isPortableFileName(name) || name.startsWith(u'.'))
        return path;
    const QString beside = folderOf(skillLocation(path)) + u'/' + name;
    return ownsItsFolder(path) ? beside + u'/' + fileNameOf(path) : beside + u".md";
}

} // namespace

Result<QString> textOfNewSkill(const Agent &agent, const NewSkill &skill)
{
    const QString name = nameFromTitle(skill.title);
    if (!isPortableFileName(name))
        return Error{ErrorCode::Invalid,
                     Tr::tr("%1 cannot be the name of a skill. Use letters or digits.").arg(inQuotes(skill.title))};

    const QList<SkillTemplate> templates = skillTemplates();
    const auto chosen = skill.templateId.isEmpty() ? templates.begin()
                                                   : std::ranges::find(templates, skill.templateId, &SkillTemplate::id);
    if (chosen == templates.end()) {
        QStringList ids;
        std::ranges::transform(templates, std::back_inserter(ids), &SkillTemplate::id);
        return Error{ErrorCode::NotFound,
                     Tr::tr("There is no template called %1. Choose %2.").arg(inQuotes(skill.templateId), anyOf(ids))};
    }

    QString text = chosen->body(name == skill.title ? titleFromName(name) : skill.title);
    for (const auto &[field, value] :
         QList{std::pair(Field::Name, name), std::pair(Field::Description, skill.description)} + agent.startingValues) {
        if (value.isEmpty())
            continue;
        const Result<TextEdit> edit = editField(text, keysOf(field), value, agent.spelling);
        if (!edit)
            return edit.error();
        text = applied(text, {*edit});
    }
    if (const FieldKeys *const keys = agent.keysFor(Field::Keywords); keys && !skill.keywords.isEmpty()) {
        const Result<TextEdit> edit = editField(text, *keys, skill.keywords, agent.spelling);
        return edit ? Result<QString>(applied(text, {*edit})) : edit.error();
    }
    return text;
}

QString pathForSkill(const Root &root, const QString &name)
{
    return root.path + u'/' + name + u"/SKILL.md";
}

Result<SavedSkill> saveSkill(const Setup &setup, const QString &path, const QByteArray &bytes,
                             const std::optional<QByteArray> &base, VersionReason reason)
{
    const History history(setup.environment);
    const QString name = SkillText(path, bytes).valueOf(Field::Name);
    const QString location = skillLocation(path);

    if (!base && !isTaken(location)) {
        const QString target = pathUnderName(path, isPortableFileName(name) ? name : nameFromTitle(name));
        if (isTaken(target))
            return Error{ErrorCode::Refused, Tr::tr("There is already a skill called %1 here. Choose another name.")
                                                 .arg(inQuotes(nameFromPath(target)))};
        const Result<> saved = history.save(target, bytes, std::nullopt, reason);
        return saved ? Result<SavedSkill>({target}) : saved.error();
    }

    if (const Result<> saved = history.save(path, bytes, base, reason); !saved)
        return saved.error();
    const QString oldName = SkillText(path, base.value_or(bytes)).valueOf(Field::Name);
    const QString target = pathUnderName(path, name);
    if (name == oldName || target == path || !isInsideRoot(setup, location))
        return SavedSkill{path};
    if (const Result<> moved = history.move(location, skillLocation(target)); !moved)
        return SavedSkill{path, Tr::tr("Saved, but the folder keeps its old name. %1").arg(moved.error().message)};
    return SavedSkill{target};
}

Result<QString> duplicateSkill(const Setup &setup, const QString &path, const QByteArray &bytes, const QString &name)
{
    const TextFile file(bytes);
    const Result<Root> root = setup.writableRoot();
    const Result<TextEdit> edit =
        root ? editField(file.text(), keysOf(Field::Name), name, setup.agent->spelling) : root.error();
    const Result<QByteArray> renamed = file.encodeWith(edit);
    if (!renamed)
        return renamed.error();
    const QString copy = pathForSkill(*root, name);
    if (isTaken(folderOf(copy)))
        return Error{ErrorCode::Conflict,
                     Tr::tr("%1 is there already.").arg(setup.environment.displayed(folderOf(copy)))};

    // The skill's own file comes last, so that the agent never sees half a copy.
    Result<> step = Done{};
    const bool hasOwnFiles = std::ranges::count(setup.rules.roots, folderOf(path), &Root::path) == 0;
    for (const QString &other : hasOwnFiles ? attachmentsOf(path) : QStringList()) {
        const QString target = folderOf(copy) + u'/' + other;
        if (step && QDir().mkpath(folderOf(target)))
            step = copyPath(folderOf(path) + u'/' + other, target);
    }
    if (step)
        step = writeFile(copy, *renamed);
    if (step)
        return copy;
    deletePath(folderOf(copy));
    return step.error();
}

Result<Move> moveSkill(const Setup &setup, const QString &path, const Root &root)
{
    const bool takesFolder = ownsItsFolder(path) && isInsideRoot(setup, folderOf(path));
    const bool staysFlat = !ownsItsFolder(path) && root.layout.flatDepth > 0;
    const QString from = takesFolder ? folderOf(path) : path;
    const Move move{from, takesFolder || staysFlat ? root.path + u'/' + fileNameOf(from)
                                                   : pathForSkill(root, nameFromPath(path))};
    // Such a link would lead elsewhere from its new place.
    std::error_code noLink;
    if (std::filesystem::read_symlink(QFileInfo(from).filesystemFilePath(), noLink).is_relative() && !noLink)
        return Error{ErrorCode::Refused,
                     Tr::tr("%1 is a link that would break if it were moved.").arg(inQuotes(fileNameOf(from)))};
    const Result<> moved = History(setup.environment).move(move.from, move.to);
    return moved ? Result<Move>(move) : moved.error();
}

Result<Removal> removeSkill(const Setup &setup, const QString &path)
{
    // A stray SKILL.md in one of the agent's own folders, or outside them, has no folder to call its own.
    const QString location = isInsideRoot(setup, skillLocation(path)) ? skillLocation(path) : path;
    const QString name = SkillText(path, readFile(path).valueOr({})).valueOf(Field::Name);
    return History(setup.environment).remove(location, name.isEmpty() ? nameFromPath(path) : name);
}

} // namespace skillwright
