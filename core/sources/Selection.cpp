#include "core/sources/Selection.h"

#include "core/base/Diff.h"
#include "core/base/Parallel.h"
#include "core/base/Paths.h"
#include "core/skill/Names.h"
#include "core/skill/Outline.h"
#include "core/sources/Fetching.h"
#include "core/sources/RelativePaths.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

using Standing = FoundSkill::Standing;

/// A found skill, with what it takes to choose among namesakes.
struct Contender
{
    FoundSkill skill;
    QString text{};
    bool hasHeader = true; ///< Or may have, if it cannot be read.
    QString agentFolder{};
    int preference = 0;
};

QRegularExpression anyFolderCalled(const QString &names)
{
    return QRegularExpression(u"(^|/)[._]*(" + names + u")_*/", QRegularExpression::CaseInsensitiveOption);
}

/// Why a file is no skill whatever it is called, or nothing.
QString otherKindOf(const QByteArray &bytes, const QString &name)
{
    if (isWebPage(bytes))
        return Tr::tr("%1 is a web page, not a skill. Paste the link to the page instead.").arg(name);
    if (bytes.startsWith("version https://git-lfs"))
        return Tr::tr("%1 is only a placeholder for a file that is kept in Git LFS.").arg(name);
    for (const char *signature : {"PK\3\4", "%PDF-", "{\\rtf", "\xD0\xCF\x11\xE0"}) {
        if (bytes.startsWith(signature))
            return Tr::tr("%1 is a Word, PDF or similar file under another name, not a skill. Save it as plain text.")
                .arg(name);
    }
    return {};
}

/// The folder that a skill gets: its name, or for one like `meeting-sdk/linux` the folder that it came in.
QString folderNameFor(const QString &name, const QString &ownFolder)
{
    const auto isUsable = [](const QString &part) { return isPortableFileName(part) && !part.startsWith(u'.'); };
    // Curly quotes are mended later, and must not end up in the folder's name.
    if (name.startsWith(u'“') || name.startsWith(u'«') || name.startsWith(u'„'))
        return folderNameFor(nameFromTitle(name), ownFolder);
    if (isUsable(name))
        return name;
    static const QRegularExpression separator(u"/|(?<=\\w\\w):(?=\\w)"_s);
    return isUsable(ownFolder) && std::ranges::all_of(name.split(separator), isUsable) ? ownFolder : QString();
}

void demote(FoundSkill &skill, Standing standing, const QString &reason)
{
    if (standing > skill.standing) {
        skill.standing = standing;
        skill.reason = reason;
    }
}

Contender contenderWith(const SourceTree &tree, const QString &file)
{
    Contender contender{{.file = file, .isFlat = !ownsItsFolder(file)}};
    FoundSkill &skill = contender.skill;
    const QString path = tree.absolute(file);
    const Result<QByteArray> bytes = tree.read(file);
    const QString fault = bytes ? otherKindOf(*bytes, inQuotes(file)) : bytes.error().message;
    const SkillText text(path, fault.isEmpty() ? *bytes : QByteArray());
    const QString written = text.valueOf(Field::Name);
    contender.text = text.text();
    skill.description = text.valueOf(Field::Description);
    contender.hasHeader = !written.isEmpty() || !skill.description.isEmpty();
    skill.headerName = written.isEmpty() ? nameFromTitle(nameFromPath(path)) : written;
    skill.folderName = folderNameFor(skill.headerName, skill.isFlat ? QString() : nameFromPath(path));
    if (!skill.folderName.isEmpty() && !skill.headerName.contains(u'/') && !skill.headerName.contains(u':'))
        skill.headerName = skill.folderName;
    skill.name = skill.headerName;
    if (!fault.isEmpty())
        demote(skill, Standing::Unusable, fault);
    if (skill.folderName.isEmpty())
        demote(skill, Standing::Unusable,
               Tr::tr("The skill's name %1 cannot be the name of a folder.").arg(inQuotes(skill.name)));
    if (const YamlNode *const internal = text.header().root.find({u"metadata"_s, u"internal"_s});
        internal && internal->text == u"true")
        demote(skill, Standing::Extra, Tr::tr("Its authors have marked it as internal."));
    return contender;
}

