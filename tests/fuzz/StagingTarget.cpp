#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/files/Disk.h"
#include "core/secrets/FileSearch.h"
#include "core/sources/Staging.h"
#include "tests/fuzz/Scratch.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Archives.h"

#include <QDirIterator>

// The input is an archive. Checksums turn most changes to one away at the door, so an input that starts with `|`
// lists entries to be packed first: `|`, a digit for the type, the name, a line feed and the content.

namespace skillwright::fuzzing {
namespace {

QByteArray archiveFrom(const QByteArray &input)
{
    using testing::ArchiveEntry;
    if (!input.startsWith('|'))
        return input;
    QList<ArchiveEntry> entries;
    for (const QByteArray &part : input.split('|')) {
        if (const qsizetype end = part.indexOf('\n'); end > 1)
            entries +=
                ArchiveEntry{part.sliced(1, end - 1), part.sliced(end + 1), ArchiveEntry::Type(uchar(part[0]) % 6)};
    }
    return packed(entries, input.size() % 4 == 0 ? testing::Packing::Zip : testing::Packing::TarGz);
}

QStringList everythingIn(const QString &folder)
{
    QStringList paths;
    constexpr QDir::Filters all = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (QDirIterator entry(folder, all, QDirIterator::Subdirectories); entry.hasNext();)
        paths += entry.next();
    paths.sort();
    return paths;
}

/// Gives the folder for temporary ones. A skill lies beside it, which no archive must get hold of.
QString prepareSurroundings()
{
    // Far down, so that whatever climbs out still lands in the scratch folder.
    QString folder = scratchFolder() + u"/a/b/c/d/e/f";
    const QByteArray bait = testing::packed({{"SKILL.md", "---\nname: not-from-the-archive\n---\n"}});
    require(bool(writeFile(folder + u"/bait.skill", bait)), "the scratch folder is writable");
    qputenv("TMPDIR", folder.toUtf8());
    return folder;
}

void requireSelfContained(const StagedSkill &skill, const QString &temporary)
{
    require(isWithin(canonicalPathOf(skill.path), temporary), "a staged skill is in the staging folder");
    require(skill.name != u"not-from-the-archive", "only what is in the archive is staged");
    require(skill.files.contains(u"SKILL.md"), "a staged skill has its file");
    for (const QString &path : everythingIn(folderOf(skill.path))) {
        const QFileInfo file(path);
        require(!file.isSymLink() && (file.isFile() || file.isDir()), "a staged skill holds only files and folders");
    }
}

} // namespace

void fuzzStaging(const QByteArray &input)
{
    static const QString surroundings = prepareSurroundings();
    const Setup &setup = agentPickedBy(input).setup;
    QFile file(scratchFolder() + u"/sent");
    require(file.open(QIODevice::WriteOnly) && file.write(archiveFrom(input)) >= 0, "the scratch folder is writable");
    file.close();

    static const QStringList before = everythingIn(scratchFolder());
    if (Progress progress; const Result<Staging> staging = stage(setup, {{file.fileName()}}, progress)) {
        require(folderOf(staging->folder->path()) == surroundings, "staging happens in a temporary folder");
        require(!staging->skills.isEmpty(), "staging finds a skill or fails");
        for (const StagedSkill &skill : staging->skills)
            requireSelfContained(skill, staging->folder->path());
    } else {
        require(!staging.error().message.isEmpty(), "a refused archive says why");
    }
    require(secretsInFile(file.fileName(), 2, Unpacking::Yes).secrets.size() <= 2,
            "a search for keys stops at its limit");
    require(everythingIn(scratchFolder()) == before, "staging leaves nothing behind");
}

} // namespace skillwright::fuzzing
