#include "core/trials/SavedTests.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/Json5.h"
#include "core/files/JsonEdit.h"
#include "core/files/TextFile.h"
#include "core/skill/SkillText.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

constexpr auto MessageKey = "query"_L1;
constexpr auto ExpectationKey = "should_trigger"_L1;

QString testsFolderOf(const QString &skillPath)
{
    return folderOf(skillPath) + u"/evals";
}

std::optional<SavedTest> testIn(const JsonNode &entry)
{
    if (!entry.value[MessageKey].isString() || !entry.value[ExpectationKey].isBool())
        return std::nullopt;
    return SavedTest{entry.value[MessageKey].toString(),
                     entry.value[ExpectationKey].toBool(),
                     {},
                     entry.value[u"written_by"].toString() == u"model"};
}

void readTestFile(const QString &path, SavedTests &saved)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) {
        saved.faults += bytes.error().message;
        return;
    }
    const TextFile file(*bytes);
    // The folder also holds evaluations of other kinds.
    if (!file.text().contains(ExpectationKey))
        return;
    const JsonParse parse = parseJson5(file.text());
    const auto addFault = [&](const QString &sentence, qsizetype position) {
        saved.faults += sentence.arg(fileNameOf(path), QString::number(lineNumberAt(file.text(), position)));
    };
    if (!file.isIntact())
        saved.faults +=
            Tr::tr("%1 is not saved as UTF-8, so some of its letters cannot be read.").arg(fileNameOf(path));
    else if (parse.failure)
        addFault(Tr::tr("The tests in %1 cannot be read: its punctuation is wrong in line %2."), *parse.failure);
    if (!file.isIntact() || parse.failure || !parse.root.value.isArray())
        return;
    for (const JsonNode &entry : parse.root.children) {
        if (const std::optional<SavedTest> test = testIn(entry))
            saved.tests += SavedTest{test->message, test->shouldTrigger, path, test->isModelWritten};
        else
            addFault(Tr::tr("The test in line %2 of %1 needs a “query”, and a “should_trigger” of true or false."),
                     entry.start);
    }
}

/// Adds the change of one file of tests. `change` gets its text and the list that it holds.
Result<> changeTestFile(Plan &plan, const QString &path,
                        const std::function<QList<TextEdit>(const QString &, const JsonNode &)> &change)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes && bytes.error().code != ErrorCode::NotFound)
        return bytes.error();
    // A link that came with a stranger's skill must not get a file elsewhere changed.
    if (stampOf(path).isLink || stampOf(folderOf(path)).isLink)
        return Error{ErrorCode::Refused, Tr::tr("%1 is a link, so it was left alone.").arg(fileNameOf(path))};
    const TextFile file(bytes.valueOr({}));
    const QString text = file.text().trimmed().isEmpty() ? u"[]\n"_s : file.text();
    const JsonParse parse = parseJson5(text);
    if (parse.failure || !parse.root.value.isArray())
        return Error{ErrorCode::Refused,
                     Tr::tr("%1 is not a list of tests, so it was left alone.").arg(fileNameOf(path))};
    const Result<QByteArray> changed = file.encode(applied(text, change(text, parse.root)));
    if (!changed)
        return changed.error();
    plan += step::Write{path, *changed, bytes ? std::optional(*bytes) : std::nullopt};
    return Done{};
}

QList<TextEdit> editsKeeping(QList<SavedTest> tests, const JsonNode &list)
{
    QList<TextEdit> edits;
    for (const JsonNode &entry : list.children) {
        const auto test = std::ranges::find(tests, entry.value[MessageKey].toString(), &SavedTest::message);
        const auto expectation = std::ranges::find(entry.children, ExpectationKey, &JsonNode::key);
        if (test != tests.end() && expectation != entry.children.end()) {
            edits += TextEdit{expectation->range, compactJson(test->shouldTrigger)};
            tests.erase(test);
        }
    }
    QStringList lines;
    for (const SavedTest &test : std::as_const(tests))
        lines += u"\n  {\"query\": " + compactJson(test.message) + u", \"should_trigger\": "
                 + compactJson(test.shouldTrigger) + (test.isModelWritten ? uR"(, "written_by": "model"})" : u"}");
    if (!lines.isEmpty())
        edits += list.children.empty() ? TextEdit::insert(list.range.start + 1, lines.join(u',') + u'\n')
                                       : TextEdit::insert(list.children.back().range.end, u',' + lines.join(u','));
    return edits;
}

} // namespace

bool mayHaveTests(const QString &skillPath)
{
    return ownsItsFolder(skillPath) && isTaken(testsFolderOf(skillPath));
}

SavedTests savedTestsOf(const QString &skillPath)
{
    SavedTests saved;
    if (!mayHaveTests(skillPath))
        return saved;
    const QString folder = testsFolderOf(skillPath);
    for (const QString &name : QDir(folder).entryList({u"*.json"_s}, QDir::Files, QDir::Name))
        readTestFile(folder + u'/' + name, saved);
    return saved;
}

Result<Plan> planKeepTests(const QString &skillPath, const QList<SavedTest> &tests)
{
    if (!ownsItsFolder(skillPath) || isBuiltIn(skillPath))
        return Error{ErrorCode::Refused, Tr::tr("Tests are kept in a skill's own folder, and this one has none.")};
    const QList<SavedTest> known = savedTestsOf(skillPath).tests;
    const QString defaultFile = known.isEmpty() ? testsFolderOf(skillPath) + u"/trigger-evals.json" : known.last().file;
    QMap<QString, QList<SavedTest>> byFile;
    for (const SavedTest &test : tests) {
        const auto earlier = std::ranges::find(known, test.message, &SavedTest::message);
        QList<SavedTest> &group = byFile[earlier == known.end() ? defaultFile : earlier->file];
        group.removeIf([&](const SavedTest &other) { return other.message == test.message; });
        group += test;
    }
    Plan plan;
    for (const auto &[path, group] : byFile.asKeyValueRange()) {
        const auto change = [&group = group](const QString &, const JsonNode &list) {
            return editsKeeping(group, list);
        };
        if (Result<> changed = changeTestFile(plan, path, change); !changed)
            return changed.error();
    }
    return plan;
}

Result<Plan> planForgetTest(const SavedTest &test)
{
    Plan plan;
    const Result<> changed = changeTestFile(plan, test.file, [&](const QString &text, const JsonNode &list) {
        const auto found = std::ranges::find_if(
            list.children, [&](const JsonNode &entry) { return entry.value[MessageKey] == test.message; });
        return found == list.children.end() ? QList<TextEdit>() : dropChild(text, list, *found);
    });
    return changed ? Result<Plan>(plan) : changed.error();
}

QList<SavedTest> testsInPastedText(const QString &text, bool shouldTrigger)
{
    QList<SavedTest> tests;
    if (const JsonParse parse = parseJson5(text); !parse.failure) {
        for (const JsonNode &entry : parse.root.children) {
            if (const std::optional<SavedTest> test = testIn(entry))
                tests += *test;
        }
    }
    if (!tests.isEmpty())
        return tests;
    static const QRegularExpression bullet(uR"(^(?:[-*•·–]|\d{1,3}[.)])\s+)"_s);
    for (const QString &line : withLineFeeds(text).split(u'\n')) {
        if (const QString message = line.trimmed().remove(bullet); !message.isEmpty())
            tests += SavedTest{message, shouldTrigger};
    }
    return tests;
}

} // namespace skillwright
