#include "core/skill/AbridgedYaml.h"
#include "core/skill/SkillText.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <functional>

namespace skillwright::testing {

class HeaderTest : public QObject
{
    Q_OBJECT

private slots:
    void abridgingWordsChangesNoReading()
    {
        static const QStringList pieces =
            u"some long words|Über größere Wörter, (auch)|当用户需要处理文件时使用| | |\n|\n|\n  |\n    |key: |other key: |- |: |:|? | #|#|"
            "\"|'|>|>+|\\n|\\|&a |*a|!t |[|]|{|}|, |null|---|😀|\t"_s.split(u'|')
            << u"|"_s << u"|-\n "_s;
        const std::function<QString(const YamlNode &)> described = [&](const YamlNode &node) {
            QString text = u"(%1 %2 %3-%4 %5=%6"_s.arg(int(node.kind))
                               .arg(int(node.style))
                               .arg(node.range.start)
                               .arg(node.range.end)
                               .arg(node.key, node.text);
            for (const YamlNode &child : node.children)
                text += described(child);
            return text + u')';
        };
        QRandomGenerator random(1);
        int abridgedAndValid = 0;
        for (int round = 0; round < 20'000; ++round) {
            QString rest = u"\nfirst: "_s;
            for (int count = random.bounded(1, 12); count > 0; --count)
                rest += pieces[random.bounded(2) == 0 ? random.bounded(5) : random.bounded(int(pieces.size()))];
            // A text that holds the stand-in goes to the parser whole.
            const YamlParse whole = parseYaml(QString(u"#^" + rest));
            const QString yaml = u"#_" + rest;
            const YamlParse abridged = parseYaml(yaml);
            QVERIFY2(whole.failure.has_value() == abridged.failure.has_value(), qPrintable(yaml));
            QVERIFY2(!whole.failure || whole.failure->position == abridged.failure->position, qPrintable(yaml));
            QCOMPARE(described(abridged.root), described(whole.root));
            abridgedAndValid += int(!whole.failure && AbridgedYaml(yaml).text() != yaml);
        }
        QVERIFY(abridgedAndValid > 5000);
    }

    void readsValidYaml_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("text");

        QTest::newRow("plain with comment") << u"C# é😀 tips # note"_s << u"C# é😀 tips"_s;
        QTest::newRow("number stays text") << u"3.20"_s << u"3.20"_s;
        QTest::newRow("null stays text") << u"null"_s << u"null"_s;
        QTest::newRow("empty") << QString() << QString();
        QTest::newRow("single quotes") << u"'it''s'"_s << u"it's"_s;
        QTest::newRow("surrogate pair") << uR"("\ud83d\ude00 \\ud83d")"_s << u"😀 \\ud83d"_s;
        QTest::newRow("surrogates unquoted") << uR"(a \ud83d\ude00)"_s << uR"(a \ud83d\ude00)"_s;
        QTest::newRow("rare escapes") << uR"("a\_b\Nc")"_s << u"a\u00a0b\u0085c"_s;
        QTest::newRow("next line") << u"\n  one\n  two"_s << u"one two"_s;
        QTest::newRow("literal") << u"| # note\n  one\n  # two"_s << u"one\n# two\n"_s;
        QTest::newRow("dashes inside") << u"a --- b"_s << u"a --- b"_s;
        QTest::newRow("anchor and tag") << u"&a !!str text"_s << u"text"_s;
        QTest::newRow("tag that touches its value") << u"!\"a b\""_s << u"a b"_s;
    }

    void readsValidYaml()
    {
        QFETCH(QString, value);
        const Header header = readHeader(u"---\nname: é\ndescription: " + value + u"\nnull: last\n---\nBody");
        QCOMPARE(rulesOf(header.flaws), QStringList());
        QTEST(header.root.member(u"description")->text, "text");
        QCOMPARE(header.root.member(u"null")->text, u"last"_s);
    }

    void recoversAndMends_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("description");

