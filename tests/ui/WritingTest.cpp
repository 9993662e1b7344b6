#include "core/files/Disk.h"
#include "core/import/Html.h"
#include "tests/ui/Driver.h"
#include "ui/editor/TextEditor.h"
#include "ui/editor/VisualEditor.h"

#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QTextBlock>

namespace skillwright::testing {

class WritingTest : public QObject
{
    Q_OBJECT

    static void copy(const QString &text, const QString &html = {})
    {
        auto *const data = new QMimeData;
        data->setText(text);
        if (!html.isEmpty())
            data->setHtml(html);
        QApplication::clipboard()->setMimeData(data);
    }

private slots:
    void theEndOfALongSkillIsHighlightedOnceItIsInView()
    {
        const Home home;
        home.addSkill(u"tea"_s, {}, QByteArray("A line.\n").repeated(1000) + "# The end");
        Driver driver(home);
        driver.clickTab(u"Source"_s);
        const QTextBlock last = driver.session().document()->textDocument()->lastBlock();
        QVERIFY(last.layout()->formats().isEmpty());
        driver.type("editor", {});
        QTRY_VERIFY_WITH_TIMEOUT(!last.layout()->formats().isEmpty(), 15'000);
    }

    void aPolicyBecomesASkill()
    {
        const Home home;
        const QString sentence = u"Handles two cases: refunds and exchanges. Escalate to #billing."_s;
        Driver driver(home);
        driver.press(QKeySequence::New);
        driver.type("newTitle", u"Refunds & Returns\t"_s + sentence + u"\tI want a refund\nCan I exchange it?");
        VERIFY_CONTAINS(driver.textOf("derivedName"), u"refunds-returns");
        driver.click("createSkill");
        VERIFY_CONTAINS(driver.textOf("verdicts"), u"Matched “refund”");

        driver.retype("editor", {});
        copy(u"plain"_s, u"<h2>Policy</h2><ul><li>Within <b>30 days</b><li>Unworn</ul>"
                         "<table><tr><td>Item<td>Days<tr><td>Shoes<td>30</table>"_s);
        driver.press(QKeySequence::Paste);
        driver.drop({home.write(u"letter.docx"_s, "PK letter")}, "editor");
        driver.clickTab(u"Tests"_s);
        for (const auto &[messages, button] :
             {std::pair(u"Refund this order\nI expect a reimbursement"_s, "shouldTrigger"),
              std::pair(u"Where is my parcel?\nWhen do you open?"_s, "shouldNotTrigger")}) {
            copy(messages);
            driver.type("testMessages", {});
            driver.press(QKeySequence::Paste);
            driver.click(button);
        }
        VERIFY_CONTAINS(driver.textOf("testSummary"), u"5 of 6");
        driver.click("Add “reimbursement”");
        driver.press(QKeySequence::Save);

        QCOMPARE(home.cli({u"test"_s, u"refunds-returns"_s}).output, "6 of 6 saved tests pass.\n");
        const QString saved = QString::fromUtf8(home.read(u"home/.agenc/skills/refunds-returns/SKILL.md"_s));
        VERIFY_CONTAINS(saved,
                        u"## Policy\n\n- Within **30 days**\n- Unworn\n\n| Item | Days |\n|---|---|\n| Shoes | 30 |\n");
        VERIFY_CONTAINS(saved, u"[letter.docx](");
        QVERIFY(home.snapshot(u"home/.agenc/skills"_s).values().contains("PK letter"));
        if (const std::optional<QJsonArray> read = readStrictly({saved.section(u"---\n"_s, 1, 1)}))
            QCOMPARE(read->first()[u"description"], sentence);
    }

    void pastesKeepTheirStructure_data()
    {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("markdown");
        QTest::newRow("Word's list")
            << u"<p style='mso-list:l0'><![if !supportLists]><span style='font-family:Symbol'>·<span>&nbsp;&nbsp; </span></span><![endif]>One<o:p></o:p></p><p>·&nbsp; Two</p>"_s
            << u"- One\n- Two"_s;
        QTest::newRow("Google Docs")
            << u"<b style='font-weight:normal'><p><span style='font-weight:700'>Bold </span><span>not</span></p></b>"_s
            << u"**Bold** not"_s;
        QTest::newRow("nested steps") << u"<ol><li>A<ul><li>x</ul><li><a href='https://a.example/b c'>B</a></ol>"_s
                                      << u"1. A\n   - x\n2. [B](https://a.example/b%20c)"_s;
        QTest::newRow("code") << u"<h1>T</h1><pre>a\n  b</pre><p>Run <code>ls</code></p>"_s
                              << u"# T\n\n```\na\n  b\n```\n\nRun `ls`"_s;
        QTest::newRow("cells") << u"<table><tr><th colspan=2>a|b<tr><td><p>c<p>d<td></table>"_s
                               << u"| a\\|b |  |\n|---|---|\n| c d |  |"_s;
        QTest::newRow("a code editor") << u"<div><span style='font-weight:bold'># T</span></div>"_s << QString();
    }

    void pastesKeepTheirStructure()
    {
        QFETCH(QString, html);
        QFETCH(QString, markdown);
        QCOMPARE(markdownFromHtml(html).value_or(QString()), markdown);
    }

    void keysFormatFindAndZoom()
    {
        const Home home;
        home.addSkill(u"tea"_s, {}, "");
        Driver driver(home);
        const QString header = driver.documentText();
        driver.type("editor", u"Boil tea"_s);
        driver.press(Qt::CTRL | Qt::Key_7);
        driver.type("editor", u"\nPour TEA\n\n"_s);
        copy(u"plain"_s, u"<b>rich</b>"_s);
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        driver.press(QKeySequence::SelectPreviousWord);
        driver.press(QKeySequence::Bold);
        driver.choose("moreFormats", u"Pitfalls"_s);
        driver.press(QKeySequence::Find);
        driver.retype("wanted", u"tea"_s);
        VERIFY_CONTAINS(driver.textOf("foundCount"), u"2 found");
        driver.type("replacement", u"water"_s);
        driver.click("Replace all");
        QCOMPARE(driver.documentText(), header + u"1. Boil water\n2. Pour water\n\n**plain**\n\n## Pitfalls\n\n- ");
        driver.trigger("undo");
        VERIFY_CONTAINS(driver.documentText(), u"Boil tea\n2. Pour TEA");

        const auto &editor = driver.find<VisualEditor>("editor");
        driver.choose("outline", u"   Pitfalls"_s);
        QCOMPARE(editor.state().block().text(), u"Pitfalls"_s);
        const int height = editor.rectOf({}).height();
        driver.trigger("zoomIn");
        QVERIFY(editor.rectOf({}).height() > height);
    }

    void misspeltProseIsMarkedAndMended()
    {
        Home home;
        home.write(u"words/en_US.aff"_s, "SET UTF-8\nTRY aeiou\n");
        home.write(u"words/en_US.dic"_s, "3\nthe\nkettle\nboil\n");
        home.environment.variables[u"DICPATH"_s] = home.path(u"words"_s);
        home.addSkill(u"tea"_s, {}, "Boil the kettla `zzz` a/qqq\n```\nxxxx\n```\nGanz andere Sprache\n");
        Driver driver(home);
        driver.clickTab(u"Source"_s);
        auto &editor = driver.find<TextEditor>("editor");
        QTRY_COMPARE(editor.extraSelections().size(), 1);
        QMenu menu;
        emit editor.menuRequested(&menu, editor.extraSelections().first().cursor.position());
        menu.actions().first()->trigger();
        VERIFY_CONTAINS(driver.documentText(), u"Boil the kettle `zzz`");
    }
};

REGISTER_TEST(WritingTest)

} // namespace skillwright::testing

#include "WritingTest.moc"
