#include "core/llm/Replies.h"

#include "core/llm/PasteModel.h"
#include "core/llm/Sheet.h"
#include "tests/support/Chats.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

class RepliesTest : public QObject
{
    Q_OBJECT

    const std::shared_ptr<const SkillMenu> m_menu =
        std::make_shared<const SkillMenu>(SkillMenu{{{u"refund-policy"_s, u"Refunds."_s},
                                                     {u"office:slides"_s, u"Decks."_s, u"Slide maker"_s},
                                                     {u"pdf"_s, u"PDFs."_s}}});
    const QList<ChoiceQuestion> m_questions{
        {m_menu, u"I want my money back"_s}, {m_menu, u"Not a pdf, just say hi"_s}, {m_menu, u"Make a deck"_s}};

    static QString pick(const QString & /*list*/, const QString &message)
    {
        if (message.contains(u"money"))
            return u"refund-policy"_s;
        return message.contains(u"deck") ? u"office:slides"_s : u"NONE"_s;
    }

private slots:
    void aChoiceIsReadButNeverGuessed_data()
    {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("choice");
        const QList<std::pair<const char *, const char *>> rows{
            {"**Refund policy**.", "refund-policy"},
            {"Slide maker", "office:slides"},
            {"I would load `pdf` for this.", "pdf"},
            {"pdf (not refund-policy)", "pdf"},
            {"It is not about slides.\n\nrefund-policy", "refund-policy"},
            {"<thought>pdf?</thought>NONE", ""},
            {"[THINK]none?[/THINK] pdf", "pdf"},
            {"Perhaps pdf.</think>refund-policy", "refund-policy"},
            {"No skill applies.", ""},
            {"I would not load refund-policy… NONE", ""},
            {"<think>This is about refund-policy", "?"},
            {"I wouldn't load refund-policy.", "?"},
            {"pdf or refund-policy", "?"},
            {"- refund-policy\n- pdf", "?"},
            {"refund-pol", "?"}};
        for (const auto &[reply, choice] : rows)
            QTest::newRow(reply) << QString::fromUtf8(reply) << QString::fromUtf8(choice);
    }

    void aChoiceIsReadButNeverGuessed()
    {
        QFETCH(QString, reply);
        QTEST(choiceIn(withoutThinking(reply), *m_menu).valueOr(u"?"_s), "choice");
    }

    void aSheetIsReadInAnyDress_data()
    {
        QTest::addColumn<QString>("line");
        for (const char *line : {"Q%N: %S\n", "- **Q%N**: `%S`\n", "| Q%N | %M | %S |\n", "\"Q%N\": \"%S\", ",
                                 "%N. %S\n", "### Q%N\n\n%S\n\n", "Q%N \"%M\" → %S (as it fits best)\n"})
            QTest::newRow(line) << QString::fromUtf8(line);
    }

    void aSheetIsReadInAnyDress()
    {
        QFETCH(QString, line);
        const Sheet sheet(m_questions, {0, 1, 2});
        const QStringList plain = sheetReplyTo(sheet.text(), pick);
        QString reply = u"Certainly! Here you are:\n\n"_s;
        for (qsizetype index = 0; index < plain.size(); ++index)
            reply += QString(line)
                         .replace(u"%N"_s, plain[index].mid(1, 5))
                         .replace(u"%S"_s, plain[index].mid(8))
                         .replace(u"%M"_s, m_questions[index].message);
        QCOMPARE(sheet.choicesIn(reply + u"\nLet me know if you need a pdf.").valueOr({}).values(),
                 (QStringList{u"refund-policy"_s, {}, u"office:slides"_s}));
    }

    void aPastedReplyIsCheckedAgainstWhatWasAsked()
    {
        QStringList faults;
        PasteModel model([&](const QString &prompt, const QString &fault) -> Result<QString> {
            faults += fault;
            const QStringList right = sheetReplyTo(prompt, pick);
            const QStringList replies{prompt,
                                      u"Here is a poem."_s,
                                      sheetReplyTo(Sheet(m_questions, {1, 2}).text(), pick).join(u'\n'),
                                      right.first().left(8) + u"juggling",
                                      right.first() + u'\n' + right.value(1).chopped(2),
                                      prompt + u"\r\n" + right.join(u"\r\n")};
            return replies.at(faults.size() - 1);
        });
        Progress progress;
        QStringList chosen;
        VERIFY_OK(
            model.choose(m_questions, progress, [&](qsizetype, const Result<QString> &name) { chosen += *name; }));
        QCOMPARE(chosen, (QStringList{u"refund-policy"_s, {}, u"office:slides"_s}));
        const QStringList expected{{},
                                   u"prompt itself"_s,
                                   u"none of the numbered"_s,
                                   u"another prompt"_s,
                                   u"none of the listed"_s,
                                   u"1 of 3 are answered"_s};
        for (qsizetype index = 0; index < expected.size(); ++index)
            VERIFY_CONTAINS(faults.value(index), expected[index]);
    }

    void aFreeAnswerMustBeWholeAndToThisPrompt()
    {
        QStringList faults;
        QString shown;
        PasteModel model([&](const QString &prompt, const QString &fault) -> Result<QString> {
            faults += fault;
            shown = prompt;
            return QStringList{u"Half of"_s, u"Other.\nEND-00001"_s, closedReplyTo(prompt, u"Whole."_s)}.at(
                faults.size() - 1);
        });
        Progress progress;
        QCOMPARE(model.answer({u"password: Xk29fjq8Lm4zzP"_s, u"Hi"_s}, progress).valueOr({}), u"Whole."_s);
        VERIFY_CONTAINS(faults[1], u"cut short");
        VERIFY_CONTAINS(faults[2], u"numbers are different");
        QVERIFY(!shown.contains(u"Xk29"));
        QCOMPARE(model.answer({{}, QString(MaxPromptLength + 1, u'x')}, progress).error().code, ErrorCode::Refused);
    }

    void aSheetHoldsNoSecret()
    {
        const QString text = u"Log in with\nDB_PASSWORD=Xk29fjq8Lm4zzP\nplease"_s;
        const auto menu = std::make_shared<const SkillMenu>(SkillMenu{{{u"db"_s, text}}});
        const QString sheet = Sheet({{menu, text}}, {0}).text();
        QCOMPARE(sheet.count(u"please"), 2);
        QVERIFY(!sheet.contains(u"Xk29"));
    }

    void labelsAreFoundThroughFormatting()
    {
        QStringList found;
        for (
            const LabelledText &line : labelledTexts(
                u"Sure.\n1. **MATCH:** “One”\n- miss 2: Two: three\n## MATCH：\n\nFour\nMISS:\nMISS: Five\nA MATCH: no"_s,
                {u"MATCH"_s, u"MISS"_s}))
            found += line.label + u'=' + line.text;
        QCOMPARE(found.join(u'|'), u"MATCH=One|MISS=Two: three|MATCH=Four|MISS=Five"_s);
    }
};

REGISTER_TEST(RepliesTest)

} // namespace skillwright::testing

#include "RepliesTest.moc"
