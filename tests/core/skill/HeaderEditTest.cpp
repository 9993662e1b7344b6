#include "core/skill/HeaderEdit.h"

#include "core/skill/Header.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

class HeaderEditTest : public QObject
{
    Q_OBJECT

    static QString framed(const QString &yaml) { return u"---\n" + yaml + u"\n---\nBody\n"; }

    static QString edited(const QString &yaml, const QString &key, const HeaderValue &value, Spelling spelling = {})
    {
        const Result<TextEdit> edit = editHeader(framed(yaml), key.split(u'.'), value, spelling);
        return edit ? applied(framed(yaml), {*edit}).sliced(4).chopped(10) : u"refused"_s;
    }

    static QStringList list(const char *items) { return QString::fromUtf8(items).split(u'|', Qt::SkipEmptyParts); }

private slots:
    void touchesOnlyTheValue_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("key");
        QTest::addColumn<HeaderValue>("value");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *name, const char *before, const char *key, const HeaderValue &value,
                            const char *after) {
            QTest::newRow(name) << QString::fromUtf8(before) << QString::fromUtf8(key) << value
                                << QString::fromUtf8(after);
        };

        row("plain", "a:   old   # note\nb: 1", "a", u"new"_s, "a:   new   # note\nb: 1");
        row("keeps single quotes", "a: 'old'", "a", u"it's"_s, "a: 'it''s'");
        row("keeps double quotes", "a: \"old\"", "a", u"new"_s, "a: \"new\"");
        row("quotes what needs it", "a: old", "a", u"Two cases: x #y"_s, "a: \"Two cases: x #y\"");
        row("quotes a number", "a: 1099", "a", u"1099"_s, "a: \"1099\"");
        row("path without escapes", "a: old", "a", uR"(C:\new: x)"_s, R"(a: 'C:\new: x')");
        row("fills an empty value", "a: # note\nb: 1", "a", u"new"_s, "a: new # note\nb: 1");
        row("empties", "a: old", "a", QString(), "a: \"\"");
        row("keeps the folding", "a: >- # note\n    one two\n    three", "a", u"one 2 three"_s,
            "a: >- # note\n    one 2\n    three");
        row("drops a final line break", "a: >\n  one\n  two\nb: 1", "a", u"one too"_s, "a: >-\n  one\n  too\nb: 1");
        row("keeps plain wrapping", "a: one two\n  three", "a", u"one two three four"_s, "a: one two\n  three four");
        row("two lines", "a: old # note", "a", u"one\ntwo"_s, "a: |- # note\n  one\n  two");
        row("mends an unquoted colon", "a: x: y\nb: 1", "a", u"x: z"_s, "a: \"x: z\"\nb: 1");
        row("replaces an alias", "a: &x one\nb: *x", "b", u"two"_s, "a: &x one\nb: two");
        row("refuses to change an alias too", "a: &x one\nb: *x", "a", u"two"_s, "refused");
        row("refuses to overwrite text with a map", "a: text", "a.b", u"x"_s, "refused");

        row("adds a key", "a: 1 # note\n# last", "b", Bare{u"2"_s}, "a: 1 # note\nb: 2\n# last");
        row("name goes first", "description: d", "name", u"n1"_s, "name: n1\ndescription: d");
        row("adds nested keys", "m:\n    x: 1\nb: 1", "m.agenc.p", Bare{u"5"_s},
            "m:\n    x: 1\n    agenc:\n      p: 5\nb: 1");
        row("adds to JSON", R"(m: {"a": {"b": 1}})", "m.a.c.d", list("jq"),
            R"(m: {"a": {"b": 1, "c": {"d": ["jq"]}}})");
        row("adds to JSON on lines", "m:\n  {\n    \"a\": 1, # one\n  }", "m.b", u"x"_s,
            "m:\n  {\n    \"a\": 1, # one\n    \"b\": \"x\",\n  }");
        row("removes, keeping comments", "a:\n  # why\n  - x # one\nb: 1", "a", Absent{}, "# why\n# one\nb: 1");
        row("removes a tag with no value", "a: !x\nb: 1\nb: 2", "a", Absent{}, "b: 1\nb: 2");
        row("fills a tag with no value", "a: !x # note\n\"b\": 1", "a", u"new"_s, "a: new # note\n\"b\": 1");
        row("removes emptied parents", "a: 1\nm:\n  x:\n    y: 1", "m.x.y", Absent{}, "a: 1");
        row("removes from JSON", R"(m: {"a": 1, "b": 2})", "m.b", Absent{}, R"(m: {"a": 1})");

        row("flow: append", "a: [ x , 'y' ]", "a", list("x|y|z, z"), "a: [ x , 'y', \"z, z\" ]");
        row("flow: remove first", "a: [x, y]", "a", list("y"), "a: [y]");
        row("flow: empty", "a: [x, y] # note", "a", list(""), "a: [] # note");
        row("block: insert", "a:\n- x # one\n- z", "a", list("x|y|z"), "a:\n- x # one\n- \"y\"\n- z");
        row("block: remove", "a:\n  - x # one\n  - z", "a", list("z"), "a:\n  # one\n  - z");
        row("block: empty", "a:\n  - x\nb: 1", "a", list(""), "a: []\nb: 1");
        row("commas stay commas", "a: tea, jam", "a", list("tea|jam|bun"), "a: tea, jam, bun");
        row("commas become a list", "a: tea", "a", list("tea|a, b"), "a: [tea, \"a, b\"]");
    }

    void touchesOnlyTheValue()
    {
        QFETCH(QString, before);
        QFETCH(QString, key);
        QFETCH(HeaderValue, value);
        QTEST(edited(before, key, value), "after");
    }

    void spellsAsTheAgentReads()
    {
        QCOMPARE(edited(u"a: >\n  one\n  two"_s, u"a"_s, u"one 2"_s, {.oneLine = true}), u"a: one 2"_s);
        QCOMPARE(edited(u"a: 1"_s, u"b"_s, list("x|z"), {.noBrackets = true}), u"a: 1\nb:\n  - x\n  - z"_s);
        QCOMPARE(edited(u"a: x, z"_s, u"a"_s, list("x|z"), {.noCommaLists = true}), u"a: [x, z]"_s);
        QCOMPARE(edited(u"a: x"_s, u"a"_s, u"x --- z"_s, {.noTripleDashes = true}), uR"(a: "x -\u002d- z")"_s);
    }

    void givesAFileItsFirstHeader()
    {
        const QString text = u"# Title\n"_s;
        QCOMPARE(applied(text, {*editField(text, keysOf(Field::Name), u"a"_s)}), u"---\nname: a\n---\n\n# Title\n"_s);
    }

    void usesTheKeyThatTheFileHas()
    {
        const auto set = [](const QString &yaml, Field field, const QStringList &items) {
            return applied(framed(yaml), {*editField(framed(yaml), keysOf(field), items)});
        };
        QCOMPARE(set(u"tags: [a]"_s, Field::Keywords, list("a|b")), framed(u"tags: [a, b]"_s));
        QCOMPARE(set(u"metadata:\n  author: x"_s, Field::Programs, list("jq")),
                 framed(u"metadata:\n  author: x\nrequirements:\n  binaries: [jq]"_s));
        QCOMPARE(set(u"metadata:\n  openclaw:\n    emoji: x"_s, Field::Variables, list("KEY")),
                 framed(u"metadata:\n  openclaw:\n    emoji: x\n    requires:\n      env: [KEY]"_s));
        QCOMPARE(set(u"platforms: [linux]\nrequirements:\n  os: [macos, win32]"_s, Field::Systems, list("win32")),
                 framed(u"requirements:\n  os: [win32]"_s));
    }
};

REGISTER_TEST(HeaderEditTest)

} // namespace skillwright::testing

#include "HeaderEditTest.moc"