/// Whether a skill below another is one of that one's files.
bool isPartOf(const QString &outerFolder, const QString &file, const Manifests &manifests)
{
    static const QRegularExpression material = anyFolderCalled(
        u"references?|examples?|assets|templates?|scripts|resources|tests?|fixtures|evals|node_modules"_s);
    const QString way = wayFrom(outerFolder, file);
    const SourcePlugin *const plugin = manifests.declaring(parentOf(file));
    const auto isListed = [&](const QString &path) { return plugin && plugin->skillPaths.contains(path); };
    if (isListed(parentOf(file)))
        return false;
    if (way.section(u"skills/"_s, 0, 0).contains(material))
        return true;
    const bool isOverview = outerFolder.isEmpty() || (isListed(outerFolder) && plugin->folder == outerFolder);
    return !isOverview && !(u'/' + way).contains(u"/skills/");
}

std::optional<QString> skillFolderAround(QString folder, const QMap<QString, QString> &byFolder)
{
    while (!byFolder.contains(folder) && !folder.isEmpty())
        folder = parentOf(folder);
    return byFolder.contains(folder) ? std::optional(folder) : std::nullopt;
}

/// `part` that is itself a skill stands for that one. At the top of a source, a SKILL.md may be only an overview.
QStringList skillFilesIn(const SourceTree &tree, const Manifests &manifests, const QString &part)
{
    QMap<QString, QString> byFolder;
    QStringList flat;
    for (const QString &path : tree.paths()) {
        if (!isInside(path, part) || (u'/' + path).contains(u"/node_modules/"))
            continue;
        const QString real = ownsItsFolder(path) ? tree.resolve(path).value_or(path) : QString();
        // A link to another skill's file is a way to that skill.
        const QString file = ownsItsFolder(real) ? real : path;
        if (!real.isEmpty() && (!byFolder.contains(parentOf(file)) || fileNameOf(file) == MainFileName))
            byFolder.insert(parentOf(file), file);
        else if (real.isEmpty() && !fileNameOf(path).startsWith(u'.')
                 && (isMarkdownFile(path) || path.endsWith(u".md.txt")))
            flat += path;
        else if (real.isEmpty() && fileNameOf(parentOf(path)) == u"skills" && tree.leadsOutside(path))
            byFolder.insert(path, mainFileIn(path));
    }
    QStringList files;
    for (const auto &[folder, file] : byFolder.asKeyValueRange()) {
        const std::optional<QString> outer =
            folder.isEmpty() ? std::nullopt : skillFolderAround(parentOf(folder), byFolder);
        if (!outer || !isPartOf(*outer, file, manifests))
            files += file;
    }
    // Beside real skills, other markdown with a header is documentation or an agent's own.
    for (const QString &path : std::as_const(flat)) {
        const QString parent = parentOf(path);
        if (byFolder.isEmpty()
            || (!skillFolderAround(parent, byFolder) && (parent == part || fileNameOf(parent) == u"skills")))
            files += path;
    }
    return files;
}

