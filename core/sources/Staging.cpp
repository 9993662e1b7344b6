#include "core/sources/Staging.h"

#include "core/base/Diff.h"
#include "core/base/Parallel.h"
#include "core/base/Paths.h"
#include "core/checks/Checks.h"
#include "core/files/Disk.h"
#include "core/library/NeedsOverview.h"
#include "core/log/Categories.h"
#include "core/sources/Assembly.h"
#include "core/sources/Mentions.h"
#include "core/sources/Opening.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

using FoundSkills = QList<FoundSkill>;

FoundSkills skillsOf(const OpenedTree &opened, const Manifests &manifests, const Setup &setup)
{
    if (opened.skillFile.isEmpty())
        return selectSkills(opened.tree, manifests, opened.part, setup);
    const FoundSkill skill = skillWithFile(opened.tree, opened.skillFile);
    const SkillText text(skill.file, opened.tree.read(skill.file).valueOr({}));
    const bool isJustText = skill.isFlat && text.valueOf(Field::Name).isEmpty() && skill.description.isEmpty();
    return isJustText && opened.tree.read(skill.file) ? FoundSkills() : FoundSkills{skill};
}

/// Whoever names a skill gets it, whatever its authors meant it for. An exact name wins over looser ones.
FoundSkills namedAmong(const FoundSkills &skills, const QStringList &names)
{
    FoundSkills named;
    for (FoundSkill skill : skills) {
        const auto isMeant = [&](const QString &name) {
            return skill.name == name
                   || (skill.answersTo(name) && std::ranges::count(skills, name, &FoundSkill::name) == 0);
        };
        if (skill.standing != FoundSkill::Standing::Unusable)
            skill.standing = FoundSkill::Standing::Offered;
        if (std::ranges::any_of(names, isMeant))
            named += skill;
    }
    return named;
}

Error noSkillIn(const Source &source)
{
    const QString what =
        source.isAddress() ? displayedAddress(QUrl(source.location)) : inQuotes(fileNameOf(source.location));
    if (!source.names.isEmpty())
        return {ErrorCode::NotFound,
                Tr::tr("There is no skill called %1 in %2.").arg(inQuotes(anyOf(source.names)), what)};
    return {
        ErrorCode::NotFound,
        (source.location.isEmpty() ? Tr::tr("That text is not a skill.") : Tr::tr("There is no skill in %1.").arg(what))
            + u' ' + Tr::tr("A skill is a SKILL.md file, or markdown that starts with a name and description.")};
}

class Stager
{
public:
    Stager(const Setup &setup, const StagingOptions &options, Progress &progress)
        : m_setup(setup)
        , m_staging{std::make_shared<QTemporaryDir>()}
        , m_opener(*m_staging.folder, setup.environment, options.downloads, progress)
        , m_intake(progress, setup.environment.system)
        , m_isUpdate(!options.only.isEmpty())
    {
        for (const Origin &origin : options.only) {
            m_wanted << origin.place << origin.name();
            m_entries << origin.place.section(u'/', 0, 0) << origin.name();
        }
    }

    Staging &staging() { return m_staging; }

    /// One of several files that were dropped together may hold no skill.
    Result<> add(const Source &source, bool isOneOfSeveral)
    {
        const Result<Opener::Opened> opened = m_opener.open(source, m_entries);
        if (!opened)
            return opened.error();
        const qsizetype omitted = m_staging.omissions.size();
        m_found = 0;
        for (const auto &[place, failure] : opened->failures)
            m_staging.omissions += Omission{place, failure.message};
        for (const OpenedTree &tree : opened->trees) {
            if (Result<> added = addTree(source, tree); !added)
                return added;
        }
        if (m_found == 0 && isOneOfSeveral && m_staging.omissions.size() == omitted)
            m_staging.omissions += Omission{fileNameOf(source.location), noSkillIn(source).message};
        return m_found > 0 || isOneOfSeveral ? Result<>(Done{}) : failureWithout(source);
    }

