#include "core/markdown/SourceLists.h"
#include "core/markdown/Tables.h"
#include "core/skill/Outline.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

/// In the sources here, ‹ and › stand around the selection, and ‸ is the caret.
class MarkdownEditingTest : public QObject
{
    Q_OBJECT

    using State = markdown::State;
    using Edited = markdown::Edited;

    static State stateOf(QString source)
    {
        source.replace(u'‸', u"‹›"_s);
        const Range selection{source.indexOf(u'‹'), source.indexOf(u'›') - 1};
        const markdown::Body body(source.remove(u'‹').remove(u'›'), markdown::Body::Header::Hidden);
        return {body, body.placeAt(selection.start), body.placeAt(selection.end)};
    }

    static Edited backspaced(const State &state)
    {
        if (state.hasSelection())
            return erased(state);
        return state.caret.offset > 0
                   ? markdown::erased({state.body, state.caret.at(state.caret.offset - 1), state.caret})
                   : joinedBackward(state);
    }

    /// A symbol stands for a key or a button, and any other character is typed.
    static Edited pressed(const State &state, QChar key)
    {
        using namespace markdown;
        switch (key.unicode()) {
        case u'⏎': return split(state);
        case u'⌫': return backspaced(state);
        case u'⌦': return joinedForward(state);
        case u'⇥': return state.block().kind == Block::Kind::Table ? inNextCell(state, 1) : indented(state, 1);
        case u'⇤': return indented(state, -1);
        case u'Ⓑ': return withStyleToggled(state, Style::Strong);
        case u'Ⓘ': return withStyleToggled(state, Style::Emphasis);
        case u'Ⓒ': return withStyleToggled(state, Style::Code);
        case u'Ⓗ': return withHeading(state, 2);
        case u'Ⓛ': return withListToggled(state, ListKind::Bullets);
        case u'Ⓝ': return withListToggled(state, ListKind::Steps);
        case u'Ⓣ': return withListToggled(state, ListKind::Tasks);
        case u'Ⓠ': return withQuoteToggled(state);
        case u'Ⓕ': return withCodeToggled(state);
        case u'↧': return withRowAdded(state, 1);
        case u'↦': return withColumnAdded(state, 1);
        case u'↑': return withRowMoved(state, -1);
        case u'←': return withColumnMoved(state, -1);
        case u'⊖': return withRowsRemoved(state);
        case u'⊘': return withColumnsRemoved(state);
        default: return typed(state, key);
        }
    }

    static QString textOf(const Edited &state) { return state ? state->body.text() : u"(refused)"_s; }

    static void add(const char *name, const char *before, const char *keys, const char *after)
    {
        QTest::newRow(name) << QString::fromUtf8(before) << QString::fromUtf8(keys) << QString::fromUtf8(after);
    }

    static void addTyping()
    {
        add("words", "a‸\n", " b c", "a b c\n");
        add("a last space is held back", "a‸\n", " ", "a\n");
        add("retyping the first word", "a‸ b\n", "⌫cd", "cd b\n");
        add("bold goes on", "**a‸** z\n", " b", "**a b** z\n");
        add("a link does not", "[a‸](x) z\n", "b", "[a](x)b z\n");
        add("bold, typed", "a‸\n", " Ⓑb cⒷ d", "a **b c** d\n");
        add("code, typed", "a‸\n", " Ⓒb cⒸ.", "a `b c`.\n");
        add("harmless marks", "‸", "2 * 3 is snake_case [x] <name> #1", "2 * 3 is snake_case [x] <name> #1");
        add("stars stay text", "‸", "*a* b", "\\*a* b");
        add("an escape goes when it is not needed", "‸", "1.5 and #1", "1.5 and #1");
        add("the file's escapes stay", "a\\_b‸\n", "c", "a\\_bc\n");
        add("a comment swallows nothing", "‸a\n\nb\n", "<!--", "\\<!--a\n\nb\n");
        add("a backtick in code", "`a‸b`\n", "`", "``a`b``\n");
        add("a short link keeps its target", "[a‸b]\n\n[ab]: /x\n", "-", "[a-b](</x>)\n\n[ab]: /x\n");
        add("at a wrap", "> a‸\n> b\n", " c", "> a c\n> b\n");
        add("a line break", "- a‸\n", "\nb", "- a  \n  b\n");
        add("an empty body", "---\nname: a\n---‸", "b", "---\nname: a\n---\n\nb");
        add("in code", "- a\n  ```\n  b‸\n  ```\n", "⏎*c*", "- a\n  ```\n  b\n  *c*\n  ```\n");
        add("a fence in code", "```\n‸\n```\n", "```", "````\n```\n````\n");
        add("in a comment", "<!-- a‸ -->\n", " *b*", "<!-- a *b* -->\n");
    }