        const auto value = [](const char *name, const QString &typed, const QString &rule, const QString &meant) {
            QTest::newRow(name) << u"---\nname: a\ndescription: " + typed + u"\nlicense: MIT\n---\n\nBody\n"
                                << rule << meant;
        };
        value("colon", u"Use when: x # y"_s, u"unquoted-value"_s, u"Use when: x # y"_s);
        value("ends in colon", u"Use for:"_s, u"unquoted-value"_s, u"Use for:"_s);
        value("at sign", u"@team updates"_s, u"unquoted-value"_s, u"@team updates"_s);
        value("star", u"*.md files"_s, u"unquoted-value"_s, u"*.md files"_s);
        value("bold", u"**Always** ask"_s, u"unquoted-value"_s, u"**Always** ask"_s);
        value("backtick", u"`x` y"_s, u"unquoted-value"_s, u"`x` y"_s);
        value("bracket", u"[WIP] x"_s, u"unquoted-value"_s, u"[WIP] x"_s);
        value("dash", u"- item"_s, u"unquoted-value"_s, u"- item"_s);
        value("quotations", uR"("Yes" or "no")"_s, u"unquoted-value"_s, uR"("Yes" or "no")"_s);
        value("open quote", u"\"Never closed"_s, u"unclosed-quote"_s, u"Never closed"_s);
        value("curled closing quote", u"\"Half curled”"_s, u"unclosed-quote"_s, u"Half curled"_s);
        value("inner quotes", uR"("Say "hi" to them")"_s, u"unclosed-quote"_s, uR"(Say "hi" to them)"_s);
        value("apostrophe", u"'It's fine'"_s, u"unclosed-quote"_s, u"It's fine"_s);
        value("Windows path", uR"("Open C:\Users\me")"_s, u"bad-escape"_s, uR"(Open C:\Users\me)"_s);
        value("path ending in a backslash", uR"("In C:\Temp\")"_s, u"bad-escape"_s, uR"(In C:\Temp\)"_s);
        value("wrapped with colon", u"One\n  when: two"_s, u"wrapped-value"_s, u"One when: two"_s);
        value("wrapped without indent", u"One\ntwo three"_s, u"wrapped-value"_s, u"One two three"_s);

