#include "core/llm/ServerModel.h"

#include "core/llm/AnswerStream.h"
#include "core/trials/SavedTests.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"
#include "tests/support/Server.h"

#include <QJsonDocument>

namespace skillwright::testing {

class ServerModelTest : public QObject
{
    Q_OBJECT

    static ModelAccess accessTo(const Server &server)
    {
        return {.settings = {QUrl(server.apiAddress()), u"small"_s},
                .key = u"open-sesame"_s,
                .firstPause = std::chrono::milliseconds(1)};
    }

    /// With single quotes for double ones.
    static QByteArray events(const QByteArrayList &chunks)
    {
        return Server::answer(200, QByteArray("data: " + chunks.join("\n\ndata: ") + "\n\n").replace('\'', '"'));
    }

    static QByteArray refusal(int status, QByteArray json) { return Server::answer(status, json.replace('\'', '"')); }

private slots:
    void theStreamMayBeCutAnywhere()
    {
        const QByteArray stream = ": hello\r\n\r\ndata: {\"choices\":[{\"delta\":{\"content\":\"Grü\"}}]}\r\n\r\n"
                                  "data:{\"choices\":[{\"delta\":\ndata: {\"content\":\"ße\"}}]}\n\n"
                                  "data: {\"choices\":[],\"usage\":{}}\n\ndata: [DONE]";
        for (qsizetype cut = 0; cut <= stream.size(); ++cut) {
            AnswerStream answer;
            answer.add(stream.first(cut));
            answer.add(stream.sliced(cut));
            answer.end();
            QCOMPARE(answer.text(), u"Grüße"_s);
            QCOMPARE(answer.ending(), AnswerStream::Ending::Whole);
        }
    }

    void eachEndingHasItsSentence_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("sentence");
        const QByteArray echo = R"({"error": {"message": "No model for open-sesame"}})";
        QTest::newRow("wrong key") << Server::answer(401, echo) << u"does not accept the key"_s;
        QTest::newRow("rate limit") << refusal(429, "{'error':{'code':'insufficient_quota'}}")
                                    << u"too many requests"_s;
        QTest::newRow("its own words") << Server::answer(400, echo) << u"answered: No model for"_s;
        QTest::newRow("error in the stream") << Server::answer(200, "data: " + echo + "\n\n") << u"answered:"_s;
        QTest::newRow("a long wait") << Server::answer(429, {}, "Retry-After: 3600\r\n") << u"too many requests"_s;
        QTest::newRow("moderation") << refusal(
            403, "{'error':{'message':'Provider returned error','metadata':{'raw':'Flagged'}}}")
                                    << u"Provider returned error Flagged"_s;
        QTest::newRow("proxy") << Server::answer(407) << u"proxy wants a name"_s;
        QTest::newRow("Mistral") << refusal(400, "{'object':'error','message':'Prompt too long'}")
                                 << u"Prompt too long"_s;
        QTest::newRow("validation") << refusal(422, "{'detail':[{'msg':'Extra inputs'}]}") << u"Extra inputs"_s;
        QTest::newRow("the reason comes last")
            << refusal(500, "{'error':{'message':'" + QByteArray("trace ").repeated(200) + "roles must alternate'}}")
            << u"roles must alternate"_s;
        QTest::newRow("reasoning") << events(
            {"{'choices':[{'delta':{'content':[{'type':'thinking','thinking':[]},{'type':'text','text':'refund'}]}}]}",
             "{'choices':[{'delta':{'content':'-policy'},'finish_reason':'stop'}]}"})
                                   << u"refund-policy"_s;
        const auto endingIn = [](const QByteArray &reason) {
            return events({"{'choices':[{'delta':{'content':'Half'},'finish_reason':'" + reason + "'}]}", "[DONE]"});
        };
        QTest::newRow("fault") << endingIn("error") << u"broke off"_s;
        QTest::newRow("filter") << endingIn("content_filter") << u"filter held"_s;
        QTest::newRow("limit") << endingIn("length") << u"reached its limit"_s;
        QTest::newRow("nothing") << Server::completion({}) << u"gave no answer"_s;
        QTest::newRow("silence") << QByteArray() << u"took too long"_s;
        QTest::newRow("cut off") << Server::answer(200, R"(data: {"choices":[{"delta":{"content":"a"}}]})")
                                 << u"broke off"_s;
        QTest::newRow("redirect") << Server::answer(307, {}, "Location: /other\r\n") << u"at that address"_s;
        QTest::newRow("not streamed") << Server::answer(
            200, R"({"choices":[{"message":{"content":"Whole."},"finish_reason":"stop"}]})")
                                      << u"Whole."_s;
        QTest::newRow("tool call") << Server::answer(
            200,
            R"(data: {"choices":[{"delta":{"tool_calls":[{"function":{"name":"sh"}}]},"finish_reason":"tool_calls"}]})")
                                   << u"No tool is ever run"_s;
    }