    static void addForms()
    {
        add("known marks", "‸", "## T⏎a⏎- b⏎c⏎⏎1. d⏎e⏎⏎> f", "## T\n\na\n\n- b\n- c\n\n1. d\n2. e\n\n> f");
        add("marks out of habit", "- a‸\n", "⏎- b⏎## C⏎d", "- a\n- b\n\n## C\n\nd\n");
        add("a task", "‸", "[] a⏎b", "- [ ] a\n- [ ] b");
        add("a task between", "- [x] a‸\n- [ ] c\n", "⏎b", "- [x] a\n- [ ] b\n- [ ] c\n");
        add("a fence", "‸\n", "```sh⏎ls⏎⏎⏎a", "```sh\nls\n```\n\na\n");
        add("return between", "a‸\n\nc\n", "⏎b", "a\n\nb\n\nc\n");
        add("return and back", "a‸\n\nc\n", "⏎⌫", "a\n\nc\n");
        add("return in bold", "**a‸ b**\n", "⏎", "**a**\n\n**b**\n");
        add("return before a dash", "a‸ - b\n", "⏎", "a\n\n\\- b\n");
        add("return after a tight heading", "# a‸\nc\n", "⏎b", "# a\n\nb\n\nc\n");
        add("steps are counted", "1) a‸\n2) b\n   - c\n3) d\n", "⏎x", "1) a\n2) x\n3) b\n   - c\n4) d\n");
        add("unless all are first", "1. a‸\n1. b\n", "⏎x", "1. a\n1. x\n1. b\n");
        add("a loose list stays so", "* a‸\n\n* b\n", "⏎x", "* a\n\n* x\n\n* b\n");
        add("in and out", "- a‸\n", "⏎⇥b⏎c⏎⇤d", "- a\n  - b\n  - c\n- d\n");
        add("children move along", "1. a\n2. b‸\n   - c\n3. d\n", "⇥", "1. a\n   1. b\n      - c\n2. d\n");
        add("backspace takes the bullet", "- a\n- ‸b\n- c\n", "⌫", "- a\n\nb\n\n- c\n");
        add("joining", "- *a*‸\n\nb\nc\n", "⌦", "- *a*b\n  c\n");
        add("across blocks", "# a‹b\n\n- c\n\nd›e\n", "⌫", "# ae\n");
        add("everything", "‹# a\n\n| b |\n|---|\n| c› |\n", "x", "x\n");
        add("the file's marks", "__a__ ‹b ›c\n", "Ⓑ", "__a__ __b__ c\n");
        add("but stars within a word", "_a_ b‹c›d\n", "Ⓘ", "_a_ b*c*d\n");
        add("bold up to a last tab", "‹a\t›", "Ⓑb", "**b**");
        add("part of bold", "**a ‹b› c**\n", "Ⓑ", "**a** b **c**\n");
        add("the file's bullets", "+ a\n\n# h\n\n‹b\n\nc›\n", "Ⓛ", "+ a\n\n# h\n\n+ b\n+ c\n");
        add("bullets to steps", "- ‹a\n- b›\n", "Ⓝ", "1. a\n2. b\n");
        add("a heading has no box", "- [ ] a‸\n", "Ⓗ", "- ## a\n");
        add("nor a box a heading", "# a‸\n", "Ⓣ", "- [ ] a\n");
        add("a wrapped heading", "a‸\nb\n", "Ⓗ", "## a b\n");
        add("a quote and back", "- a‸\n  b\n", "ⓆⓆ", "- a\n  b\n");
        add("code and back", "a‸\n", "ⒻⒻ", "a\n");
    }

