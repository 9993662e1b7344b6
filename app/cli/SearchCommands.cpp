#include "app/cli/Command.h"
#include "app/cli/Estimates.h"
#include "core/base/Parallel.h"
#include "core/files/Disk.h"
#include "core/files/Json5.h"
#include "core/search/Ranker.h"

namespace skillwright::cli {
namespace {

constexpr std::size_t MaxHits = 10;
constexpr qint64 LargestBatch = qint64(256) * 1024 * 1024;

Result<Ranker> rankerFor(const Call &call, const Library &library)
{
    if (!call.isSet(u"listed"_s))
        return Ranker(library, WordRanker::ofWholeTexts(library));
    const Result<Request> request = call.request({});
    const Result<Turn> turn = request ? call.setup.turnFor(library, *request) : request.error();
    if (!turn)
        return turn.error();
    return turn->modelChooses || turn->listsSkills() ? listingRanker(library, *turn)
                                                     : Ranker(library, WordRanker::ofDescriptions(library));
}

Result<QStringList> messagesInBatch(const Call &call)
{
    const Result<QString> batch = call.textIn(call.option(u"batch"_s), LargestBatch);
    if (!batch)
        return batch.error();
    QStringList messages;
    int number = 0;
    for (const QStringView line : qTokenize(withLineFeeds(*batch), u'\n')) {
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
                              {u"likely"_s, hit.fit == Fit::Likely},
                              {u"possible"_s, hit.fit == Fit::Possible},
                              {u"words"_s, toJson(hit.words)}};
        rows += QStringList{hit.skill->name(), QString::number(hit.score, 'f', 2), titleOf(hit.fit),
                            hit.words.mid(0, maxWords).join(u", ")};
    }
    return {{{u"skills"_s, skills}}, rows.isEmpty() ? Tr::tr("No skill shares a word with that.") : asTable(rows)};
}

Reply batchAsReply(const QStringList &messages, const std::vector<Ranking> &rankings)
{
    QJsonArray results;
    QStringList blocks;
    for (qsizetype index = 0; index < messages.size(); ++index) {
        const Reply reply = hitsAsReply(rankings[index].hits);
        results += reply.json;
        blocks += messages[index].simplified() + u'\n' + reply.text;
    }
    return {{{u"results"_s, results}}, blocks.join(u"\n\n")};
}

Reply search(const Call &call)
{
    const bool isBatch = call.isSet(u"batch"_s);
    const IndexingMonitor indexing = indexingFor(call, isBatch ? Patience::Endless : Patience::Brief);
    const Result<QStringList> messages = isBatch ? messagesInBatch(call) : QStringList{call.arguments.join(u' ')};
    const Result<Library> library = messages ? call.library() : messages.error();
    const Result<Ranker> ranker = library ? rankerFor(call, *library) : library.error();
    if (!ranker)
        return ranker.error();
    ranker->index(messages->value(0), {}, indexing);
    const std::vector<Ranking> rankings =
        mappedInParallel(*messages, [&](const QString &message) { return ranker->rank(message, MaxHits); });
    Reply reply = isBatch ? batchAsReply(*messages, rankings) : hitsAsReply(rankings.front().hits);
    noteMeaning(reply, (rankings.empty() ? ranker->rank({}, 0) : rankings.back()).meaning, *library);
    return reply;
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
                                                {u"listed"_s, Tr::tr("Use only what the agent lists to its model.")},
                                                waitOption()},
         .optionInPlaceOfArguments = u"batch"_s}};
}

} // namespace skillwright::cli
