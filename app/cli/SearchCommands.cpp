#include "app/cli/Command.h"
#include "core/base/Parallel.h"
#include "core/files/Disk.h"
#include "core/files/Json5.h"
#include "core/prompt/Estimate.h"

namespace skillwright::cli {
namespace {

constexpr std::size_t MaxHits = 10;
constexpr qint64 LargestBatch = qint64(256) * 1024 * 1024;

Result<Ranker> rankerFor(const Call &call, const Library &library)
{
    if (!call.isSet(u"listed"_s))
        return Ranker::ofWholeTexts(library);
    const Result<Request> request = call.request({});
    const Result<Turn> turn = request ? call.setup.turnFor(library, *request) : request.error();
    if (!turn)
        return turn.error();
    return turn->modelChooses || turn->listsSkills() ? listingRanker(library, *turn) : Ranker::ofDescriptions(library);
}

Result<QStringList> messagesInBatch(const Call &call)
{
    const QString file = call.option(u"batch"_s);
    const Result<QByteArray> bytes =
        file == u"-" ? call.console.input.readAll() : readFile(absolutePath(file), LargestBatch);
    if (!bytes)
        return bytes.error();
    const TextFile batch(*bytes);
    if (!batch.isIntact())
        return Error{ErrorCode::Invalid,
                     Tr::tr("%1 is not saved as UTF-8, so some of its letters cannot be read.").arg(file)};
    QStringList messages;
    int number = 0;
    for (const QStringView line : qTokenize(batch.text(), u'\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        const JsonParse parse = parseJson5(line);
        if (parse.failure || !parse.root.value[u"message"].isString())
            return Error{ErrorCode::Invalid, Tr::tr("Line %1 is not of the form {\"message\": \"…\"}.").arg(number)};
        messages += parse.root.value[u"message"].toString();
    }
    return messages;
}

Reply hitsAsReply(const std::vector<Hit> &hits)
{
    constexpr qsizetype maxWords = 5;
    QJsonArray skills;
    QList<QStringList> rows;
    for (const Hit &hit : hits) {
        skills += QJsonObject{{u"name"_s, hit.skill->name()},
                              {u"source"_s, hit.skill->path()},
                              {u"score"_s, std::round(hit.score * 1000) / 1000},
                              {u"likely"_s, hit.isLikely},
                              {u"words"_s, toJson(hit.words)}};
        rows += QStringList{hit.skill->name(), QString::number(hit.score, 'f', 2),
                            hit.isLikely ? Tr::tr("Likely") : QString(), hit.words.mid(0, maxWords).join(u", ")};
    }
    return {{{u"skills"_s, skills}}, rows.isEmpty() ? Tr::tr("No skill shares a word with that.") : asTable(rows)};
}

Reply search(const Call &call)
{
    const bool isBatch = call.isSet(u"batch"_s);
    const Result<QStringList> messages = isBatch ? messagesInBatch(call) : QStringList{call.arguments.join(u' ')};
    const Result<Library> library = messages ? call.library() : messages.error();
    const Result<Ranker> ranker = library ? rankerFor(call, *library) : library.error();
    if (!ranker)
        return ranker.error();
    std::vector<std::vector<Hit>> hits(messages->size());
    inParallel(hits.size(),
               [&](std::size_t index) { hits[index] = ranker->rank(messages->at(qsizetype(index)), MaxHits); });
    if (!isBatch)
        return hitsAsReply(hits.front());

    QJsonArray results;
    QStringList blocks;
    for (qsizetype index = 0; index < messages->size(); ++index) {
        const Reply reply = hitsAsReply(hits[index]);
        results += reply.json;
        blocks += messages->at(index).simplified() + u'\n' + reply.text;
    }
    return {{{u"results"_s, results}}, blocks.join(u"\n\n")};
}

} // namespace

QList<Command> searchCommands()
{
    return {
        {.name = u"search"_s,
         .syntax = u"TEXT | --batch FILE"_s,
         .summary = Tr::tr("Rank the loaded skills by their relevance."),
         .fewestArguments = 1,
         .maxArguments = Command::Any,
         .run = search,
         .options = turnOptions()
                    + QList<QCommandLineOption>{{u"batch"_s, Tr::tr("Rank for each {\"message\": …} line of a file."),
                                                 u"FILE"_s},
                                                {u"listed"_s, Tr::tr("Use only what the agent lists to its model.")}},
         .optionInPlaceOfArguments = u"batch"_s}};
}

} // namespace skillwright::cli
