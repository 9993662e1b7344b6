#include "core/destinations/Export.h"

#include "core/base/Paths.h"
#include "core/changes/Apply.h"
#include "core/checks/Checks.h"
#include "core/checks/Fixes.h"
#include "core/files/Disk.h"
#include "core/secrets/PrivateFiles.h"
#include "core/skill/Names.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace skillwright {
namespace {

bool staysBehind(const QString &folder, const QString &file, Destination destination)
{
    const QString path = folder + u'/' + file;
    // A link may lead to anything of the sender's.
    const bool leadsOutside =
        stampOf(path).isLink && !isWithin(QFileInfo(path).canonicalFilePath(), QFileInfo(folder).canonicalFilePath());
    return (u'/' + file).contains(u"/node_modules/") || leadsOutside || stampOf(path).kind != FileKind::File
           || (destination == Destination::ClaudeAi && file.startsWith(u"evals/"));
}

/// claude.ai takes any valid YAML, which the standard's own reader does not, but less in the fields.
QList<Problem> refusedByUpload(const Setup &standard, const SkillText &text)
{
    static const QSet<Rule> refused{Rule::FieldRefused, Rule::NameForm, Rule::DescriptionTooLong, Rule::ByteOrderMark,
                                    Rule::UnquotedValue};
    QList<Problem> problems = checkReading(standard, text);
    problems.removeIf([](const Problem &problem) {
        const bool isMistyped =
            problem.rule == Rule::WrongType && (problem.field == Field::Name || problem.field == Field::Description);
        const bool isOnlyTheReaders = problem.rule == Rule::AgentRefuses || problem.rule == Rule::RepeatedKey;
        return problem.level == Level::Tip || isOnlyTheReaders
               || (problem.level != Level::Error && !refused.contains(problem.rule) && !isMistyped);
    });
    return problems;
}

/// Takes the fixes for what the upload refuses, and no others.
QByteArray adaptedForUpload(const Setup &standard, const QString &path, QByteArray bytes, QStringList &adaptations)
{
    constexpr int maxRounds = 50;
    for (int round = 0; round < maxRounds; ++round) {
        const SkillText text(path, bytes);
        const QList<Problem> problems = refusedByUpload(standard, text);
        const auto next =
            std::ranges::find_if(problems, [](const Problem &problem) { return fixTakenFor(problem, Adapting::Yes); });
        const Result<Repair> repair = next == problems.end() ? Error{} : repairWith(bytes, *next, next->fixes.first());
        if (!repair)
            break;
        bytes = repair->bytes;
        adaptations +=
            Tr::tr("Changed in the copy, at %1: %2.")
                .arg(inQuotes(withoutSecrets(lineAround(text.text(), next->range.start).in(text.text()).toString())
                                  .section(u':', 0, 0)),
                     next->fixes.first().title);
    }
    return bytes;
}

} // namespace

QStringList PackedSkill::remarks() const
{
    QStringList sentences;
    const auto add = [&](const QString &sentence, const QStringList &files) {
        constexpr qsizetype maxNamed = 10;
        if (!files.isEmpty())
            sentences +=
                sentence.arg(files.size() > maxNamed ? files.first(maxNamed).join(u", ") + u", …" : allOf(files));
    };
    add(Tr::tr("Left out, as your own settings or for your eyes only: %1"), privateFiles);
    add(Tr::tr("Left out: %1"), leftOut);
    add(Tr::tr("Packed, but could not be searched for keys: %1"), unsearched);
    return sentences;
}

Result<PackedSkill> packSkill(const Environment &environment, const QString &path, Destination destination, bool adapts)
{
    Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    PackedSkill packed;
    if (destination == Destination::ClaudeAi) {
        const Setup standard = standardAgent().setUp(environment);
        if (adapts)
            *bytes = adaptedForUpload(standard, path, *bytes, packed.adaptations);
        packed.refusals = refusedByUpload(standard, SkillText(path, *bytes));
    }
    const QString written = SkillText(path, *bytes).valueOf(Field::Name);
    packed.name = isPortableFileName(written) && !written.startsWith(u'.') ? written : nameFromPath(path);

    const QString folder = folderOf(path);
    QStringList included{fileNameOf(path)};
    packed.entries += ZipEntry{packed.name + u"/SKILL.md", path, *bytes};
    for (const QString &file : attachmentsOf(path)) {
        const QString source = folder + u'/' + file;
        if (staysBehind(folder, file, destination)) {
            packed.leftOut += file;
        } else if (isPrivateFile(source, path)) {
            packed.privateFiles += file;
        } else {
            included += file;
            packed.entries += ZipEntry{.name = packed.name + u'/' + file, .source = source, .stamp = stampOf(source)};
        }
    }
    const Review review = reviewFiles(folder, included, environment);
    packed.unsearched = review.unsearched;
    for (const Observation &seen : review.observations + review.likelyExamples) {
        if (seen.kind == Observation::Kind::Secret)
            packed.secrets += seen;
        else if (seen.kind == Observation::Kind::OwnPath)
            packed.ownPaths += seen;
    }
    return packed;
}

Result<> writePackedSkills(const Environment &environment, const QList<PackedSkill> &packedSkills,
                           const QString &zipPath, Progress &progress)
{
    QList<ZipEntry> entries;
    QSet<QString> folders;
    for (const PackedSkill &packed : packedSkills) {
        const QString folder =
            unusedName(packed.name, [&](const QString &name) { return folders.contains(name.toCaseFolded()); });
        folders += folder.toCaseFolded();
        for (ZipEntry entry : packed.entries) {
            entry.name.replace(0, packed.name.size(), folder);
            entries += entry;
        }
    }
    const FileStamp existing = stampOf(zipPath);
    if (existing.kind == FileKind::Folder || existing.kind == FileKind::Special)
        return Error{ErrorCode::Refused,
                     Tr::tr("%1 is a folder, pipe or device, not a file.").arg(fileNameOf(zipPath))};
    if (existing.size == 0)
        return writeZip(zipPath, entries, progress);

    const QTemporaryDir aside;
    if (!aside.isValid())
        return Error{ErrorCode::Disk, Tr::tr("No temporary folder could be made. The disk may be full.")};
    const QString fresh = aside.filePath(fileNameOf(zipPath));
    if (Result<> written = writeZip(fresh, entries, progress); !written)
        return written;
    const Plan plan{{step::Remove{zipPath, fileNameOf(zipPath)}, step::Put{zipPath, fresh}}};
    const Result<Receipt> done = applyPlan(Inventory({&standardAgent(), environment}), plan);
    return done ? Result<>(Done{}) : done.error();
}

} // namespace skillwright