    /// Why nothing was staged.
    Error failureWithout(const Source &source) const
    {
        QStringList reasons;
        std::ranges::transform(m_staging.omissions.mid(0, 5), std::back_inserter(reasons), &Omission::reason);
        return reasons.isEmpty() ? noSkillIn(source) : Error{ErrorCode::Refused, reasons.join(u'\n')};
    }

private:
    FoundSkills chosenAmong(FoundSkills skills, const OpenedTree &opened)
    {
        if (!opened.names.isEmpty())
            skills = namedAmong(skills, opened.names);
        if (m_isUpdate) {
            m_found += skills.removeIf([&](const FoundSkill &skill) {
                return !m_wanted.contains(skill.name) && !m_wanted.contains(skill.headerName)
                       && !m_wanted.contains(opened.placePrefix + skill.file);
            });
        }
        skills.removeIf([&](const FoundSkill &skill) {
            const bool isLeftOut =
                skill.standing > (m_isUpdate ? FoundSkill::Standing::Fixture : FoundSkill::Standing::Extra);
            if (isLeftOut)
                m_staging.omissions += Omission{opened.placePrefix + skill.file, skill.reason};
            return isLeftOut;
        });
        return skills;
    }

    Result<> addTree(const Source &source, const OpenedTree &opened)
    {
        const SourceTree &tree = opened.tree;
        const Manifests manifests = opened.skillFile.isEmpty() ? Manifests::of(tree) : Manifests();
        const FoundSkills found = skillsOf(opened, manifests, m_setup);
        Neighbours neighbours =
            neighboursAmong(opened.part.isEmpty() ? found : selectSkills(tree, manifests, {}, m_setup));
        neighbours.insert(neighboursAmong(found));
        const FoundSkills chosen = chosenAmong(found, opened);
        if (!manifests.elsewhere.isEmpty() && opened.part.isEmpty() && opened.names.isEmpty() && !m_isUpdate)
            m_staging.omissions += Omission{
                u"marketplace.json"_s,
                Tr::tr(
                    "It lists %Ln plugin(s) in other repositories. Add this source as a catalogue to choose among them.",
                    nullptr, int(manifests.elsewhere.size()))};

        const auto assemblies = mappedInParallel(chosen, [&](const FoundSkill &skill) {
            return std::optional(source.original.isEmpty() ? assemble(tree, skill, neighbours)
                                                           : assembleAsItIs(tree, skill));
        });
        // Measured first, so that a source past a limit is refused before any of it is copied.
        for (const std::optional<Result<Assembly>> &assembly : assemblies) {
            for (const Assembly::File &file : assembly.value_or(Error{}).valueOr({}).files) {
                if (Result<> fits = m_intake.expect(stampOf(tree.absolute(file.source)).size); !fits)
                    return fits;
            }
        }
        for (qsizetype i = 0; i < chosen.size(); ++i) {
            const Result<Assembly> assembly = assemblies[std::size_t(i)].value_or(Error{});
            if (!assembly)
                m_staging.omissions += Omission{opened.placePrefix + chosen[i].file, assembly.error().message};
            else if (Result<> copied = copy(source, opened, chosen[i], *assembly); !copied)
                return copied;
        }
        return Done{};
    }

