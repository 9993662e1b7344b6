#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/serve/McpServer.h"
#include "core/sources/ForeignOrigins.h"
#include "core/sources/Manifests.h"
#include "core/trials/SavedTests.h"
#include "tests/fuzz/Scratch.h"
#include "tests/fuzz/Targets.h"

#include <QDir>
#include <QJsonDocument>

// The input is each JSON file that lies in or beside a skill, and a client's MCP messages.

namespace skillwright::fuzzing {
namespace {

/// Gives the file of a skill, around which each record is a link to `record`.
QString skillAmongLinksTo(const QString &record)
{
    const QString folder = scratchFolder() + u"/records/sample";
    require(bool(writeFile(folder + u"/SKILL.md", "---\nname: sample\ndescription: Use for PDF files.\n---\nA")),
            "the scratch folder is writable");
    for (const QString &path :
         {folder + u"/.clawhub/origin.json", scratchEnvironment().home + u"/.agents/.skill-lock.json",
          folderOf(record) + u"/.claude-plugin/marketplace.json", folder + u"/.claude-plugin/plugin.json"}) {
        QDir().mkpath(folderOf(path));
        QFile::link(QDir(folderOf(path)).relativeFilePath(record), path);
    }
    return folder + u"/SKILL.md";
}

void requireSoundManifests(const QString &folder)
{
    Progress progress;
    static const SourceTree tree = *SourceTree::ofFolder(folder, progress);
    const Manifests manifests = Manifests::of(tree);
    for (const SourcePlugin &plugin : manifests.plugins) {
        for (const QString &path : plugin.skillPaths)
            require(isWithin(QDir::cleanPath(tree.absolute(path)), folder), "a plugin's skills lie in its source");
    }
    for (const CatalogueEntry &entry : manifests.elsewhere)
        require(entry.source.isAddress() || entry.source.location.isEmpty(), "a marketplace never names a local file");
}

} // namespace

void fuzzRecords(const QByteArray &input)
{
    static const Environment environment = scratchEnvironment();
    static const QString record = scratchFolder() + u"/records/record";
    static const QString skillPath = skillAmongLinksTo(record);
    // A file of tests is never changed through a link.
    for (const QString &path : {record, folderOf(skillPath) + u"/evals/tests.json"}) {
        QFile file(path);
        require(createFolder(folderOf(path)) && file.open(QIODevice::WriteOnly) && file.write(input) == input.size(),
                "the scratch folder is writable");
    }

    requireSoundManifests(folderOf(record));
    for (const SavedTest &test : savedTestsOf(skillPath).tests.mid(0, 2))
        require(bool(planForgetTest(test)), "a test that is read can be forgotten");
    for (const SavedTest &test : testsInPastedText(QString::fromUtf8(input), true))
        require(!test.message.isEmpty(), "a pasted test has a message");
    static const std::shared_ptr<const SkillFile> skill =
        SkillFile::read(skillPath, *readFile(skillPath), standardAgent().reader, {});
    if (const std::optional<ForeignOrigin> origin = ForeignRecords(environment).originOf(*skill))
        require(!origin->installer.isEmpty(), "an origin names its installer");
    if (const Result<Lineage> lineage = Lineage::read(record))
        require(QJsonDocument::fromJson(lineage->bytes()).isObject(), "a lineage that is read can be written");

    static McpServer server({&standardAgent(), environment});
    const QByteArray answer = server.answer(input);
    require(answer.isEmpty() || (answer.count('\n') == 1 && !QJsonDocument::fromJson(answer).isNull()),
            "an MCP answer is one line of JSON");
}

} // namespace skillwright::fuzzing
