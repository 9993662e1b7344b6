#include "core/sources/Staging.h"

#include "core/base/Diff.h"
#include "core/base/Parallel.h"
#include "core/base/Paths.h"
#include "core/checks/Checks.h"
#include "core/files/Disk.h"
#include "core/import/ChatReply.h"
#include "core/library/NeedsOverview.h"
#include "core/skill/Names.h"
#include "core/sources/Archive.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

constexpr int DeepestArchive = 2;

/// The folder that a skill gets: its name, or for one like `meeting-sdk/linux` the folder that it came in.
Result<QString> folderNameFor(const QString &name, const QString &ownFolder)
{
    const auto isUsable = [](const QString &part) { return isPortableFileName(part) && !part.startsWith(u'.'); };
    // Curly quotes are mended later, and must not end up in the folder's name.
    if (name.startsWith(u'“') || name.startsWith(u'«') || name.startsWith(u'„'))
        return folderNameFor(nameFromTitle(name), ownFolder);
    if (isUsable(name))
        return name;
    if (isUsable(ownFolder) && std::ranges::all_of(name.split(u'/'), isUsable))
        return ownFolder;
    return Error{ErrorCode::Refused, Tr::tr("The skill's name %1 cannot be the name of a folder.").arg(inQuotes(name))};
}

class Stager
{
public:
    Stager(const Environment &environment, const StagingOptions &options, Progress &progress)
        : m_environment(environment)
        , m_options(options)
        , m_progress(progress)
        , m_staging{std::make_shared<QTemporaryDir>()}
        , m_intake(progress, environment.system)
    {
    }

    Staging &staging() { return m_staging; }

    Result<> add(const Source &source)
    {
        if (!m_staging.folder->isValid())
            return Error{ErrorCode::Disk, Tr::tr("No temporary folder could be made. The disk may be full.")};
        m_source = source.location;
        m_original = source.original;
        m_found = 0;
        const bool isAddress = looksLikeWebAddress(source.location);
        Result<> added = Done{};
        if (source.location.isEmpty())
            added = addText(source.text);
        else
            added = isAddress ? addAddress(QUrl(source.location)) : addPath(source.location, 0);
        if (!added || m_found > 0)
            return added;
        const QString what =
            isAddress ? displayedAddress(QUrl(source.location)) : inQuotes(fileNameOf(source.location));
        return Error{ErrorCode::NotFound,
                     (source.location.isEmpty() ? Tr::tr("That text is not a skill.")
                                                : Tr::tr("There is no skill in %1.").arg(what))
                         + u' '
                         + Tr::tr("A skill is a SKILL.md file, or markdown that starts with a name and description.")};
    }

private:
    /// A path in a folder of its own inside the temporary one.
    QString freshPath(const QString &name)
    {
        return m_staging.folder->filePath(QString::number(m_folders++) + u'/' + name);
    }

    /// An archive counts as the folder that it was unpacked into.
    QString placeOf(const QString &path) const
    {
        const QString temporary = m_staging.folder->path();
        return isWithin(path, temporary) ? path.sliced(temporary.size()).section(u'/', 3)
                                         : path.mid(m_source.size() + 1);
    }

    Result<> addText(const QString &text)
    {
        const QString path = freshPath(u"pasted.md"_s);
        const Result<> written = writeFile(path, text.toUtf8());
        return written ? addFile(path, true, Reach::FileAlone) : written;
    }

    Result<> addAddress(const QUrl &page)
    {
        Result<> fetched = Done{};
        for (const Fetch &fetch : fetchesFor(page)) {
            const QString name = fetch.url.fileName();
            const QString path = freshPath(isPortableFileName(name) ? name : u"download"_s);
            fetched = writeFile(path, {});
            if (fetched)
                fetched = download(fetch.url, path, m_environment, m_options.downloads, m_progress);
            if (fetched) {
                m_progress.start(0);
                return addArchiveOrFile(path, 0, fetch.folder, Reach::FileAlone);
            }
            if (fetched.error().code != ErrorCode::NotFound)
                break;
        }
        return fetched;
    }

    /// How much belongs to a skill file.
    enum class Reach {
        FileAlone,
        FolderIfNamedSo, ///< A lone SKILL.md among other downloads must not bring them along.
        Folder,
        UnpackedFolder, ///< Already checked and ours, so it can be moved in place of copied.
    };

    Result<> addPath(const QString &path, int depth)
    {
        const FileKind kind = stampOf(path).kind;
        if (kind == FileKind::Folder)
            return addFolder(path, depth, Reach::Folder);
        if (kind == FileKind::Missing)
            return readFile(path).error();
        return kind == FileKind::File ? addArchiveOrFile(path, depth, {}, Reach::FolderIfNamedSo)
                                      : Intake::isNoFile(fileNameOf(path));
    }