    Result<> copy(const Source &source, const OpenedTree &opened, const FoundSkill &skill, const Assembly &assembly)
    {
        ++m_found;
        // A repository often holds its skill packed too.
        const QByteArray content = opened.tree.read(skill.file).valueOr({}) + skill.folderName.toUtf8();
        const bool isPackedAgain = opened.placePrefix.contains(u'.') && m_names.contains(skill.name);
        if (isPackedAgain || (source.original.isEmpty() && m_contents.contains(digestOf(content))))
            return Done{};
        m_contents += digestOf(content);
        m_names += skill.name;

        const QString folder = m_opener.freshPath(skill.folderName);
        for (const auto &[name, file] : assembly.files.asKeyValueRange()) {
            const QString path = folder + u'/' + name;
            Result<> copied = m_intake.copyFile(opened.tree.absolute(file.source), path);
            if (copied && file.bytes)
                copied = writeFile(path, *file.bytes);
            if (!copied)
                return copied;
        }
        const bool isExtra = skill.standing != FoundSkill::Standing::Offered && !m_isUpdate;
        m_staging.skills += StagedSkill{.path = mainFileIn(folder),
                                        .source = source.location,
                                        .place = opened.placePrefix + skill.file,
                                        .original = source.original,
                                        .name = skill.name,
                                        .headerName = skill.headerName,
                                        .whyExtra = isExtra ? skill.reason : QString(),
                                        .siblings = assembly.siblings,
                                        .adjustments = assembly.adjustments,
                                        .warnings = assembly.warnings,
                                        .doubtfulNames = opened.doubtfulNames};
        if (!opened.catalogueWarning.isEmpty())
            m_staging.skills.last().review.observations +=
                Observation{Observation::Kind::Flagged, MainFileName, 0,
                            withHiddenCharactersShown(opened.catalogueWarning.left(300))};
        return Done{};
    }

    const Setup &m_setup;
    Staging m_staging;
    Opener m_opener;
    Intake m_intake;
    bool m_isUpdate;
    QSet<QString> m_wanted; ///< For an update, the names and places of the installed skills.
    QStringList m_entries;
    QSet<Digest> m_contents;
    QSet<QString> m_names;
    qsizetype m_found = 0; ///< In the current source.
};

void lookOver(const Setup &setup, Adapting adapting, StagedSkill &skill)
{
    const QByteArray bytes = readFile(skill.path).valueOr({});
    const SkillText text(skill.path, bytes);
    const Reader reader = setup.agent->reader;
    const Skill asLoaded{SkillFile::read(skill.path, bytes, reader, {})};
    Machine machine(setup.environment);

    skill.description = text.valueOf(Field::Description);
    skill.files = filesBelow(folderOf(skill.path));
    skill.doubtfulNames.removeIf([&](const QString &stored) {
        return std::ranges::none_of(std::as_const(skill.files),
                                    [&](const QString &file) { return stored.endsWith(file); });
    });
    // An agent that ignores needs still runs into them.
    skill.needs = setup.rules.needsOf(asLoaded, machine);
    if (skill.needs.isEmpty())
        skill.needs = machineNeeds(readFields(text.header().root, text.text(),
                                              {keysOf(Field::Programs), keysOf(Field::AnyPrograms),
                                               keysOf(Field::Variables), keysOf(Field::Systems)}),
                                   machine);
    for (const Need &need : std::as_const(skill.needs)) {
        if (!need.isMet && (need.kind == Field::Programs || need.kind == Field::AnyPrograms))
            skill.installCommands += installCommands(need, text.header().root, setup.environment.system);
    }
    const QList<Observation> flags = skill.review.observations;
    skill.review = reviewFiles(folderOf(skill.path), skill.files, setup.environment, Review::Depth::Actions);
    skill.review.observations = flags + skill.review.observations;
    // The keys in a stranger's manuals are examples, and could do whoever installs them no harm.
    skill.review.observations.removeIf([&](const Observation &seen) {
        return seen.kind == Observation::Kind::Secret && skill.original.isEmpty() && seen.file != MainFileName
               && isMarkdownFile(seen.file);
    });
    skill.problems = checkSkill(setup, skill.path, bytes);
    // Here it lies alone. Its warnings and its siblings tell how its links will fare once it is installed.
    if (skill.original.isEmpty())
        skill.problems.removeIf(
            [](const Problem &problem) { return problem.rule == Rule::LinkMissing && problem.fixes.isEmpty(); });
    const bool isFixable = std::ranges::any_of(std::as_const(skill.problems),
                                               [&](const Problem &problem) { return fixTakenFor(problem, adapting); });
    skill.repair = isFixable ? repairAll(setup, skill.path, bytes, nullptr, adapting) : Repair{bytes};
    skill.loads = !asLoaded.file->refusal;
    skill.loadsIfRepaired = isFixable ? !reader(SkillText(skill.path, skill.repair.bytes)).refusal : skill.loads;
}

} // namespace

