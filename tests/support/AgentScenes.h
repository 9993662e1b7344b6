#pragma once

#include "core/base/Strings.h"
#include "tests/support/Home.h"

namespace skillwright::testing {

/// For tests that lay out an agent's home, and look at what the command line says that it sends.
struct AgentScenes
{
    struct Sent
    {
        QJsonObject json;

        QString text() const { return stringsOf(json[u"messages"], u"text"_s).join(u'\n'); }
        QString list(const char16_t *key) const { return stringsOf(json[QStringView(key)]).join(u' '); }
        QString roles() const { return stringsOf(json[u"messages"], u"role"_s).join(u' '); }
        QString references() const { return stringsOf(json[u"references"], u"text"_s).join(u'\n'); }
        QString onLoading() const { return json[u"onLoading"][u"text"].toString(); }
    };

    static CliRun run(const Home &home, const char *agent, const QStringList &arguments)
    {
        return home.cli(QStringList{u"--agent"_s, QString::fromLatin1(agent)} + arguments);
    }

    static Sent send(const Home &home, const char *agent, const QString &message, const QStringList &more = {})
    {
        return {run(home, agent, QStringList{u"--json"_s, u"prompt"_s, message} + more).json()};
    }

    /// Returns the path.
    static QString add(const Home &home, const char *root, const char *name, const QByteArray &fields = {},
                       const QByteArray &body = "Body.\n")
    {
        return home.write(QString::fromUtf8(root) + u'/' + QString::fromUtf8(name) + u"/SKILL.md",
                          skillText(QString::fromUtf8(name), fields, body));
    }

    /// The id of the status of the skill at that path.
    static QString statusAt(const Home &home, const char *agent, const QString &path)
    {
        const Library library = home.setup(QString::fromLatin1(agent)).scan();
        return library.at(path) ? idOf(library.at(path)->status) : QString();
    }

    /// The stages of the diagnosis that have this answer.
    static QString stagesWith(const Home &home, const char *agent, const QString &skill, QStringView answer)
    {
        QStringList stages;
        const QJsonObject diagnosis = run(home, agent, {u"--json"_s, u"why"_s, skill}).json();
        for (const QJsonValue step : diagnosis[u"steps"].toArray()) {
            if (step[u"answer"].toString() == answer)
                stages += step[u"stage"].toString();
        }
        return stages.join(u' ');
    }
};

} // namespace skillwright::testing
