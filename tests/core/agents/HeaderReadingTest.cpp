#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

/// What five agents were seen to make of the same headers.
class HeaderReadingTest : public QObject
{
    Q_OBJECT

    static constexpr const char *Skipped = "<skipped>";
    static constexpr const char *NotSeen = nullptr;

private slots:
    void readsTheDescription_data()
    {
        QTest::addColumn<QString>("agent");
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("description");
        const auto whole = [](const char *title, const QByteArray &file, const std::array<const char *, 5> &read) {
            static constexpr std::array agents{"claude-code", "codex", "gemini-cli", "opencode", "copilot"};
            for (std::size_t i = 0; i < agents.size(); ++i) {
                if (read.at(i))
                    QTest::addRow("%s, %s", agents.at(i), title)
                        << QString::fromLatin1(agents.at(i)) << file << QString::fromUtf8(read.at(i));
            }
        };
        const auto row = [&](const QByteArray &lines, const std::array<const char *, 5> &read) {
            whole(lines.left(50).toPercentEncoding(" :").constData(),
                  "---\nname: tea\n" + lines + "\n---\n# Head\nBody.\n", read);
        };
        const char *const head = "Head";
        row("description: Use when: x", {"Use when: x", "Use when: x", "Use when: x", "Use when: x", Skipped});
        row("description: Use when: x # c",
            {"Use when: x # c", "Use when: x", "Use when: x # c", "Use when: x # c", Skipped});
        row("description: x # c", {"x", "x", "x", "x", "x"});
        row("description: [WIP] x", {"[WIP] x", "[WIP] x", "[WIP] x", Skipped, Skipped});
        row("description: `x` y", {"`x` y", "`x` y", "`x` y", Skipped, Skipped});
        row("description: [@a, b]", {"[@a, b]", "[@a, b]", "[@a, b]", Skipped, Skipped});
        row("description: {a: b}", {head, "{a: b}", "{a: b}", Skipped, Skipped});
        row("description: a --- b", {"a", "a --- b", "a --- b", "a --- b", "a --- b"});
        row("description: 42", {"42", "42", "42", Skipped, Skipped});
        row("description: true", {"true", "true", "true", Skipped, Skipped});
        row("description: \"\"", {head, Skipped, "", "", ""});
        row("description:", {head, Skipped, "", Skipped, Skipped});
        row("license: MIT", {head, Skipped, Skipped, "", "Body."});
        row("description:\n  - a\n  - b", {head, Skipped, "- a - b", Skipped, Skipped});
        row("description: a\n  b", {"a b", "a b", "a b", "a b", "a b"});
        row("description: a\n  b: c", {head, Skipped, "a b: c", Skipped, Skipped});
        row("description: a: b\n  c", {NotSeen, NotSeen, "a: b c", "a: b\nc", Skipped});
        row("description: >\n  a\n  b", {NotSeen, "a b", "a b\n", "a b\n", "a b"});
        row("description: |\n  a\n  b\nlicense: MIT", {NotSeen, "a b", "a\nb\n", "a\nb\n", "a\nb\n"});
        row("description: >-\n  a\n  b", {"a b", "a b", "a b", "a b", "a b"});
        row("description: \"open", {head, Skipped, "\"open", Skipped, Skipped});
        row("description: a\ndescription: b", {"b", Skipped, "b", Skipped, Skipped});
        row("description: a\nmetadata:\n\tb: c", {"a", Skipped, "a", "a", Skipped});
        row("description: a\nmetadata:\n    b: c\n  d: e", {head, Skipped, "a", Skipped, Skipped});
        row("description: a\nmetadata:\n  b: Use when: x", {head, "a", "a", Skipped, Skipped});
        row("description: a\nstep2: Use when: x", {head, "a", "a", NotSeen, Skipped});
        row("description: a\ntags:\n  - @b", {head, Skipped, "a", Skipped, Skipped});
        row("description: a\npaths: **/*.ts", {NotSeen, Skipped, "a", Skipped, Skipped});
        row("description: a\nargument-hint: [file]", {"a", "a", "a", "a", Skipped});
        row("description: a\nargument-hint: [b] [c]", {"a", "a", "a", Skipped, Skipped});
        row("description: a\nallowed-tools: 5", {"a", "a", "a", "a", Skipped});
        row("description: a\nuser-invocable: yes", {"a", "a", "a", "a", Skipped});
        row("description: a\xFF", {"a\uFFFD", Skipped, "a\uFFFD", "a\uFFFD", "a\uFFFD"});
        row("description: " + QByteArray(1025, 'a'), {NotSeen, NotSeen, NotSeen, NotSeen, Skipped});

        const QByteArray clean = "---\nname: tea\ndescription: a\n---\nBody.\n";
        const QByteArray mark = "\xEF\xBB\xBF";
        whole("BOM", mark + clean, {"a", Skipped, "a", "a", "a"});
        whole("BOM and a colon", mark + QByteArray(clean).replace(": a", ": a: b"),
              {"a: b", Skipped, "a: b", Skipped, Skipped});
        whole("CRLF", QByteArray(clean).replace("\n", "\r\n"), {"a", "a", "a", "a", "a"});
        whole("space after the fences", QByteArray(clean).replace("---", "--- "), {"a", "a", "a", "a", "a"});
        whole("UTF-16",
              QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromLatin1(clean)),
              {NotSeen, Skipped, "a", Skipped, Skipped});
        whole("a blank line first", '\n' + clean, {"---", Skipped, Skipped, Skipped, Skipped});
        whole("no header", "Body.\n", {"Body.", Skipped, Skipped, Skipped, Skipped});
        whole("no closing fence", "---\nname: tea\ndescription: a\nSome prose.\n",
              {"---", Skipped, Skipped, Skipped, Skipped});
        whole("an empty header", "---\n---\nOne.\n\nTwo.\n# No\nThree.\nFour.\n",
              {"One.", Skipped, Skipped, Skipped, "One. Two. Three."});
        whole("no name", "---\ndescription: a\n---\n", {"a", "a", Skipped, Skipped, "a"});
        whole("a number for a name", "---\nname: 42\ndescription: a\n---\n", {"a", "a", "a", Skipped, Skipped});
        whole("an accent in the name", "---\nname: café\ndescription: a\n---\n", {"a", "a", "a", "a", Skipped});
        whole("a long name", "---\nname: " + QByteArray(65, 'n') + "\ndescription: a\n---\n",
              {"a", Skipped, "a", "a", Skipped});
    }

    void readsTheDescription()
    {
        QFETCH(QString, agent);
        QFETCH(QByteArray, file);
        QFETCH(QString, description);
        const Reading reading = agentWithId(agent)->reader(SkillText(u"/skills/tea/SKILL.md"_s, file));
        QCOMPARE(reading.refusal ? QString::fromLatin1(Skipped) : reading.fields.text(Field::Description), description);
    }
};

REGISTER_TEST(HeaderReadingTest)

} // namespace skillwright::testing

#include "HeaderReadingTest.moc"
