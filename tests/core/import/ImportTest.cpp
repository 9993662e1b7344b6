#include "core/import/ChatReply.h"
#include "core/import/Material.h"
#include "core/import/Spreadsheet.h"
#include "tests/support/Archives.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

class ImportTest : public QObject
{
    Q_OBJECT

    static QByteArray docx(const QByteArray &body)
    {
        return packed({{"word/document.xml", "<w:document xmlns:w='w'><w:body>" + body + "</w:body></w:document>"}});
    }

private slots:
    void keepsWhatRealProgramsWrote_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"pandoc.docx", "writer.docx", "writer.odt"})
            QTest::newRow(file) << file;
    }

    void keepsWhatRealProgramsWrote()
    {
        QFETCH(QString, file);
        const Result<Material> material = materialFrom(testFile(u"data/documents/" + file));
        VERIFY_OK(material);
        QCOMPARE(material->title, u"Refund policy");
        QCOMPARE(material->instructions, uR"(# Refund policy

## Who may return

Customers may return goods within **30 days**, *unused*, as the [terms](https://shop.example/terms) say. (Food is excluded.)

### Steps

1. Ask for the receipt.
   - Paper
   - E-mail
2. Check the goods.

Then:

| Goods | Days | Refund |
|---|---|---|
| Shoes | 30 | **Full** |
| Café mugs | 14 | 5 * 2 € |

Refund within 5 days. Use the form_a sheet and \<name>.)"_s);
    }

    void keepsTheStructureOfOtherExports_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"pandoc.odt", "writer.html"})
            QTest::newRow(file) << file;
    }

    void keepsTheStructureOfOtherExports()
    {
        QFETCH(QString, file);
        const QString text = materialFrom(testFile(u"data/documents/" + file))->instructions;
        for (const QString &part : {u"# Steps\n"_s, u"**30 days**"_s, u"[terms](https://shop.example/terms)"_s,
                                    u"1. Ask for the receipt.\n   - Paper\n   - E-mail\n2. Check"_s,
                                    u"| Shoes | 30 | **Full** |\n| Café mugs |"_s})
            VERIFY_CONTAINS(text, part);
    }

    void acceptsWordsTrackedChanges_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("markdown");
        const auto run = [](const QByteArray &text) -> QByteArray { return "<w:r><w:t>" + text + "</w:t></w:r>"; };
        const auto row = [](const char *name, const QByteArray &body, const QString &markdown) {
            QTest::newRow(name) << body << markdown;
        };
        const QByteArray cells = "<w:tc><w:p>" + run("a") + "</w:p></w:tc><w:tc><w:p>" + run("b") + "</w:p></w:tc>";
        row("moved", "<w:p><w:moveFrom>" + run("x") + "</w:moveFrom><w:moveTo>" + run("y") + "</w:moveTo></w:p>",
            u"y"_s);
        row("joined",
            "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>" + run("one ") + "</w:p><w:p>" + run("two") + "</w:p>",
            u"one two"_s);
        row("row", "<w:tbl><w:tr>" + cells + "</w:tr><w:tr><w:trPr><w:del/></w:trPr>" + cells + "</w:tr></w:tbl>",
            u"| a | b |\n|---|---|"_s);
        row("hidden", "<w:p>" + run("seen") + "<w:r><w:rPr><w:vanish/></w:rPr><w:t>unseen</w:t></w:r></w:p>",
            u"seen"_s);
        row("link as a field",
            "<w:p><w:r><w:fldChar w:fldCharType='begin'/><w:instrText>HYPERLINK \"https://a.example\"</w:instrText>"
            "<w:fldChar w:fldCharType='separate'/></w:r>"
                + run("here") + "<w:r><w:fldChar w:fldCharType='end'/></w:r>" + run(".") + "</w:p>",
            u"[here](https://a.example)."_s);
        const auto cell = [&](const QByteArray &properties, const QByteArray &text) -> QByteArray {
            return "<w:tc><w:tcPr>" + properties + "</w:tcPr><w:p>" + run(text) + "</w:p></w:tc>";
        };
        row("merged and skipped cells",
            "<w:tbl><w:tr>" + cells + "</w:tr><w:tr>" + cell("<w:vMerge w:val='restart'/>", "EU") + cell({}, "1")
                + "</w:tr><w:tr>" + cell("<w:vMerge/>", {}) + cell({}, "2")
                + "</w:tr><w:tr><w:trPr><w:gridBefore w:val='1'/></w:trPr>" + cell({}, "3") + "</w:tr></w:tbl>",
            u"| a | b |\n|---|---|\n| EU | 1 |\n| EU | 2 |\n|  | 3 |"_s);
        row("a power",
            "<w:p>" + run("10") + "<w:r><w:rPr><w:vertAlign w:val='superscript'/></w:rPr><w:t>3</w:t></w:r></w:p>",
            u"10³"_s);
        row("a fraction",
            "<w:p><w:oMath><w:f><w:num>" + run("1") + "</w:num><w:den>" + run("2") + "</w:den></w:f></w:oMath></w:p>",
            u"(1)/(2)"_s);
        row("ticks",
            "<w:p><w:r><w:fldChar><w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData></w:fldChar>"
            "<w:sym w:font='Wingdings' w:char='F0FC'/></w:r></w:p>",
            u"☒✓"_s);
        row("a large first letter",
            "<w:p><w:pPr><w:framePr w:dropCap='drop'/></w:pPr>" + run("T") + "</w:p><w:p>" + run("ea") + "</w:p>",
            u"Tea"_s);
        row("marks stay text", "<w:p>" + run("# of *items*") + "</w:p>", u"\\# of \\*items\\*"_s);
    }

    void acceptsWordsTrackedChanges()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, markdown);
        QCOMPARE(materialFrom(Home().write(u"a.docx"_s, docx(body))).valueOr({}).instructions, markdown);
    }

    void clausesKeepTheirNumbers()
    {
        const auto level = [](const QByteArray &depth, const QByteArray &format,
                              const QByteArray &label) -> QByteArray {
            return "<lvl ilvl='" + depth + "'><numFmt val='" + format + "'/><lvlText val='" + label + "'/></lvl>";
        };
        const auto item = [](const QByteArray &list, const QByteArray &depth) -> QByteArray {
            return "<p><pPr><numPr><numId val='" + list + "'/><ilvl val='" + depth
                   + "'/></numPr></pPr><r><t>x</t></r></p>";
        };
        const QByteArray zip = packed(
            {{"_rels/.rels", "<r><r Type='a/officeDocument' Target='/word/document2.xml'/></r>"},
             {"word/numbering.xml",
              "<n><abstractNum abstractNumId='0'>" + level("0", "decimal", "%1.") + level("1", "decimal", "%1.%2")
                  + level("2", "lowerRoman", "(%3)")
                  + "</abstractNum><num numId='1'><abstractNumId val='0'/></num><num numId='2'><abstractNumId val='0'/>"
                    "<lvlOverride ilvl='0'><startOverride val='7'/></lvlOverride></num></n>"},
             {"word/document2.xml", "<d><body>" + item("1", "0") + item("1", "1") + item("1", "2") + item("1", "2")
                                        + item("2", "0") + "</body></d>"}});
        QCOMPARE(materialFrom(Home().write(u"a.docx"_s, zip)).valueOr({}).instructions,
                 u"1. x\n   - 1.1 x\n     - (i) x\n     - (ii) x\n7) x"_s);
    }

    void saysAllThatWasLeftOut()
    {
        const QByteArray zip =
            packed({{"word/_rels/document.xml.rels", "<r><r Type='a/footer' Target='footer1.xml'/></r>"},
                    {"word/footer1.xml", "<f><p><r><t>Valid until May</t></r></p></f>"},
                    {"word/document.xml",
                     "<d><body><p><r><t>x</t><commentReference/><blip/><chart/><sym font='A' char='F021'/></r>"
                     "<oMath/><r><rPr><vanish/></rPr><t>y</t></r></p></body></d>"}});
        const QString remarks = materialFrom(Home().write(u"a.docx"_s, zip)).valueOr({}).remarks.join(u' ');
        for (const QString &word : u"pictures charts footers comments hidden symbols formulas"_s.split(u' '))
            VERIFY_CONTAINS(remarks, word);
    }

    void aSpreadsheetShowsItsCells()
    {
        const Home home;
        const QString table = u"| Cost |  | From |\n|---|---|---|\n| 19% | 2.5 | 2024-01-01 |"_s;
        const QByteArray xlsx = packed(
            {{"xl/workbook.xml", "<w><sheets><sheet name='Rates' id='r'/></sheets></w>"},
             {"xl/_rels/workbook.xml.rels", "<r><r Id='r' Target='a.xml'/></r>"},
             {"xl/sharedStrings.xml", "<s><si><r><t>Co</t></r><r><t>st</t></r></si></s>"},
             {"xl/styles.xml", "<s><cellXfs><xf/><xf numFmtId='9'/><xf numFmtId='14'/></cellXfs></s>"},
             {"xl/a.xml",
              "<w><sheetData><row><c r='A1' t='s'><v>0</v></c><c r='C1' t='inlineStr'><is><t>From</t></is></c>"
              "</row><row><c s='1'><v>0.19</v></c><c><v>2.5</v></c><c s='2'><v>45292</v></c></row></sheetData></w>"}});
        QCOMPARE(markdownOfSpreadsheet(home.write(u"a.xlsx"_s, xlsx)), u"### Rates\n\n" + table);
        const QByteArray ods = packed(
            {{"content.xml",
              "<d><body><spreadsheet><table name='Rates'><table-row><table-cell><p>Cost</p></table-cell><table-cell/>"
              "<table-cell><p>From</p></table-cell><table-cell number-columns-repeated='999'/></table-row><table-row>"
              "<table-cell><p>19%</p></table-cell><table-cell><p>2.5</p></table-cell><table-cell><p>2024-01-01</p></table-cell>"
              "</table-row><table-row number-rows-repeated='999999'/></table></spreadsheet></body></d>"}});
        QCOMPARE(markdownOfSpreadsheet(home.write(u"a.ods"_s, ods)), u"### Rates\n\n" + table);
        QCOMPARE(markdownOfSpreadsheet(home.write(u"a.csv"_s, "Cost;;From\r\n\"19%\";2.5;2024-01-01\r\n")), table);
        QCOMPARE(markdownOfSpreadsheet(home.write(u"b.xlsx"_s, "no zip")), QString());
    }

    void readsTextAsItIsSaved_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("markdown");
        QTest::newRow("Notepad") << "a.txt" << QByteArray("\xFF\xFE\x22\x20 \0\xE9\0\r\0\n\0", 12) << u"- é\n"_s;
        QTest::newRow("a header") << "a.md" << QByteArray("---\ntags: [x]\n---\nText.\n") << u"Text.\n"_s;
        QTest::newRow("Latin-1") << "a.HTM" << QByteArray("<meta charset=iso-8859-1><p>Caf\xE9<script>x()</script>")
                                 << u"Café"_s;
        QTest::newRow("classes") << "a.html"
                                 << QByteArray("<head><style>.c1{font-weight:700}</style></head><p><span class=c1>A")
                                 << u"**A**"_s;
        QTest::newRow("tables in repeated cells")
            << "a.odt"
            << packed({{"content.xml",
                        "<d><body><text>" + "<table><table-row><table-cell number-columns-repeated='2'>"_ba.repeated(3)
                            + "<p>a</p>" + "</table-cell></table-row></table>"_ba.repeated(3) + "</text></body></d>"}})
            << u"| a, a; , ; |  |\n|---|---|"_s;
        QTest::newRow("ever deeper items")
            << "a.html" << "<ul><li aria-level=9>a<li aria-level=10>b"_ba << u"- a\n- b"_s;
        QTest::newRow("merged rows")
            << "a.html"
            << QByteArray("<table><tr><td rowspan=2>a<td>b<tr><td>c<tr><td rowspan=2>d<td>e<tr><td>f</table>")
            << u"| a | b |\n|---|---|\n|  | c |\n| d | e |\n| d | f |"_s;
        QTest::newRow("Google Docs")
            << "a.html"
            << QByteArray("<ul class='lst-kix_a-0'><li>a</ul><ul class='lst-kix_a-1 start'><li>"
                          "<a href='https://www.google.com/url?q=https://b.example/?c%3D1&amp;sa=D'>b</a></ul>")
            << u"- a\n  - [b](https://b.example/?c=1)"_s;
        QTest::newRow("letters") << "a.html" << QByteArray("<ol type=a start=2><li><p>5 m<sup>2</sup></ol>")
                                 << u"- b. 5 m²"_s;
        QTest::newRow("old line ends") << "a.html" << "<pre>a\rb\r\nc"_ba << u"```\na\nb\nc\n```"_s;
    }

    void readsTextAsItIsSaved()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, markdown);
        QCOMPARE(materialFrom(Home().write(name, bytes)).valueOr({}).instructions, markdown);
    }

    void saysWhyItCannot_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("old Word") << "a.doc" << QByteArray("x") << ".docx";
        QTest::newRow("locked") << "a.docx" << QByteArray("\xD0\xCF\x11\xE0") << "password";
        QTest::newRow("empty") << "a.docx" << docx({}) << "no text";
        QTest::newRow("no bytes") << "a.html" << QByteArray() << "no text";
        QTest::newRow("ANSI") << "a.txt" << QByteArray("Caf\xE9 au lait") << "UTF-8";
        QTest::newRow("deep") << "a.html" << QByteArray("<div>").repeated(5000).append("end") << "could not be read";
        QTest::newRow("swelling") << "a.odt"
                                  << packed(
                                         {{.name = "content.xml", .content = QByteArray(1 << 20, ' '), .repeats = 31}})
                                  << "too long";
        QTest::newRow("many tags") << "a.docx" << docx("<w:p/>"_ba.repeated(500'001)) << "too long";
        QTest::newRow("a long address, many times")
            << "a.html" << QByteArray("<a href=" + "a"_ba.repeated(100'000) + '>' + "<b>a</b>b"_ba.repeated(20'000))
            << "too long";
        QTest::newRow("one wide row, and many")
            << "a.html" << QByteArray("<table><tr><td colspan=64>a" + "<tr>"_ba.repeated(50'000)) << "too long";
    }

    void saysWhyItCannot()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Result<Material> material = materialFrom(Home().write(name, bytes));
        QVERIFY(!material);
        VERIFY_CONTAINS(material.error().message, cause);
    }

    void aReplyGivesTheSkillInside_data()
    {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("skill");
        const QString header = u"---\nname: tea\ndescription: Use for tea.\n---\n"_s;
        const QString plain = header + u"\nBoil.\n";
        const QString withCode = plain + u"\n```sh\nls\n```\n\n```\npwd\n```\n\nPour.\n";
        const auto row = [](const char *name, const QString &reply, const QString &skill) {
            QTest::newRow(name) << reply << skill;
        };
        row("fenced", u"Here it is:\n\n```markdown\n" + plain + u"```\n\nEnjoy!", plain);
        row("code inside and after", u"Sure.\r\n```\n" + withCode + u"```\nRun:\n```sh\nmkdir tea\n```", withCode);
        row("longer fence", u"````md\n" + withCode + u"````", withCode);
        row("no fence", u"Here:\n\n" + plain + u"\nLet me know if you want changes.", plain);
        row("header fenced alone", u"Here:\n```yaml\n" + header + u"```\n\nBoil.", plain);
        row("a skill already", plain + u"\nLet me know if you want tea.", {});
        row("no skill", u"One\n\n---\n\nTwo\n\n---"_s, {});
    }

    void aReplyGivesTheSkillInside()
    {
        QFETCH(QString, reply);
        QFETCH(QString, skill);
        QCOMPARE(skillInsideReply(reply).value_or(QString()), skill);
    }

    void theCommandLineMakesASkillThatLoads()
    {
        const Home home;
        const QString skills = u"home/.codex/skills/"_s;
        home.write(u"policy.txt"_s, "---\n\nBe kind.\n");
        home.write(u"Price list.pdf"_s, "%PDF");
        VERIFY_RAN(home.run("codex", u"create kindness --from ./policy.txt"_s));
        QVERIFY(home.read(skills + u"kindness/SKILL.md").endsWith("\n---\n\nBe kind.\n"));
        VERIFY_RAN(
            home.cli({u"--agent=codex"_s, u"create"_s, u"prices"_s, u"--from"_s, home.path(u"Price list.pdf"_s)}));
        QCOMPARE(home.read(skills + u"prices/references/Price list.pdf"), "%PDF");
        QVERIFY(home.read(skills + u"prices/SKILL.md").contains("](references/Price%20list.pdf)"));
        VERIFY_CONTAINS(QString::fromUtf8(home.run("codex", u"check"_s).output), u" 0 problems");

        const QByteArray skill = skillText(u"tea"_s);
        VERIFY_RAN(home.cli({u"--agent=codex"_s, u"install"_s, u"-"_s}, "Here you go:\n```\n" + skill + "```\nEnjoy!"));
        QCOMPARE(home.read(skills + u"tea/SKILL.md"), skill);
    }
};

REGISTER_TEST(ImportTest)

} // namespace skillwright::testing

#include "ImportTest.moc"
