#include "core/changes/Authoring.h"

#include "core/base/Paths.h"
#include "core/changes/Attachments.h"
#include "core/changes/Relocation.h"
#include "core/files/Disk.h"
#include "core/skill/Names.h"
#include "core/skill/Outline.h"

#include <algorithm>

namespace skillwright {

namespace {

/// Each under a name of its own, in the folder where the standard has what is to be looked up.
Result<QList<FileChange>> referencesOf(const NewSkill &skill)
{
    QList<FileChange> changes;
    QStringList names;
    for (const QString &path : skill.files) {
        if (stampOf(path).kind != FileKind::File || !isPortableFileName(fileNameOf(path)) || ownsItsFolder(path))
            return Error{ErrorCode::Invalid, Tr::tr("%1 cannot be attached.").arg(inQuotes(fileNameOf(path)))};
        names += unusedFileName(fileNameOf(path),
                                [&](const QString &name) { return names.contains(name, Qt::CaseInsensitive); });
        changes += FileChange{u"references/" + names.last(), std::nullopt, realPathOf(path)};
    }
    return changes;
}

Result<QString> bodyOfNewSkill(const NewSkill &skill, const QList<FileChange> &references)
{
    const QString heading = nameFromTitle(skill.title) == skill.title ? titleFromName(skill.title) : skill.title;
    if (!skill.instructions.isEmpty() || !references.isEmpty()) {
        QString body = (skill.instructions.isEmpty() ? u"# " + heading : skill.instructions.trimmed()) + u'\n';
        if (!references.isEmpty())
            body += u'\n' + Tr::tr("Look up what you need in these files before you answer:") + u"\n\n";
        for (const FileChange &file : references)
            body += u"- " + markdownLinkTo(file.name) + u'\n';
        return body;
    }
    const QList<SkillTemplate> templates = skillTemplates();
    const auto chosen = skill.templateId.isEmpty() ? templates.begin()
                                                   : std::ranges::find(templates, skill.templateId, &SkillTemplate::id);
    if (chosen == templates.end()) {
        QStringList ids;
        std::ranges::transform(templates, std::back_inserter(ids), &SkillTemplate::id);
        return Error{ErrorCode::NotFound,
                     Tr::tr("There is no template called %1. Choose %2.").arg(inQuotes(skill.templateId), anyOf(ids))};
    }
    return chosen->body(heading);
}

Result<QString> textOfNewSkill(const Agent &agent, const NewSkill &skill, const QString &name, const QString &body)
{
    // The body is added last, since it may begin like a header.
    const QString standIn = u"Body\n"_s;
    QString text = standIn;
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
        if (!edit)
            return edit.error();
        text = applied(text, {*edit});
    }
    return text.chopped(standIn.size()) + body;
}

/// A skill's other files, for a folder that is being made. A stray SKILL.md in an agent's own folder has none.
QList<FileChange> attachmentsToCopy(const Inventory &inventory, const QString &skillPath)
{
    QList<FileChange> changes;
    const bool isStray = !inventory.placesOf(skillPath).isEmpty() && inventory.locationOf(skillPath) == skillPath
                         && !inventory.whyReadOnly(skillPath);
    for (const QString &file : isStray ? QStringList() : attachmentsOf(skillPath))
        changes += FileChange{file, std::nullopt, folderOf(skillPath) + u'/' + file};
    return changes;
}

/// A skill that is not on disk yet gets a folder of its name.
Result<> addNewSkill(const Inventory &inventory, const EditedFile &file, Plan &plan)
{
    const QString written = SkillText(file.path, file.bytes).valueOf(Field::Name);
    const QString name = isPortableFileName(written) ? written : nameFromTitle(written);
    const QString folder = isPortableFileName(name) && !name.startsWith(u'.')
                               ? folderOf(folderOf(file.path)) + u'/' + name
                               : folderOf(file.path);
    if (isTaken(folder))
        return Error{
            ErrorCode::Refused,
            Tr::tr("There is already a skill called %1 here. Choose another name.").arg(inQuotes(fileNameOf(folder)))};
    QList<FileChange> changes = file.copyOf.isEmpty() ? file.attachments : attachmentsToCopy(inventory, file.copyOf);
    plan += step::Put{folder, {}, changes << FileChange{fileNameOf(file.path), file.bytes}};
    plan.aliases += Move{folderOf(file.path), folder};
    plan.skills += folder + u'/' + fileNameOf(file.path);
    return Done{};
}

/// The renames that make up a move. For `name/name` to `name`, each entry moves up by itself.
QList<Move> stepsOf(const Move &move, const QList<Move> &earlier)
{
    if (folderOf(move.from) != move.to)
        return {move};
    const QString aside = move.from + u"-moving";
    QList<Move> steps{{move.from, aside}};
    for (const FolderEntry &entry : entriesOf(move.from)) {
        QString path = move.from + u'/' + entry.name;
        for (const Move &done : earlier)
            path = afterMove(path, done);
        const Move step{aside + u'/' + fileNameOf(path), move.to + u'/' + fileNameOf(path)};
        if (!isLitter(entry.name) || !isTaken(step.to))
            steps += step;
    }
    return steps;
}

Result<Plan> finished(Relocation &relocation, const Plan &plan)
{
    const Result<> step = relocation.finish();
    return step ? Result<Plan>(plan) : step.error();
}

/// A name that no skill and no folder in the root has.
QString freeNameIn(const Library &library, const Root &root, const QString &wanted)
{
    return unusedName(wanted, [&](const QString &name) {
        const auto hasIt = [&](const Skill &skill) {
            return skill.name() == name && library.rootOf(skill).path == root.path;
        };
        return isTaken(root.path + u'/' + name) || std::ranges::any_of(library.skills(), hasIt);
    });
}

} // namespace

