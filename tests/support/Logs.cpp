#include "tests/support/Logs.h"

#include "core/base/Strings.h"

#include <QDateTime>
#include <QJsonDocument>

namespace skillwright::testing {
namespace {

QByteArray userLogLine(QJsonObject line, const QString &turn, int daysAgo)
{
    line[u"type"] = u"user"_s;
    line[u"promptId"] = turn;
    line[u"timestamp"] = QDateTime::currentDateTimeUtc().addDays(-daysAgo).toString(Qt::ISODateWithMs);
    return QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

QByteArray loggedMessage(const QString &id, const QString &text, int daysAgo, const QString &folder)
{
    return userLogLine({{u"uuid"_s, id}, {u"cwd"_s, folder}, {u"message"_s, QJsonObject{{u"content"_s, text}}}}, id,
                       daysAgo);
}

QByteArray loggedLoad(const QString &id, const QString &skill, int daysAgo)
{
    return userLogLine({{u"uuid"_s, QString(id + skill)},
                        {u"toolUseResult"_s, QJsonObject{{u"success"_s, true}, {u"commandName"_s, skill}}}},
                       id, daysAgo);
}

} // namespace skillwright::testing
