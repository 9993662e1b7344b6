#include "app/cli/Command.h"
#include "app/cli/Estimates.h"
#include "core/usage/Usage.h"

namespace skillwright::cli {
namespace {

QString isoTime(const QDateTime &time)
{
    return time.toUTC().toString(Qt::ISODate);
}

QJsonObject usageAsJson(const SkillUsage &usage)
{
    return {{u"name"_s, usage.name},
            {u"source"_s, usage.path.isEmpty() ? QJsonValue() : usage.path},
            {u"uses"_s, usage.uses},
            {u"calls"_s, usage.calls},
            {u"lastUsed"_s, usage.uses > 0 ? isoTime(usage.lastUsed) : QJsonValue()}};
}

void addLoggedMessages(Reply &reply, const QString &key, const QString &heading, const QList<LoggedMessage> &messages)
{
    QJsonArray entries;
    QList<QStringList> rows;
    for (const LoggedMessage &message : messages) {
        entries += QJsonObject{{u"message"_s, message.text}, {u"time"_s, isoTime(message.time)}};
        rows += QStringList{{}, message.time.date().toString(Qt::ISODate), message.text.left(200)};
    }
    reply.json[key] = entries;
    if (!rows.isEmpty())
        reply.text += u"\n\n" + heading + u'\n' + asTable(rows);
}

Reply usageOfOne(const Call &call, const Usage &usage, const Library &library, int days)
{
    constexpr qsizetype maxUses = 100;
    const Result<const Skill *> skill = call.skillMeantBy(call.arguments.first(), library);
    if (!skill)
        return skill.error();
    const SkillUsage own = usage.of(library, **skill);
    Reply reply({{u"skills"_s, QJsonArray{usageAsJson(own)}}}, usageSentence(own, days));
    addLoggedMessages(reply, u"after"_s, Tr::tr("It was used after these messages"),
                      usage.messagesBeforeUses(library, **skill, maxUses));
    Progress progress;
    addLoggedMessages(
        reply, u"missed"_s, Tr::tr("These seem to fit it, but did not start it"),
        usage.missedMessages(call.setup, library, **skill, indexingFor(call, Patience::Endless), progress));
    return reply;
}

Reply usageOfAll(const Usage &usage, const Library &library)
{
    QJsonArray skills;
    QList<QStringList> rows{{Tr::tr("Skill"), Tr::tr("Uses"), Tr::tr("Last used")}};
    for (const SkillUsage &own : usage.bySkill(library)) {
        skills += usageAsJson(own);
        rows += QStringList{own.name, QString::number(own.uses), own.lastUsed.date().toString(Qt::ISODate)};
    }
    return {{{u"skills"_s, skills}}, asTable(rows)};
}

Reply showUsage(const Call &call)
{
    constexpr int maxDays = 36'500;
    const int days = call.isSet(u"days"_s) ? call.option(u"days"_s).toInt() : DefaultUsageDays;
    if (days < 1)
        return Error{ErrorCode::Invalid, Tr::tr("--days takes a whole number from 1.")};
    Progress progress;
    const Result<Usage> usage =
        Usage::read(*call.setup.agent, call.setup.environment, std::min(days, maxDays), progress);
    const Result<Library> library = usage ? call.library() : usage.error();
    if (!library)
        return library.error();
    Reply reply = call.arguments.isEmpty() ? usageOfAll(*usage, *library) : usageOfOne(call, *usage, *library, days);
    reply.json[u"days"] = days;
    reply.json[u"messages"] = usage->messageCount();
    if (usage->messageCount() == 0)
        reply.remarks += Tr::tr("%1 has logged no message in that time.").arg(call.setup.agent->title);
    return reply;
}

} // namespace

Command usageCommand()
{
    return {u"usage"_s,
            u"[NAME]"_s,
            Tr::tr("Show from the agent's logs how often skills were used, or after which messages one was."),
            0,
            1,
            showUsage,
            {{u"days"_s, Tr::tr("How far to look back; 30 by default."), u"N"_s}}};
}

} // namespace skillwright::cli
