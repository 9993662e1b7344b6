#include "core/llm/Chat.h"

#include "core/llm/AnswerStream.h"
#include "core/trials/SavedTests.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"
#include "tests/support/Server.h"

#include <QJsonDocument>

namespace skillwright::testing {

class ChatTest : public QObject
{
    Q_OBJECT

    static ModelAccess accessTo(const Server &server)
    {
        return {.settings = {QUrl(server.apiAddress()), u"small"_s},
                .key = u"open-sesame"_s,
                .longestSilence = std::chrono::milliseconds(700)};
    }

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
            QVERIFY(answer.isComplete());
        }
    }

    void eachEndingHasItsSentence_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("sentence");
        const QByteArray echo = R"({"error": {"message": "No model for open-sesame"}})";
        QTest::newRow("wrong key") << Server::answer(401, echo) << u"does not accept the key"_s;
        QTest::newRow("rate limit") << Server::answer(429) << u"too many requests"_s;
        QTest::newRow("its own words") << Server::answer(400, echo) << u"answered: No model for"_s;
        QTest::newRow("error in the stream") << Server::answer(200, "data: " + echo + "\n\n") << u"answered:"_s;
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
        const Result<QString> answer = chat(accessTo(server), {{u"user"_s, u"Hi"_s}}, progress);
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
        QCOMPARE(chat(accessTo(server), {}, progress).error().code, ErrorCode::Cancelled);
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
        VERIFY_CONTAINS(stringsOf(body[u"messages"], u"content"_s).join(u' '), u"- tea: Use when asked about tea.");
    }
};

REGISTER_TEST(ChatTest)

} // namespace skillwright::testing

#include "ChatTest.moc"