    void eachEndingHasItsSentence()
    {
        QFETCH(QByteArray, reply);
        QFETCH(QString, sentence);
        const Server server([&](const Server::Request &) { return reply; });
        Progress progress;
        ModelAccess access = accessTo(server);
        if (reply.isEmpty())
            access.longestSilence = std::chrono::milliseconds(700);
        const Result<QString> answer = ServerModel(access).answer({{}, u"Hi"_s}, progress);
        const QString shown = answer ? *answer : answer.error().message;
        VERIFY_CONTAINS(shown, sentence);
        QVERIFY(!shown.contains(u"sesame"));
        QCOMPARE(server.requests().size(), 1);
    }

    void cancelEndsTheWait()
    {
        Progress progress;
        const Server server([&](const Server::Request &) {
            progress.cancel();
            return QByteArray();
        });
        QCOMPARE(ServerModel(accessTo(server)).answer({}, progress).error().code, ErrorCode::Cancelled);
    }

    void aBusyServerIsAskedAgain()
    {
        QByteArrayList replies{Server::answer(429, {}, "Retry-After: 0\r\n"), Server::answer(503),
                               Server::answer(429, {}, "Retry-After: Wed, 21 Oct 2015 07:28:00 GMT\r\n"),
                               Server::completion(u"At last"_s)};
        const Server server(
            [&](const Server::Request &) { return replies.isEmpty() ? Server::answer(429) : replies.takeFirst(); });
        Progress progress;
        ServerModel model(accessTo(server));
        QCOMPARE(model.answer({}, progress).valueOr({}), u"At last"_s);
        const Error failure = model.answer({}, progress).error();
        VERIFY_CONTAINS(failure.message, u"too many requests");
        QCOMPARE(server.requests().size(), 10);
    }

    void anAnswerToPartOfThePromptDoesNotCount()
    {
        const Server server([](const Server::Request &) {
            return events({"{'choices':[{'delta':{'content':'tea'},'finish_reason':'stop'}]}",
                           "{'usage':{'prompt_tokens':2048}}"});
        });
        Progress progress;
        ServerModel model(accessTo(server));
        VERIFY_OK(model.answer({u"word "_s.repeated(2000), u"Hi"_s}, progress));
        VERIFY_CONTAINS(model.answer({u"word "_s.repeated(5000), u"Hi"_s}, progress).error().message,
                        u"only part of the prompt");
        QVERIFY(server.requests().first().body.contains("include_usage"));
    }

    void serversAreFoundAndTheirModelsListed()
    {
        const Server models(
            [](const Server::Request &) { return refusal(200, "{'data':[{'id':'small'},{'id':'Large'}]}"); });
        const Server other([](const Server::Request &) { return Server::answer(200, "<html>"); });
        Home home;
        home.environment.variables[u"SKILLWRIGHT_LOCAL_SERVERS"_s] = other.apiAddress() + u',' + models.apiAddress();
        const QJsonValue found = home.cli({u"models"_s, u"--find"_s, u"--json"_s}).json().value(u"servers");
        QCOMPARE(stringsOf(found, u"address"_s), QStringList{models.apiAddress()});
        QCOMPARE(stringsOf(found[0][u"models"]), (QStringList{u"Large"_s, u"small"_s}));
        QCOMPARE(models.requests().first().path(), "/v1/models");
        VERIFY_CONTAINS(
            home.cli({u"models"_s, u"--address"_s, other.apiAddress(), u"--workspace-id"_s, u"w1"_s}).errors,
            u"gives no list");
        QVERIFY(other.requests().last().head.toLower().contains("anthropic-workspace-id: w1"));
    }

