#include "core/destinations/Acceptance.h"

#include "core/base/Paths.h"
#include "core/checks/Checks.h"
#include "core/checks/Fixes.h"
#include "core/files/Disk.h"
#include "core/skill/Names.h"
#include "core/skill/Outline.h"
#include "core/sources/Mentions.h"
#include "core/sources/RelativePaths.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

using HeaderRules = Destination::HeaderRules;

/// Rewordings that claude.ai's rules call for, and that only a copy may get unasked.
QList<Fix> rewordingOf(const SkillText &text, Field field)
{
    static const QRegularExpression reserved(u"claude|anthropic"_s);
    const QString before = text.valueOf(field);
    const QString after = field == Field::Name ? nameFromTitle(QString(before).replace(reserved, u"ai"_s))
                                               : QString(before).replace(u'<', u'‹').replace(u'>', u'›');
    const Result<TextEdit> edit = editField(text.text(), keysOf(field), after);
    if (!edit || after == before || after.isEmpty())
        return {};
    return {Fix{.title = field == Field::Name ? Tr::tr("Call it %1").arg(after) : Tr::tr("Write ‹ and › for < and >"),
                .edits = {*edit}}};
}

/// An upload takes any valid YAML, which the standard's own reader does not, but less in the fields.
QList<Problem> headerRefusals(const Setup &standard, const SkillText &text, HeaderRules rules)
{
    static const QSet<Rule> refused{Rule::FieldRefused, Rule::NameForm, Rule::DescriptionTooLong, Rule::ByteOrderMark,
                                    Rule::UnquotedValue};
    QList<Problem> problems = rules == HeaderRules::None ? QList<Problem>() : checkReading(standard, text);
    problems.removeIf([rules](const Problem &problem) {
        const bool isMistyped =
            problem.rule == Rule::WrongType && (problem.field == Field::Name || problem.field == Field::Description);
        const bool isOnlyTheReaders = problem.rule == Rule::AgentRefuses || problem.rule == Rule::RepeatedKey;
        return problem.level == Level::Tip || isOnlyTheReaders
               || (problem.rule == Rule::FieldRefused && rules != HeaderRules::ClaudeAi)
               || (problem.level != Level::Error && !refused.contains(problem.rule) && !isMistyped);
    });
    for (Problem &problem : problems) {
        if (problem.rule == Rule::FieldRefused && problem.fixes.isEmpty()
            && (problem.field == Field::Name || problem.field == Field::Description))
            problem.fixes = rewordingOf(text, *problem.field);
    }
    return problems;
}

QStringList adaptHeader(const Setup &standard, ZipEntry &main, HeaderRules rules)
{
    constexpr int maxRounds = 50;
    QStringList adaptations;
    for (int round = 0; round < maxRounds; ++round) {
        const SkillText text(main.source, *main.bytes);
        const QList<Problem> problems = headerRefusals(standard, text, rules);
        const auto next =
            std::ranges::find_if(problems, [](const Problem &problem) { return fixTakenFor(problem, Adapting::Yes); });
        const Result<Repair> repair =
            next == problems.end() ? Error{} : repairWith(*main.bytes, *next, next->fixes.first());
        if (!repair)
            break;
        main.bytes = repair->bytes;
        const QString line = lineAround(text.text(), next->range.start).in(text.text()).toString();
        adaptations += Tr::tr("Changed in the copy, at %1: %2.")
                           .arg(inQuotes(withoutSecrets(line).section(u':', 0, 0)), next->fixes.first().title);
    }
    return adaptations;
}

const QRegularExpression &cjkRun()
{
    static const QRegularExpression run(uR"([\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}ー]+)"_s);
    return run;
}