    Result<> addArchiveOrFile(const QString &path, int depth, const QString &part, Reach reach)
    {
        const QString stem = nameFromTitle(fileNameOf(path).section(u'.', 0, 0));
        const QString folder = freshPath(isPortableFileName(stem) ? stem : u"skill"_s);
        const bool isMarkdown = path.endsWith(u".md", Qt::CaseInsensitive);
        const Result<Unpacked> unpacked =
            isMarkdown ? Error{ErrorCode::Invalid, {}} : unpackArchive(path, folder, m_intake, part);
        if (!unpacked)
            return unpacked.error().code == ErrorCode::Invalid && !hasArchiveEnding(path)
                       ? addFile(path, !ownsItsFolder(path), reach)
                       : unpacked.error();
        m_doubtfulNames += unpacked->doubtfulNames;
        return addFolder(folder, depth + 1, unpacked->hasLinks ? Reach::Folder : Reach::UnpackedFolder);
    }

    Result<> addFolder(const QString &folder, int depth, Reach reach)
    {
        constexpr Layout anywhere{
            .depth = 64, .flatDepth = 64, .rootItself = true, .dotFolders = true, .anyCase = true};
        const Discovery found = discover(folder, anywhere);
        const bool hasSkillFolders = std::ranges::count(found.files, false, &FoundFile::needsHeader) > 0;
        const QString realFolder = QFileInfo(folder).canonicalFilePath();
        QSet<QString> skillFolders;
        for (const FoundFile &file : found.files) {
            // Beside real skills, other markdown with a header is documentation or an agent's own.
            const QString parent = folderOf(file.path);
            if (file.placement == Placement::Dangling)
                continue;
            if (file.needsHeader && hasSkillFolders && parent != folder && fileNameOf(parent) != u"skills")
                continue;
            if (!file.linkTarget.isEmpty() && !isWithin(file.linkTarget, realFolder))
                return Intake::leadsOutside(file.path.sliced(folder.size() + 1));
            if (!file.needsHeader)
                skillFolders += parent;
            if (Result<> added = addFile(file.path, file.needsHeader, file.needsHeader ? Reach::FileAlone : reach);
                !added)
                return added;
        }
        for (const QString &inner : depth < DeepestArchive ? found.folders : QStringList()) {
            if (Result<> added = skillFolders.contains(inner) ? Done{} : addArchivesIn(inner, depth, hasSkillFolders);
                !added)
                return added;
        }
        return Done{};
    }

    /// A pack may be a zip of `.skill` files.
    Result<> addArchivesIn(const QString &folder, int depth, bool onlySkillFiles)
    {
        for (const FolderEntry &entry : entriesOf(folder)) {
            const bool isWanted = onlySkillFiles ? entry.name.endsWith(u".skill") : hasArchiveEnding(entry.name);
            if (entry.kind != FileKind::File || entry.isLink || !isWanted || isLitter(entry.name))
                continue;
            if (Result<> added = addPath(folder + u'/' + entry.name, depth); !added)
                return added;
        }
        return Done{};
    }

    Result<> addFile(const QString &path, bool needsHeader, Reach reach)
    {
        const Result<QByteArray> bytes = readFile(path);
        if (!bytes)
            return bytes.error();
        const SkillText text(path, *bytes);
        const QString written = text.valueOf(Field::Name);
        if (needsHeader && written.isEmpty() && text.valueOf(Field::Description).isEmpty())
            return Done{};
        const QString name = written.isEmpty() ? nameFromTitle(nameFromPath(path)) : written;
        const QString place = placeOf(path);
        if (m_options.only && place != m_options.only->place && name != m_wantedName) {
            ++m_found;
            return Done{};
        }
        if (reach == Reach::FolderIfNamedSo)
            reach = ownsItsFolder(path) && nameFromPath(path) == name ? Reach::Folder : Reach::FileAlone;
        const Result<QString> folderName =
            folderNameFor(name, reach == Reach::FileAlone ? QString() : nameFromPath(path));
        if (!folderName)
            return folderName.error();

        ++m_found;
        // Packs often carry one copy of a skill for each agent.
        const qsizetype known = m_contents.size();
        m_contents += QCryptographicHash::hash(*bytes, QCryptographicHash::Sha1) + folderName->toUtf8();
        if (m_contents.size() == known && !m_options.only)
            return Done{};

        const QString folder = freshPath(*folderName);
        const QString staged = folder + u"/SKILL.md";
        Result<> copied = Done{};
        if (reach == Reach::FileAlone)
            copied = m_intake.copyFile(path, staged);
        else
            copied = reach == Reach::UnpackedFolder ? movePath(folderOf(path), folder)
                                                    : m_intake.copyFolder(folderOf(path), folder);
        if (copied && reach != Reach::FileAlone && fileNameOf(path) != u"SKILL.md")
            copied = movePath(folder + u'/' + fileNameOf(path), staged);
        m_staging.skills += StagedSkill{.path = staged,
                                        .source = m_source,
                                        .place = place,
                                        .original = m_original,
                                        .name = name.contains(u'/') ? name : *folderName,
                                        .doubtfulNames = m_doubtfulNames};
        return copied;
    }