    static void addTables()
    {
        add("a pipe", "|a|b|\n|-|-|\n|c‸|d|\n", " | e", "|a|b|\n|-|-|\n|c \\| e|d|\n");
        add("padding", "| a    |\n| ---- |\n| b‸    |\n", "cd", "| a    |\n| ---- |\n| bcd  |\n");
        add("tab adds a row", "| a    | b |\n| ---- | - |\n| c    | d‸ |\n", "⇥e⇥f",
            "| a    | b |\n| ---- | - |\n| c    | d |\n| e    | f |\n");
        add("return leaves", "| a |\n|---|\n| b‸ |\n", "⏎⏎c", "| a |\n|---|\n| b |\n\nc\n");
        add("a break", "| a |\n|---|\n| b‸ |\n", "\nc", "| a |\n|---|\n| b<br>c |\n");
        add("a short row", "| a | b |\n|---|---|\n| c‸ |\n", "⇥d", "| a | b |\n|---|---|\n| c | d |\n");
        add("a column", "a | b\n---|---\nc‸ | d\n", "↦x", "| a | x | b |\n|---|---|---|\n| c |  | d |\n");
        add("moves", "| a | b |\n|:--|--:|\n| c | d‸ |\n", "↑←", "| d | c |\n|--:|:--|\n| b | a |\n");
        add("removals", "> | a | b |\n> |---|---|\n> | c‸ | d |\n> | e | f |\n", "⊖⊘", "> | b |\n> |---|\n> | f |\n");
        add("straight after text", "Limits:\n| a |\n|---|\n| b‸ |\n", "↧c", "Limits:\n| a |\n|---|\n| b |\n| c |\n");
    }

private slots:
    void keys_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("after");
        addTyping();
        addForms();
        addTables();
    }

    void keys()
    {
        QFETCH(QString, before);
        QFETCH(QString, keys);
        Edited state = stateOf(before);
        for (const QChar key : std::as_const(keys))
            state = state ? pressed(*state, key) : std::nullopt;
        QTEST(textOf(state), "after");
    }

    void newWordsAreWrappedLikeTheFile()
    {
        const QString line = u"word "_s.repeated(14).trimmed() + u'\n';
        Edited state = stateOf(line + line + u"end‸\n");
        for (const QChar key : u" word"_s.repeated(15))
            state = typed(*state, key);
        QCOMPARE(textOf(state), line + line + u"end" + u" word"_s.repeated(13) + u"\nword word\n");
    }

    void aListIsReadAlikeWhereverItLies()
    {
        for (qsizetype shift = 1; shift <= 256; ++shift) {
            const markdown::Body body(QString(shift, u'x')
                                      + u"\n\n1. a\n   ```\n   b\n   ```\n\n   # c\n\n   d\n\n\n   e\n");
            QCOMPARE(body.blocks().size(), 6);
            QVERIFY2(!body.blocks().last().containers.isEmpty(), qPrintable(QString::number(shift)));
        }
    }

    void nothingThatTheAgentReadsIsHidden()
    {
        const markdown::Body body(
            u"<!-- a -->\n\n[b]: /c\n\nd <e> [f](g \"h\") [](i) ~j~\n\n| k |\n|---|\n| l | m |\n"_s);
        QCOMPARE(markdown::selectedText({body, {}, body.end()}),
                 u"<!-- a -->\n[b]: /c\nd <e> [f](g \"h\") [](i) ~j~\nk\nl\tm"_s);
        const markdown::Body attached(u"---\ntitle: a\n---\nb\n"_s, markdown::Body::Header::Shown);
        QCOMPARE(markdown::selectedText({attached, {}, attached.end()}), u"---\ntitle: a\n---\nb"_s);
    }

    void cellsComeFromASpreadsheet()
    {
        const markdown::Grid cells = markdown::gridFromText(u"a\t\"b\r\n\"\"c\"\"\"\r\n*d*\te|f\r\n"_s);
        QCOMPARE(markdown::gridFromText(markdown::textOfGrid(cells)), cells);
        QCOMPARE(textOf(withCells(stateOf(u"x‸\n"_s), cells)),
                 u"x\n\n| a | b<br>\"c\" |\n|---|---|\n| \\*d* | e\\|f |\n"_s);
        QCOMPARE(textOf(withCells(stateOf(u"| h |\n|---|\n| ‸i |\n"_s), {{u"1"_s, u"2"_s}, {u"3"_s, u"4"_s}})),
                 u"| h |  |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |\n"_s);
    }

    void pasteKeepsTheForm()
    {
        QCOMPARE(textOf(pasted(stateOf(u"a ‸c\n"_s), u"**b**"_s)), u"a **b**c\n"_s);
        QCOMPARE(textOf(pasted(stateOf(u"a‸c\n"_s), u"# b\n\n- d\n"_s)), u"a\n\n# b\n\n- d\n\nc\n"_s);
        QCOMPARE(textOf(pasted(stateOf(u"* a‸\n* d\n"_s), u"- b\n- c"_s)), u"* a\n* b\n* c\n* d\n"_s);
        QCOMPARE(selectedMarkdown(stateOf(u"# a‹b\n\n1. **c›d**\n"_s)), u"# b\n\n1. **c**"_s);
        QCOMPARE(textOf(pasted(stateOf(u"a‸c\n"_s), selectedMarkdown(stateOf(u"x‹ *b* ›y"_s)))), u"a *b* c\n"_s);
    }

    void plainLinesBecomeBlocks()
    {
        QCOMPARE(markdown::markdownOfPlainText(u"Travel\r\nKeep each\r\nreceipt:\r\n•\tTaxi\r\n• Hotel"_s),
                 u"Travel\n\nKeep each\nreceipt:\n- Taxi\n- Hotel"_s);
        QCOMPARE(markdown::markdownOfPlainText(u"# A\nB\nC"_s), u"# A\nB\nC"_s);
    }

    void aVastTableIsNotMade()
    {
        const QString header = u"|a"_s.repeated(100) + u"|\n" + u"|---"_s.repeated(100) + u"|\n";
        const markdown::Body body(header + u"|b|\n"_s.repeated(5000));
        QVERIFY(body.blocks().first().rows.size() < 20);
        QCOMPARE(body.find(u"b"_s).size(), 5000);
        QCOMPARE(markdown::Body(u"|a|b|c|\n|---|---|---|\n" + u"| Part |\n"_s.repeated(5000)).blocks().size(), 1);

        QVERIFY(withCells(stateOf(u"‸"_s), {QStringList(128, u"a"_s)}));
        QVERIFY(!withCells(stateOf(u"‸"_s), {QStringList(129, u"a"_s)}));
        QVERIFY(!withCells(stateOf(u"‸"_s), markdown::Grid(5001, {u"a"_s, u"b"_s})));
    }

    void endlessNestingIsShownAsText()
    {
        const QString text = u"> "_s.repeated(100) + u"a\n";
        QCOMPARE(markdown::Body(text).blocks().first().text(), text.trimmed());
    }

    void findingGoesByWhatIsShown()
    {
        const State state = stateOf(u"‸**Ta**xi or\ntram, [x](taxi) taxi\n"_s);
        QCOMPARE(state.body.find(u"or tram"_s).size(), 1);
        QCOMPARE(textOf(withReplaced(state, state.body.find(u"taxi"_s), u"cab"_s)),
                 u"**cab** or\ntram, [x](taxi) cab\n"_s);
    }

    void linksAreMadeAndTakenAway()
    {
        QCOMPARE(textOf(withLink(stateOf(u"‹a› b\n"_s), u"a"_s, u"x (1).md"_s)), u"[a](x%20%281%29.md) b\n"_s);
        QCOMPARE(textOf(withLink(stateOf(u"[a‸b](x) c\n"_s), u"ab"_s, {})), u"ab c\n"_s);
    }

    void listsContinueInTheSource()
    {
        const auto afterReturn = [](QString text) {
            const qsizetype caret = text.indexOf(u'‸');
            const std::optional<markdown::NextItem> next = markdown::continuedList(text.remove(caret, 1), caret);
            return next ? applied(text, {next->edit}).insert(next->caret, u'‸') : QString();
        };
        QCOMPARE(afterReturn(u"9. a‸\n   1. x\n10. b\n\nText\n1. c"_s), u"9. a\n10. ‸\n   1. x\n11. b\n\nText\n1. c"_s);
        QCOMPARE(afterReturn(u"  * [x] a‸b"_s), u"  * [x] a\n  * [ ] ‸b"_s);
        QCOMPARE(afterReturn(u"- a\n- ‸"_s), u"- a\n\n‸"_s);
        QCOMPARE(afterReturn(u"**a**‸"_s), QString());
        QCOMPARE(afterReturn(u"1.5 kg‸"_s), QString());
    }

    void brokenTablesAreFound()
    {
        const QString text = u"| a |\n|---|\n| b | c |\n\n| d |\n"_s;
        const Outline outline = outlineOf(text);
        QCOMPARE(outline.overfullRows.value(0).in(text), u"| b | c |");
        QCOMPARE(outline.looseRows.value(0).in(text), u"| d |");
    }
};

REGISTER_TEST(MarkdownEditingTest)

} // namespace skillwright::testing

#include "MarkdownEditingTest.moc"
