#include "core/base/Diff.h"
#include "core/base/Paths.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QRandomGenerator>

namespace skillwright::testing {

class BaseTest : public QObject
{
    Q_OBJECT

private slots:
    void smallestEditNeverSplitsAnEmoji()
    {
        const TextEdit edit = TextEdit::between(u"a😀b", u"a😁b");
        QCOMPARE(edit.range, (Range{1, 3}));
        QCOMPARE(edit.replacement, u"😁"_s);
        QVERIFY(TextEdit::between(u"same", u"same").changesNothing());
    }

    void comparesWordByWord()
    {
        QStringList marked;
        for (const Passage &passage :
             compareWords(u"Refund within 30 days.\nBe kind.\n"_s, u"Refund within 14 days.\nBe kind.\n"_s))
            marked += QStringView(u"=-+").sliced(qsizetype(passage.change), 1).toString() + passage.text;
        QCOMPARE(marked, (QStringList{u"=Refund within "_s, u"-30"_s, u"+14"_s, u"= days.\nBe kind.\n"_s}));
    }

    void versionsAndUnrelatedLinesChangeAsWholes()
    {
        QCOMPARE(compareWords(u"version: 1.0.0"_s, u"version: 2.0.0"_s).last().text, u"2.0.0"_s);
        QCOMPARE(compareWords(u"The agent wrote this down."_s, u"Be warm and brief with them."_s).size(), 2);
    }

    void aComparisonHoldsBothTexts()
    {
        QRandomGenerator random(7);
        const auto randomText = [&] {
            QString text;
            for (int i = random.bounded(30); i > 0; --i)
                text += QStringList{u"a"_s, u"bb"_s, u" "_s, u"\n"_s, u"退"_s, u"😀"_s}[random.bounded(6)];
            return text;
        };
        for (int round = 0; round < 500; ++round) {
            const QString before = randomText();
            const QString after = randomText();
            QString old;
            QString now;
            for (const Passage &passage : compareWords(before, after)) {
                old += passage.change == Passage::Change::Added ? QString() : passage.text;
                now += passage.change == Passage::Change::Removed ? QString() : passage.text;
            }
            QCOMPARE(old, before);
            QCOMPARE(now, after);
        }
    }

    void ordersByCodePoint()
    {
        QVERIFY(codePointLess(u"\uFF5E", u"😀"));
        QVERIFY(codePointLess(u"Z", u"a"));
    }

    void splitsAtCommasOutsideBracketsAndQuotes()
    {
        QCOMPARE(splitAtCommas(u"Bash(a, b), 'x, y',, it's, Read "),
                 (QStringList{u"Bash(a, b)"_s, u"'x, y'"_s, u"it's"_s, u"Read"_s}));
    }

    void refusesNamesThatSomeSystemWould()
    {
        for (const QString &name :
             {u""_s, u".."_s, u"a/b"_s, u"a:b"_s, u"CON"_s, u"nul.txt"_s, u"end."_s, u"a\n"_s, QString(256, u'a')})
            QVERIFY2(!isPortableFileName(name), qPrintable(name));
        QVERIFY(isPortableFileName(u"退款 console.md"_s));
    }

    void aProgramIsAnExecutableFileOnThePath()
    {
        const Home home;
        home.addProgram(u"kettle"_s);
        home.write(u"bin/notes"_s, "not executable");
        home.write(u"bin/folder/inside"_s, "");
        QVERIFY(home.environment.hasProgram(u"kettle"_s));
        QVERIFY(!home.environment.hasProgram(u"notes"_s));
        QVERIFY(!home.environment.hasProgram(u"folder"_s));
        QVERIFY(!home.environment.hasProgram(u"../bin/kettle"_s));
    }
};

REGISTER_TEST(BaseTest)

} // namespace skillwright::testing

#include "BaseTest.moc"