    const Environment &m_environment;
    const StagingOptions &m_options;
    Progress &m_progress;
    Staging m_staging;
    Intake m_intake;
    QString m_wantedName = m_options.only ? m_options.only->name() : QString();
    QString m_source;
    QString m_original;
    QStringList m_doubtfulNames;
    QSet<QByteArray> m_contents;
    qsizetype m_folders = 0;
    qsizetype m_found = 0; ///< In the current source.
};

/// Of the skills that have the name or the place of an installed one, the one that is its new version, if any is.
QList<StagedSkill> successorAmong(const QList<StagedSkill> &skills, const Origin &origin)
{
    const QString base = TextFile(origin.base.mainBytes()).text();
    const QString name = origin.name();
    const auto distance = [&](const StagedSkill &skill) {
        const bool isOtherName = !name.isEmpty() && skill.name != name;
        // Builds for single agents lie in their hidden folders.
        return std::tuple(isOtherName, skill.place != origin.place, (u'/' + skill.place).contains(u"/."),
                          differingLineCount(base, readText(skill.path)));
    };
    const auto best = std::ranges::min_element(skills, {}, distance);
    // Another name in the same place is either a rename or another skill.
    const auto bodyOf = [](const QString &text) { return SkillText({}, text.toUtf8()).body().toString(); };
    if (best == skills.end() || (std::get<0>(distance(*best)) && !areAlike(bodyOf(base), bodyOf(readText(best->path)))))
        return {};
    return {*best};
}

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
    skill.review = reviewFiles(folderOf(skill.path), skill.files, setup.environment);
    skill.problems = checkSkill(setup, skill.path, bytes);
    const bool isFixable = std::ranges::any_of(std::as_const(skill.problems),
                                               [&](const Problem &problem) { return fixTakenFor(problem, adapting); });
    skill.repair = isFixable ? repairAll(setup, skill.path, bytes, nullptr, adapting) : Repair{bytes};
    skill.loads = !asLoaded.file->refusal;
    skill.loadsIfRepaired = isFixable ? !reader(SkillText(skill.path, skill.repair.bytes)).refusal : skill.loads;
}

} // namespace

Source Source::fromText(const QString &text)
{
    if (!looksLikeWebAddress(text))
        return {{}, skillInsideReply(text).value_or(text)};
    return {text.contains(u"://") ? text.trimmed() : u"https://" + text.trimmed()};
}

bool hasArchiveEnding(const QString &path)
{
    static const QRegularExpression ending(uR"(\.(zip|skill|tar|tgz|tar\.(gz|bz2|xz|zst))\z)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return path.contains(ending);
}

bool mayHoldSkills(const QString &path)
{
    static const QRegularExpression textEnding(uR"(\.(md|markdown|txt)\z)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression headerKey(uR"(^(name|description):)"_s, QRegularExpression::MultilineOption);
    if (stampOf(path).kind == FileKind::Folder || hasArchiveEnding(path)
        || fileNameOf(path).startsWith(u"SKILL.", Qt::CaseInsensitive))
        return true;
    return path.contains(textEnding) && readText(path).left(4000).contains(headerKey);
}

Result<Staging> stage(const Setup &setup, const QList<Source> &sources, Progress &progress,
                      const StagingOptions &options)
{
    Stager stager(setup.environment, options, progress);
    for (const Source &source : sources) {
        if (const Result<> added = stager.add(source); !added)
            return added.error();
    }
    Staging &staging = stager.staging();
    if (options.only)
        staging.skills = successorAmong(staging.skills, *options.only);
    if (staging.skills.isEmpty())
        return Error{ErrorCode::NotFound, Tr::tr("%1 is no longer where it came from.")
                                              .arg(inQuotes(options.only ? options.only->name() : QString()))};
    progress.start(staging.skills.size());
    inParallel(staging.skills.size(), [&, skills = staging.skills.data()](std::size_t index) {
        if (!progress.isCancelled())
            lookOver(setup, options.adapting, skills[index]);
        progress.advance();
    });
    return progress.isCancelled() ? Result<Staging>(Progress::cancellation()) : std::move(staging);
}

} // namespace skillwright