QString Omission::sentence() const
{
    return (place == u"marketplace.json" ? Tr::tr("%1: %2") : Tr::tr("%1 was left out. %2"))
        .arg(withHiddenCharactersShown(place), reason);
}

Result<Staging> stage(const Setup &setup, const QList<Source> &sources, Progress &progress,
                      const StagingOptions &options)
{
    Stager stager(setup, options, progress);
    for (const Source &source : sources) {
        const Result<> added = stager.add(source, sources.size() > 1);
        const QString place = source.isAddress() ? QUrl(source.location).host() : source.location;
        qCInfo(logSources).noquote() << "opening" << (place.isEmpty() ? u"pasted text"_s : place) << added;
        if (!added)
            return added.error();
    }
    Staging &staging = stager.staging();
    if (options.only.size() == 1) {
        const Origin &origin = options.only.first();
        const StagedSkill *const successor = successorAmong(staging.skills, origin);
        if (!successor)
            return Error{ErrorCode::NotFound, (origin.source.isEmpty() ? Tr::tr("No skill called %1 was found there.")
                                                                       : Tr::tr("%1 is no longer where it came from."))
                                                  .arg(inQuotes(origin.name()))};
        staging.skills = {*successor};
    }
    if (staging.skills.isEmpty() && options.only.isEmpty())
        return stager.failureWithout(sources.value(0));
    progress.start(staging.skills.size());
    inParallel(staging.skills.size(), [&, skills = staging.skills.data()](std::size_t index) {
        if (!progress.isCancelled())
            lookOver(setup, options.adapting, skills[index]);
        progress.advance();
    });
    return progress.isCancelled() ? Result<Staging>(Progress::cancellation()) : std::move(staging);
}

Result<QList<CatalogueEntry>> entriesIn(const Setup &setup, const Source &source, Progress &progress,
                                        const DownloadRules &rules)
{
    const QTemporaryDir folder;
    const Result<Opener::Opened> opened = Opener(folder, setup.environment, rules, progress).open(source);
    if (!opened)
        return opened.error();
    const QString owner = source.isAddress() ? QUrl(source.location).path().section(u'/', 1, 1) : QString();
    QList<CatalogueEntry> entries;
    for (const OpenedTree &tree : opened->trees) {
        const Manifests manifests = Manifests::of(tree.tree);
        // A manifest can claim any publisher, and an address cannot.
        for (const FoundSkill &skill : skillsOf(tree, manifests, setup)) {
            if (skill.standing == FoundSkill::Standing::Offered)
                entries += CatalogueEntry{skill.name,
                                          skill.description,
                                          owner.isEmpty() ? manifests.publisher : owner,
                                          {.location = source.location, .names = {skill.name}}};
        }
        entries += manifests.elsewhere;
    }
    return entries.isEmpty() ? Result<QList<CatalogueEntry>>(noSkillIn(source)) : entries;
}

const StagedSkill *successorAmong(const QList<StagedSkill> &skills, const Origin &origin)
{
    const QString name = origin.name();
    QList<const StagedSkill *> namesakes;
    for (const StagedSkill &skill : skills) {
        const bool hasName =
            name.isEmpty() ? skill.place == origin.place : skill.name == name || skill.headerName == name;
        // Another name in the same place is either a rename or another skill.
        if (skill.place == origin.place
            && (hasName || looksLikeAVersionOf(origin.base.mainBytes(), readFile(skill.path).valueOr({}))))
            return &skill;
        if (hasName)
            namesakes += &skill;
    }
    const QString base = TextFile(origin.base.mainBytes()).text();
    return namesakes.isEmpty() ? nullptr : std::ranges::min(namesakes, {}, [&](const StagedSkill *skill) {
        return differingLineCount(base, readText(skill->path));
    });
}

} // namespace skillwright