    void aRunKeepsWhatItHas()
    {
        const Home home;
        const QString skill = home.write(u"home/.claude/skills/tea/SKILL.md"_s, skillText(u"tea"_s));
        QVERIFY(home.apply(
            planKeepTests(skill, {{u"one"_s, true}, {u"two"_s, true}, {u"three"_s, true}, {u"four"_s, true}})));
        QByteArrayList replies{Server::completion(u"tea"_s), Server::completion(u"Lovely weather."_s),
                               Server::completion(u"tea"_s), Server::answer(500)};
        const Server server([&](const Server::Request &) {
            return replies.isEmpty() ? Server::completion(u"tea"_s) : replies.takeFirst();
        });
        const auto test = [&](const QString &options) {
            return home
                .cli((u"test --json --agent claude-code --model-name small --address " + server.apiAddress() + options)
                         .split(u' '))
                .json();
        };
        const QJsonObject run = test(u" --ask-model"_s);
        QCOMPARE(stringsOf(run[u"tests"], u"state"_s).join(u' '), u"passed unchecked passed unchecked"_s);
        VERIFY_CONTAINS(run[u"tests"][1][u"reason"].toString(), u"Lovely weather");
        VERIFY_CONTAINS(run[u"error"].toString(), u"a problem of its own");
        QCOMPARE(test({})[u"passed"], 2);
        QCOMPARE(test(u" --ask-model --unchecked"_s)[u"passed"], 4);
        QCOMPARE(server.requests().size(), 6);
    }

    void aKeyNeverTravelsInTheClear()
    {
        ModelSettings settings{QUrl(u"http://models.example/v1"_s), u"m"_s};
        QVERIFY(settings.check());
        settings.keySource = ModelSettings::KeySource::Keychain;
        QVERIFY(!settings.check());
        settings.address = QUrl(u"http://[::1]:8080/v1"_s);
        QVERIFY(settings.check());
        QVERIFY(!(ModelSettings{settings.address, u"m"_s, ModelSettings::KeySource::Variable, u"sk-abc"_s}.check()));
    }

    void theModelDecidesSavedTestsOnlyWhenAsked()
    {
        Home home;
        home.environment.variables[u"MY_KEY"_s] = u"open-sesame"_s;
        const QString skill = home.write(u"home/.claude/skills/tea/SKILL.md"_s, skillText(u"tea"_s));
        QVERIFY(home.apply(planKeepTests(skill, {{u"something warm"_s, true}, {u"a cold beer"_s, false}})));
        const Server server([](const Server::Request &request) {
            return Server::completion(request.body.contains("warm") ? u"<think>none?</think>`tea`"_s
                                                                    : u"None, not even tea."_s);
        });
        const QStringList test =
            u"test --agent claude-code --model-name small --key-variable MY_KEY --address"_s.split(u' ')
            << server.apiAddress();
        QCOMPARE(home.cli(test + QStringList{u"--json"_s}).json()[u"unchecked"], 2);
        QCOMPARE(server.requests().size(), 0);
        const CliRun run = home.cli(test + QStringList{u"--ask-model"_s});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.errors, server.apiAddress());

        const Server::Request &request = server.requests().first();
        QCOMPARE(request.path(), "/v1/chat/completions");
        QVERIFY(request.head.contains("Bearer open-sesame") && !request.body.contains("built-in text"));
        const QJsonObject body = QJsonDocument::fromJson(request.body).object();
        QCOMPARE(body.keys(), (QStringList{u"messages"_s, u"model"_s, u"stream"_s}));
        QCOMPARE(stringsOf(body[u"messages"], u"role"_s), (QStringList{u"system"_s, u"user"_s}));
        QVERIFY(body[u"messages"][1][u"content"].toString().startsWith(u"something warm\n\nDo not carry out"));
        VERIFY_CONTAINS(stringsOf(body[u"messages"], u"content"_s).join(u' '), u"- tea: Use when asked about tea.");
    }
};

REGISTER_TEST(ServerModelTest)

} // namespace skillwright::testing

#include "ServerModelTest.moc"