bool hasRefusedEnding(const QString &name, const Destination &destination)
{
    return destination.refusedEndings.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

/// The name under which an attached file is accepted; its own if there is no other.
QString acceptedName(const ZipEntry &entry, const Destination &destination)
{
    QString name = entry.name;
    if (destination.refusesSecondSkillFile && fileNameOf(name).compare(MainFileName, Qt::CaseInsensitive) == 0)
        name = pathFrom(parentOf(name), u"instructions.md"_s);
    if (destination.refusesCjkFileNames)
        name.replace(cjkRun(), u"file"_s);
    if (hasRefusedEnding(name, destination) || (destination.needsFileEndings && !fileNameOf(name).contains(u'.'))) {
        const Result<QByteArray> bytes = readFile(entry.source);
        if (bytes && !bytes->contains('\0') && bytes->isValidUtf8())
            name += u".txt";
    }
    return name;
}

/// `renames` goes from each old name to the new one.
void redirectMentions(ZipEntry &entry, const QMap<QString, QString> &renames)
{
    const TextFile file(entry.bytes ? *entry.bytes : readFile(entry.source).valueOr({}));
    const QString folder = parentOf(entry.name);
    const QString newFolder = parentOf(renames.value(entry.name, entry.name));
    QList<TextEdit> edits;
    for (const Mention &mention : mentionsIn(file.text())) {
        if (const auto near = renames.find(pathFrom(folder, mention.path)); near != renames.end())
            edits += mention.redirectedTo(wayFrom(newFolder, *near));
        else if (const auto far = renames.find(pathFrom({}, mention.path)); far != renames.end())
            edits += mention.redirectedTo(*far);
    }
    QString text = applied(file.text(), edits);
    // Outside links, a name in Chinese or Korean cannot be told from the words around it.
    QStringList names = renames.keys().filter(cjkRun());
    std::ranges::sort(names, std::greater(), &QString::size);
    for (const QString &name : std::as_const(names))
        text.replace(name, renames[name]);
    if (const Result<QByteArray> bytes = text == file.text() ? Error{} : file.encode(text))
        entry.bytes = *bytes;
}

QStringList adaptFileNames(QList<ZipEntry> &entries, const Destination &destination)
{
    QSet<QString> used;
    for (const ZipEntry &entry : std::as_const(entries))
        used += entry.name.toCaseFolded();
    QMap<QString, QString> renames;
    QStringList adaptations;
    for (const ZipEntry &entry : entries.sliced(1)) {
        const QString wanted = acceptedName(entry, destination);
        if (wanted == entry.name)
            continue;
        const QString ending = fileNameOf(wanted).contains(u'.') ? u'.' + QFileInfo(wanted).suffix() : QString();
        const auto isUsed = [&](const QString &stem) { return used.contains((stem + ending).toCaseFolded()); };
        const QString name = unusedName(wanted.chopped(ending.size()), isUsed) + ending;
        used += name.toCaseFolded();
        renames.insert(entry.name, name);
        adaptations += Tr::tr("In the copy, %1 is called %2.").arg(entry.name, name);
    }
    for (ZipEntry &entry : entries) {
        if (!renames.isEmpty() && isMarkdownFile(entry.name))
            redirectMentions(entry, renames);
        entry.name = renames.value(entry.name, entry.name);
    }
    return adaptations;
}

qint64 packedSizeOf(const ZipEntry &entry)
{
    return entry.bytes ? entry.bytes->size() : stampOf(entry.source).size;
}

QStringList fileRefusals(const QList<ZipEntry> &entries, const Destination &destination)
{
    const Destination::Limits &limits = destination.limits;
    const auto size = [](qint64 bytes) { return QLocale().formattedDataSize(bytes, 0, QLocale::DataSizeSIFormat); };
    QStringList sentences;
    const auto refuse = [&](const QString &sentence, const auto &applies) {
        QStringList names;
        for (const ZipEntry &entry : entries.sliced(1)) {
            if (applies(entry))
                names += entry.name;
        }
        if (!names.isEmpty())
            sentences += sentence + u' ' + someOf(names);
    };
    qint64 bytes = 0;
    for (const ZipEntry &entry : entries)
        bytes += packedSizeOf(entry);
    const QString &who = destination.title;
    if (limits.files > 0 && entries.size() > limits.files)
        sentences += Tr::tr("%1 takes at most %2 files, and the skill has %3.")
                         .arg(who, grouped(limits.files), grouped(entries.size()));
    if (limits.bytes > 0 && bytes > limits.bytes)
        sentences += Tr::tr("%1 takes at most %2, and the skill has %3.").arg(who, size(limits.bytes), size(bytes));
    refuse(Tr::tr("%1 takes no file of more than %2:").arg(who, size(limits.bytesPerFile)),
           [&](const ZipEntry &entry) { return limits.bytesPerFile > 0 && packedSizeOf(entry) > limits.bytesPerFile; });
    refuse(Tr::tr("%1 takes no file that is more than %2 folders deep:").arg(who, grouped(limits.depth)),
           [&](const ZipEntry &entry) { return limits.depth > 0 && entry.name.count(u'/') > limits.depth; });
    refuse(Tr::tr("%1 refuses files of these kinds or names:").arg(who), [&](const ZipEntry &entry) {
        return hasRefusedEnding(entry.name, destination) || acceptedName(entry, destination) != entry.name;
    });
    return sentences;
}

} // namespace

QList<Problem> refusalsOf(const QList<ZipEntry> &entries, const Destination &destination,
                          const Environment &environment)
{
    if (destination.headerRules == HeaderRules::None)
        return {};
    const SkillText text(entries.first().source, *entries.first().bytes);
    QList<Problem> problems = headerRefusals(standardAgent().setUp(environment), text, destination.headerRules);
    QStringList sentences = fileRefusals(entries, destination);
    if (const qsizetype max = destination.limits.instructionLength; max > 0 && codePointCount(text.body()) > max)
        sentences += Tr::tr("%1 takes instructions of at most %2 characters, and these have %3.")
                         .arg(destination.title, grouped(max), grouped(codePointCount(text.body())));
    for (const QString &sentence : std::as_const(sentences))
        problems += Problem{.rule = Rule::AgentRefuses, .message = sentence, .level = Level::Error};
    return problems;
}

QStringList adaptTo(const Destination &destination, QList<ZipEntry> &entries, const Environment &environment)
{
    if (destination.headerRules == HeaderRules::None)
        return {};
    const QStringList inHeader =
        adaptHeader(standardAgent().setUp(environment), entries.first(), destination.headerRules);
    return inHeader + adaptFileNames(entries, destination);
}

} // namespace skillwright