QString pathForSkill(const Root &root, const QString &name)
{
    return mainFileIn(root.path + u'/' + name);
}

Result<Plan> planCreate(const Inventory &inventory, const NewSkill &skill, const QString &tier, OnTakenName onTaken)
{
    const Result<Root> root = inventory.setup().writableRoot(tier);
    if (!root)
        return root.error();
    const QString wanted = nameFromTitle(skill.title);
    if (!isPortableFileName(wanted))
        return Error{ErrorCode::Invalid,
                     Tr::tr("%1 cannot be the name of a skill. Use letters or digits.").arg(inQuotes(skill.title))};
    const QString name = freeNameIn(inventory.library(), *root, wanted);
    if (name != wanted && onTaken == OnTakenName::Refuse)
        return Error{ErrorCode::Conflict, Tr::tr("There is already a skill called %1, at %2.")
                                              .arg(inQuotes(wanted), inventory.environment().displayed(root->path))};
    const Result<QList<FileChange>> references = referencesOf(skill);
    const Result<QString> body = references ? bodyOfNewSkill(skill, *references) : references.error();
    const Result<QString> text = body ? textOfNewSkill(*inventory.setup().agent, skill, name, *body) : body.error();
    if (!text)
        return text.error();
    return planSave(
        inventory,
        {{.path = pathForSkill(*root, name), .bytes = text->toUtf8(), .isSkill = true, .attachments = *references}});
}

Result<Plan> planSave(const Inventory &inventory, const QList<EditedFile> &files)
{
    Plan plan;
    QList<EditedFile> renamable;
    // A folder is made before anything is written into it, and moves last.
    for (const EditedFile &file : files) {
        const bool isNew = file.isSkill && !file.base && ownsItsFolder(file.path) && !isTaken(folderOf(file.path));
        if (const Result<> added = isNew ? addNewSkill(inventory, file, plan) : Done{}; !added)
            return added.error();
        if (isNew)
            continue;
        plan += step::Write{plan.aliases.isEmpty() ? file.path : afterMove(file.path, plan.aliases.last()), file.bytes,
                            file.base};
        if (file.isSkill)
            renamable += file;
    }
    Relocation relocation(inventory, plan);
    for (const EditedFile &file : std::as_const(renamable))
        plan.skills += relocation.followName(file.path, file.base.value_or(file.bytes), file.bytes);
    return finished(relocation, plan);
}

Result<Plan> planRepair(const Inventory &inventory, const QString &path, const Repair &repair,
                        const std::optional<QByteArray> &base)
{
    Plan plan;
    plan += step::Write{path, repair.bytes, base, VersionReason::Fixed};
    Relocation relocation(inventory, plan);
    QString moved = path;
    for (qsizetype index = 0; index < repair.moves.size(); ++index) {
        const QList<Move> steps = stepsOf(repair.moves[index], repair.moves.first(index));
        for (const Move &step : steps)
            moved = relocation.move(moved, step, repair.moves.size() == 1 && steps.size() == 1);
        if (steps.size() > 1)
            plan += step::Prune{steps.first().to};
    }
    plan.skills += moved;
    return finished(relocation, plan);
}

Result<Plan> planDuplicate(const Inventory &inventory, const QString &path, const QByteArray &bytes)
{
    const Result<Root> root = inventory.setup().writableRoot();
    if (!root)
        return root.error();
    const QString name =
        freeNameIn(inventory.library(), *root, nameFromTitle(nameFromPath(path).left(LongestName - 8) + u"-copy"));
    const TextFile file(bytes);
    const Result<QByteArray> renamed =
        file.encodeWith(editField(file.text(), keysOf(Field::Name), name, inventory.setup().agent->spelling));
    if (!renamed)
        return renamed.error();
    return planSave(inventory,
                    {{.path = pathForSkill(*root, name), .bytes = *renamed, .isSkill = true, .copyOf = path}});
}

Result<Plan> planMove(const Inventory &inventory, const QStringList &paths, const Root &root)
{
    Plan plan;
    Relocation relocation(inventory, plan);
    for (const QString &path : paths) {
        const QString from = inventory.locationOf(path);
        const bool keepsShape = from != path || (!ownsItsFolder(path) && root.layout.flatDepth > 0);
        const Move move{from,
                        keepsShape ? root.path + u'/' + fileNameOf(from) : pathForSkill(root, nameFromPath(path))};
        if (!isWithin(path, root.path))
            plan.skills += relocation.move(path, move);
    }
    return finished(relocation, plan);
}

Result<Plan> planRemove(const Inventory &inventory, QStringList paths)
{
    // A skill inside another's folder goes first, or it would have gone already.
    std::ranges::stable_sort(paths, std::greater(), [](const QString &path) { return path.count(u'/'); });
    Plan plan{.skills = paths};
    Relocation relocation(inventory, plan);
    const QSet chosen(paths.cbegin(), paths.cend());
    QSet<QString> locations;
    for (const QString &path : std::as_const(paths)) {
        relocation.remove(path);
        locations += inventory.locationOf(path);
    }
    for (const Skill &skill : inventory.library().listing()) {
        for (QString folder = skillLocation(skill.path());
             !chosen.contains(skill.path()) && isWithin(folder, inventory.library().rootOf(skill).path)
             && folder != folderOf(folder);
             folder = folderOf(folder)) {
            if (locations.contains(folder))
                return Error{ErrorCode::Refused,
                             Tr::tr("The skill %1 lies inside %2 and would go with it. Move it out, or remove both.")
                                 .arg(inQuotes(skill.name()), inventory.environment().displayed(folder))};
        }
    }
    return finished(relocation, plan);
}

} // namespace skillwright