void judgeByPlace(FoundSkill &skill, const QString &part)
{
    static const QRegularExpression fixture = anyFolderCalled(u"([\\w-]+[-_])?fixtures?|test-?data"_s);
    static const QRegularExpression test = anyFolderCalled(u"tests?|e2e|evals?"_s);
    static const QRegularExpression templates = anyFolderCalled(u"templates?"_s);
    static const QRegularExpression example = anyFolderCalled(u"examples?|samples?|docs?|vendor|third[-_]party"_s);
    static const QRegularExpression retired = anyFolderCalled(u"archived?|deprecated|drafts?"_s);
    static const QRegularExpression blank(
        uR"(^[._]*(template|skill[-_]template|template[-_]skill|your-skill(-name)?|skill-name)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString place = wayFrom(part, skill.file);
    const QString above = (skill.isFlat ? parentOf(place) : parentOf(parentOf(place))) + u'/';
    // Below `skills/`, a folder called `tests` or `docs` is a category.
    const QString outside = skill.plugin ? QString() : (u'/' + above).section(u"/skills/"_s, 0, 0) + u'/';
    if (above.contains(fixture) || outside.contains(test) || above.section(u'/', 0, 0).append(u'/').contains(test))
        demote(skill, Standing::Fixture, Tr::tr("It is test data."));
    if (outside.contains(templates) || skill.name.contains(blank)
        || (place.contains(u'/') && nameFromPath(u'/' + place).contains(blank)))
        demote(skill, Standing::Fixture, Tr::tr("It is a template for writing skills."));
    if (outside.contains(example) || (!skill.plugin && above.contains(retired)))
        demote(skill, Standing::Extra, Tr::tr("It lies among examples, documentation or old work."));
}

/// Tells which agent a copy was built for, by the folders on its path, and how well that suits the chosen one.
class BuildRanking
{
public:
    explicit BuildRanking(const Setup &setup)
        : m_ownId(setup.agent->id)
    {
        const Environment &environment = setup.environment;
        for (const Root &root : setup.rules.roots) {
            const QString &base = isWithin(root.path, environment.project) ? environment.project : environment.home;
            if (root.takesSkills() && isWithin(root.path, base))
                m_read += root.path.sliced(base.size()).section(u'/', 1, 1);
        }
        m_read.removeIf([](const QString &folder) { return !folder.startsWith(u'.'); });
    }

    void rank(Contender &contender) const
    {
        const QStringList folders = parentOf(parentOf(contender.skill.file)).split(u'/');
        const qsizetype skills = folders.indexOf(u"skills"_s);
        for (qsizetype i = 0; i < folders.size(); ++i) {
            const bool isHidden = folders[i].startsWith(u'.') && (skills < 0 || i < skills);
            if (isHidden || std::ranges::any_of(allAgents(), [&](const Agent *agent) {
                    return isCalledAfter(folders[i], agent->id);
                })) {
                contender.agentFolder = folders[i];
                break;
            }
        }
        const QString &folder = contender.agentFolder;
        const bool isAnotherAgents = std::ranges::any_of(
            allAgents(), [&](const Agent *agent) { return agent->id != m_ownId && isCalledAfter(folder, agent->id); });
        if (isCalledAfter(folder, m_ownId))
            contender.preference = 0;
        else if (m_read.contains(folder))
            contender.preference = isAnotherAgents ? 3 : 1;
        else if (folder.isEmpty())
            contender.preference = 2;
        else
            contender.preference = folder == u".agents" ? 4 : 5;
    }

private:
    /// `.claude`, `claude` and `claude-code` are all called after `claude-code`.
    static bool isCalledAfter(const QString &folder, const QString &agentId)
    {
        const QString name = folder.sliced(folder.startsWith(u'.') ? 1 : 0).toLower();
        const QString maker = agentId.section(u'-', 0, 0);
        return maker == u"agent" ? folder == u'.' + agentId : name == agentId || name == maker;
    }

    QString m_ownId;
    QStringList m_read;
};

/// Whether a namesake is the same skill again, and not another one.
bool isAnotherBuild(const Contender &kept, const Contender &other)
{
    if (kept.agentFolder != other.agentFolder || kept.skill.standing != other.skill.standing || kept.text == other.text)
        return true;
    if (kept.skill.plugin && other.skill.plugin && kept.skill.plugin->name != other.skill.plugin->name)
        return false;
    return nameFromPath(u"/top/" + kept.skill.file) == nameFromPath(u"/top/" + other.skill.file)
           && areAlike(kept.text, other.text);
}

QList<FoundSkill> withoutOtherBuilds(std::vector<Contender> contenders)
{
    std::ranges::stable_sort(contenders, {}, [](const Contender &contender) {
        const FoundSkill &skill = contender.skill;
        return std::tuple(skill.standing, contender.preference, !skill.plugin, skill.file.count(u'/'));
    });
    constexpr qsizetype maxCompared = 20;
    QList<Contender> kept;
    QHash<QString, QList<qsizetype>> byName;
    for (const Contender &contender : contenders) {
        QList<qsizetype> &namesakes = byName[contender.skill.name];
        const auto same =
            std::ranges::find_if(namesakes, [&](qsizetype i) { return isAnotherBuild(kept[i], contender); });
        if (same != namesakes.end() && contender.skill.standing != Standing::Unusable) {
            FoundSkill &chosen = kept[*same].skill;
            chosen.otherBuilds += contender.skill.file;
            // A plugin hands the skill out, in whichever build.
            if (!chosen.plugin && contender.skill.plugin)
                chosen.plugin = SourcePlugin{contender.skill.plugin->name, {}};
            continue;
        }
        if (namesakes.size() < maxCompared)
            namesakes += kept.size();
        kept += contender;
    }
    QList<FoundSkill> skills;
    std::ranges::transform(kept, std::back_inserter(skills), &Contender::skill);
    std::ranges::sort(skills, codePointLess, &FoundSkill::file);
    return skills;
}

void judgeByManifests(QList<FoundSkill> &skills, const Manifests &manifests)
{
    const auto isHidden = [](const FoundSkill &skill) { return skill.file.startsWith(u'.'); };
    const auto listed = std::ranges::count_if(skills, [](const FoundSkill &skill) { return bool(skill.plugin); });
    const auto unlisted = std::ranges::count_if(skills, [&](const FoundSkill &skill) {
        return !skill.plugin && skill.standing == Standing::Offered && !isHidden(skill);
    });
    for (FoundSkill &skill : skills) {
        // Manifests that list the smaller part are not the whole story.
        if (manifests.speakForAll && listed > 0 && !skill.plugin && (unlisted <= listed || isHidden(skill)))
            demote(skill, Standing::Extra, Tr::tr("None of the plugins there lists it."));
    }
}

/// Namesakes that are different skills get different names: a plugin's go by the plugin.
void tellNamesakesApart(QList<FoundSkill> &skills)
{
    QSet<QString> all;
    for (const FoundSkill &skill : std::as_const(skills))
        all += skill.folderName.toCaseFolded();
    QSet<QString> taken;
    for (const Standing standing : {Standing::Offered, Standing::Extra}) {
        for (FoundSkill &skill : skills) {
            if (skill.standing != standing)
                continue;
            if (taken.contains(skill.folderName.toCaseFolded())) {
                const QString qualified =
                    skill.plugin ? nameFromTitle(skill.plugin->name + u'-' + skill.folderName) : QString();
                const bool keepsName = skill.name != skill.folderName && !taken.contains(skill.name);
                skill.folderName = unusedName(qualified.isEmpty() ? skill.folderName : qualified,
                                              [&](const QString &name) { return all.contains(name.toCaseFolded()); });
                skill.name = keepsName ? skill.name : skill.folderName;
                all += skill.folderName.toCaseFolded();
            }
            taken << skill.folderName.toCaseFolded() << skill.name;
        }
    }
}

} // namespace

