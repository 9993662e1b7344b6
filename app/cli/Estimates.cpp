#include "app/cli/Estimates.h"

#include "core/search/Ranker.h"

#include <QDeadlineTimer>

namespace skillwright::cli {

using namespace std::chrono_literals;

IndexingMonitor indexingFor(const Call &call, Patience patience)
{
    if (patience == Patience::Brief && !call.isSet(u"wait"_s))
        return briefIndexing();
    return [&call, pause = std::make_shared<QDeadlineTimer>(2s)](qsizetype done, qsizetype total) {
        if (pause->hasExpired()) {
            call.remark(Tr::tr("Reading skills for their meaning: %1 of %2").arg(grouped(done), grouped(total)));
            pause->setRemainingTime(2s);
        }
        return true;
    };
}

QCommandLineOption waitOption()
{
    return {u"wait"_s, Tr::tr("First read every skill for its meaning, however long that takes.")};
}

void noteMeaning(Reply &reply, Meaning meaning, const Library &library)
{
    reply.json[u"meaning"] = idOf(meaning);
    if (const QString shortfall = shortfallOf(meaning, library); !shortfall.isEmpty()) {
        reply.json[u"meaningNote"] = shortfall;
        reply.remarks += shortfall;
    }
}

QJsonObject toJson(const Estimate &estimate)
{
    QJsonObject json{{u"fit"_s, idOf(estimate.fit)}, {u"closest"_s, estimate.closest}};
    if (const std::optional<Rival> &rival = estimate.rival)
        json[u"rival"] =
            QJsonObject{{u"name"_s, rival->name}, {u"source"_s, rival->path}, {u"description"_s, rival->description}};
    return json;
}

QString comparisonWith(const Rival &rival, const QString &ownName)
{
    return asTable(
        {{{}, ownName, rival.ownDescription.simplified()}, {{}, rival.name, rival.description.simplified()}});
}

} // namespace skillwright::cli
