#include "core/prompt/ModelVerdicts.h"

#include "core/base/Strings.h"
#include "core/files/Record.h"

#include <QDateTime>
#include <QJsonArray>
#include <QLocale>

namespace skillwright {
namespace {

/// A file for each message, so that a turn costs one look at the disk, and a long run keeps each answer as it comes.
QString verdictFileFor(const Environment &environment, const QString &message)
{
    return environment.dataFolder + u"/verdicts/" + QString::number(digestOf({message.simplified()}), 16) + u".json";
}

QJsonArray verdictsInFile(const QString &path)
{
    return readRecord(path).valueOr({}).value(u"verdicts").toArray();
}

} // namespace

Digest listingDigestOf(const QString &agent, const Library &library, const Turn &turn)
{
    Digest digest = digestOf({agent});
    for (const Skill &skill : library.listing()) {
        if (const Verdict &verdict = turn.verdicts[library.indexOf(skill)]; verdict.outcome == Outcome::Listed)
            digest = digestOf({skill.name(), verdict.shown}, digest);
    }
    return digest;
}

Result<> keepModelVerdict(const Environment &environment, Digest listing, const QString &message,
                          const ModelVerdict &verdict)
{
    // Those for other listings count again after an undo, and in another project or agent.
    constexpr qsizetype maxListings = 8;
    const QString path = verdictFileFor(environment, message);
    const QString key = QString::number(listing, 16);
    QJsonArray verdicts{QJsonObject{
        {u"listing"_s, key}, {u"chosen"_s, verdict.chosen}, {u"by"_s, verdict.by}, {u"time"_s, verdict.timeMs}}};
    for (const QJsonValue other : verdictsInFile(path)) {
        if (other[u"listing"].toString() != key && verdicts.size() < maxListings)
            verdicts += other;
    }
    return writeRecord(path, {{u"verdicts"_s, verdicts}});
}

void applyModelVerdict(const QString &agent, const Library &library, const QString &message, Turn &turn)
{
    const QJsonArray verdicts =
        message.isEmpty() ? QJsonArray() : verdictsInFile(verdictFileFor(library.environment(), message));
    const QString key = verdicts.isEmpty() ? QString() : QString::number(listingDigestOf(agent, library, turn), 16);
    for (const QJsonValue kept : verdicts) {
        if (kept[u"listing"].toString() == key)
            turn.modelVerdict = {kept[u"chosen"].toString(), kept[u"by"].toString(), kept[u"time"].toInteger()};
    }
    if (!turn.modelVerdict)
        return;
    const QString reason = reasonOf(*turn.modelVerdict);
    turn.nearest.clear();
    for (const Skill &skill : library.listing()) {
        Verdict &verdict = turn.verdictOf(library, skill);
        if (verdict.outcome != Outcome::Listed)
            continue;
        const bool isChosen = skill.name() == turn.modelVerdict->chosen;
        verdict.isEstimate = false;
        verdict.fit = isChosen ? Fit::Likely : Fit::Unclear;
        verdict.reason = reason;
        verdict.keywords.clear();
        verdict.matches.clear();
        verdict.closest.clear();
        if (isChosen)
            turn.nearest.push_back(library.indexOf(skill));
    }
}

QString reasonOf(const ModelVerdict &verdict)
{
    const QString date = QLocale().toString(QDateTime::fromMSecsSinceEpoch(verdict.timeMs), QLocale::ShortFormat);
    return verdict.chosen.isEmpty() ? Tr::tr("%1 chose no skill (%2)").arg(verdict.by, date)
                                    : Tr::tr("%1 chose %2 (%3)").arg(verdict.by, verdict.chosen, date);
}

} // namespace skillwright