        const auto file = [](const char *name, const QString &text, const QString &rule) {
            QTest::newRow(name) << text << rule << u"d"_s;
        };
        const QString fields = u"name: a\ndescription: d\nlicense: MIT\n"_s;
        file("tab", u"---\n" + fields + u"metadata:\n\tx: y\n---\nBody\n", u"tab-indentation"_s);
        file("non-breaking indent", u"---\n" + fields + u"metadata:\n\u00a0\u00a0x: y\n---\nBody\n",
             u"tab-indentation"_s);
        file("stray indent", u"---\nname: a\n description: d\nlicense: MIT\n---\nBody\n"_s, u"bad-indentation"_s);
        file("no space", u"---\nname: a\ndescription:d\nlicense: MIT\n---\nBody\n"_s, u"missing-space"_s);
        file("non-breaking space", u"---\nname: a\ndescription:\u00a0d\nlicense: MIT\n---\nBody\n"_s,
             u"missing-space"_s);
        file("full-width colon", u"---\nname: a\ndescription：d\nlicense: MIT\n---\nBody\n"_s, u"missing-space"_s);
        file("open bracket", u"---\nkeywords: [a, b\n" + fields + u"---\nBody\n", u"unclosed-bracket"_s);
        file("star in list", u"---\npaths: [*.md, b]\n" + fields + u"---\nBody\n", u"unquoted-value"_s);
        file("star as item", u"---\npaths:\n  - *.md\n" + fields + u"---\nBody\n", u"unquoted-value"_s);
        file("same key twice", u"---\n" + fields + u"license: MIT\n---\nBody\n", u"repeated-key"_s);
        file("unclosed", u"---\n" + fields + u"\n# Title\nBody\n", u"header-unclosed"_s);
        file("unclosed, rule below", u"---\n" + fields + u"\n# Title\n\nSome words.\n\n---\nBody\n",
             u"header-unclosed"_s);
        file("blank first", u"\n \n---\n" + fields + u"---\nBody\n", u"blank-before-header"_s);
        file("title first", u"# Title\n\n---\n" + fields + u"---\nBody\n", u"header-not-first"_s);
        file("fenced", u"````md\n---\n" + fields + u"---\n```\ncode\n```\nBody\n````\n", u"wrapped-in-fence"_s);
        file("em dash first", u"—\n" + fields + u"---\nBody\n", u"header-dashes"_s);
        file("four dashes last", u"---\n" + fields + u"----\nBody\n", u"header-dashes"_s);
        file("no opening", fields + u"---\nBody\n", u"header-dashes"_s);
    }

    void recoversAndMends()
    {
        QFETCH(QString, file);
        QFETCH(QString, rule);
        QFETCH(QString, description);
        const Header header = readHeader(file);
        QCOMPARE(rulesOf(header.flaws), QStringList{rule});
        QCOMPARE(header.root.member(u"description")->text, description);
        QCOMPARE(header.root.member(u"license")->text, u"MIT"_s);

        QVERIFY(header.flaws.first().automaticFix());
        const QString mended = applied(file, header.flaws.first().automaticFix()->edits);
        QCOMPARE(rulesOf(readHeader(mended).flaws), QStringList());
        QCOMPARE(readHeader(mended).root.toJson(), header.root.toJson());
        QVERIFY(mended.endsWith(u"Body\n"));
    }

    void oneBadEntryDoesNotHideTheName()
    {
        const QString file = u"---\nname: a\nmetadata:\n    x: 1\n  y: 2\ndescription: d\n---\n"_s;
        const Header header = readHeader(file);
        QCOMPARE(rulesOf(header.flaws), QStringList{u"header-unreadable"_s});
        QCOMPARE(lineNumberAt(file, header.flaws.first().range.start), 5);
        QCOMPARE(header.root.member(u"description")->text, u"d"_s);
    }

    void nothingIsDroppedInSilence()
    {
        for (const QString &yaml : {u"name: a\n...\nb: c\n"_s, u"{name: a}\nb: c\n"_s, u"  name: a\nb: c\n"_s, u","_s,
                                    u"- a\n"_s, u"words\n"_s, u"metadata: {\"a\": 1 \"b\": 2}\n"_s})
            QVERIFY2(!readHeader(u"---\n" + yaml + u"\n---\n").flaws.isEmpty(), qPrintable(yaml));
    }

    void aRuleInPlainTextIsNoHeader() { QVERIFY(!readHeader(u"# Notes\n\n---\n\nSome words.\n\n---\n"_s).isPresent); }

    void aListStartsRightAfterItsTag()
    {
        const QString text = u"---\nkeywords: ![jam]\nname: jam\n---\n"_s;
        QCOMPARE(readHeader(text).root.member(u"keywords")->range.in(text), u"[jam]");
    }

    void halfACharacterIsDamage()
    {
        const QString text = u"\ufeff---\nname: a: "_s + QChar(0xDADA) + u"b\n---\n";
        QVERIFY(readHeader(text.sliced(1)).isPresent);
        const SkillText skill(u"/a/SKILL.md"_s,
                              QByteArray(reinterpret_cast<const char *>(text.utf16()), 2 * text.size()));
        QCOMPARE(skill.flaws().first().rule, Rule::NotUtf8);
        QCOMPARE(skill.valueOf(Field::Name), u"a: \ufffdb"_s);
    }

    void refusesWhatIsPastALimit()
    {
        QString bomb = u"a0: &a0 [x, x, x, x, x, x, x, x]\n"_s;
        for (int i = 1; i < 12; ++i)
            bomb += u"a%1: &a%1 [%2]\n"_s.arg(i).arg(u"*a%1, "_s.arg(i - 1).repeated(8));
        const QString deep = u"a: " + QString(100'000, u'[') + QString(100'000, u']');
        for (const QString &yaml : {bomb, deep, u"a: &x [*x]"_s, u"a: " + QString(LargestHeaderBytes, u'x')})
            QCOMPARE(rulesOf(readHeader(u"---\n" + yaml + u"\n---\n").flaws), QStringList{u"header-past-limit"_s});
    }

    void agreesWithPyYamlOnTheCorpus()
    {
        if (corpusFolder().isEmpty())
            QSKIP("SKILLWRIGHT_CORPUS is not set");
        QFile expected(corpusFolder() + u"/expected.jsonl");
        QVERIFY(expected.open(QIODevice::ReadOnly));
        const QJsonArray checked = Home().cli({u"check"_s, corpusFolder(), u"--json"_s}).json()[u"files"].toArray();
        QHash<QString, QJsonValue> byPath;
        for (const QJsonValue file : checked)
            byPath.insert(file[u"source"].toString().sliced(corpusFolder().size() + 1), file);
        while (!expected.atEnd()) {
            const QJsonObject entry = QJsonDocument::fromJson(expected.readLine()).object();
            const QJsonValue file = byPath.value(entry[u"path"].toString());
            QVERIFY(file.isObject());
            if (!entry[u"strict_yaml_ok"].toBool() || entry[u"name"].isNull() || entry[u"description"].isNull())
                continue;
            QCOMPARE(file[u"name"], entry[u"name"]);
            QCOMPARE(file[u"description"], entry[u"description"]);
            QVERIFY(!stringsOf(file[u"problems"], u"level"_s).contains(u"error"));
        }
    }
};

REGISTER_TEST(HeaderTest)

} // namespace skillwright::testing

#include "HeaderTest.moc"