bool FoundSkill::answersTo(const QString &wanted) const
{
    return QStringList{name, headerName, folderName, nameFromPath(u"/top/" + file)}.contains(wanted,
                                                                                             Qt::CaseInsensitive)
           || nameFromTitle(wanted) == nameFromTitle(name) || (plugin && plugin->name == wanted);
}

QList<FoundSkill> selectSkills(const SourceTree &tree, const Manifests &manifests, const QString &part,
                               const Setup &setup)
{
    const BuildRanking ranking(setup);
    std::vector<Contender> contenders = mappedInParallel(skillFilesIn(tree, manifests, part), [&](const QString &file) {
        Contender contender = contenderWith(tree, file);
        if (const SourcePlugin *const plugin = manifests.declaring(parentOf(file)))
            contender.skill.plugin = *plugin;
        judgeByPlace(contender.skill, part);
        ranking.rank(contender);
        return contender;
    });
    // A guide for contributors often shows a header further down, as an example.
    const bool hasFolders =
        std::ranges::any_of(contenders, [](const Contender &contender) { return !contender.skill.isFlat; });
    std::erase_if(contenders, [hasFolders](const Contender &contender) {
        return contender.skill.isFlat
               && (!contender.hasHeader || (hasFolders && !contender.text.trimmed().startsWith(u"---")));
    });
    QList<FoundSkill> skills = withoutOtherBuilds(std::move(contenders));
    if (part.isEmpty())
        judgeByManifests(skills, manifests);
    // With nothing better there, the examples or templates are what was meant.
    const Standing best =
        skills.isEmpty() ? Standing::Offered : std::ranges::min(skills, {}, &FoundSkill::standing).standing;
    for (FoundSkill &skill : skills) {
        if (skill.standing == best && best != Standing::Unusable)
            skill.standing = Standing::Offered;
    }
    tellNamesakesApart(skills);
    return skills;
}

FoundSkill skillWithFile(const SourceTree &tree, const QString &file)
{
    FoundSkill skill = contenderWith(tree, file).skill;
    if (skill.standing != Standing::Unusable)
        skill.standing = Standing::Offered;
    return skill;
}

} // namespace skillwright
