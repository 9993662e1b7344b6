#include "ui/editor/VisualEditor.h"

#include "tests/support/MarkdownPromises.h"
#include "tests/support/MarkdownSamples.h"
#include "tests/ui/Driver.h"
#include "ui/common/Theme.h"
#include "ui/editor/PageClipboard.h"
#include "ui/editor/TextEditor.h"

#include <QAccessible>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QDesktopServices>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QScrollBar>

namespace skillwright::testing {

class VisualEditorTest : public QObject
{
    Q_OBJECT

    QList<QUrl> m_opened;

    static VisualEditor &writeIn(Driver &driver) { return driver.find<VisualEditor>("editor"); }
    static QString bodyOf(Driver &driver) { return driver.documentText().section(u"---\n"_s, 2).trimmed(); }

    /// As a screen reader gets it.
    static QString shownIn(QWidget &view)
    {
        return QAccessible::queryAccessibleInterface(&view)->text(QAccessible::Value);
    }

    static void clickAfter(Driver &driver, const QString &words)
    {
        VisualEditor &editor = writeIn(driver);
        const markdown::Place place = editor.state().body.placeAt(editor.placesOf(words).first().end);
        editor.scrollToTop(place);
        editor.setFocus();
        QTest::mouseClick(editor.viewport(), Qt::LeftButton, {}, editor.rectOf(place).center());
    }

    static void typeHere(Driver &driver, const char *keys)
    {
        QTest::keyClicks(QApplication::focusWidget(), QString::fromLatin1(keys));
        driver.settle();
    }

    static bool showsColour(QWidget &widget, QColor colour)
    {
        const QImage image = widget.grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto *const pixels = reinterpret_cast<const QRgb *>(image.constBits());
        return std::count(pixels, pixels + qsizetype(image.width()) * image.height(), colour.rgb()) > 0;
    }

    static void savePicture(const Home &home, const QString &name, QColor colour)
    {
        QImage picture(20, 20, QImage::Format_RGB32);
        picture.fill(colour);
        QVERIFY(picture.save(home.path(u"home/.agenc/skills/" + name)));
    }

public slots:
    void noteOpened(const QUrl &url) { m_opened += url; }

private slots:
    void aTableInALongSkillIsChangedAndNothingElse()
    {
        const Home home;
        const QByteArray filler = QByteArray("Some __odd__   text\\_here\nwrapped.\n\n* a\n+ b\n\n").repeated(100);
        const QString path = home.addSkill(
            u"tea"_s, {}, filler + "| Cost  | Limit |\n|-------|------:|\n| Hotel | 150   |\n\n" + filler);
        Driver driver(home);
        const QString before = driver.documentText();
        QVERIFY(!shownIn(writeIn(driver)).contains(u'|') && !shownIn(writeIn(driver)).contains(u"__"));
        QCOMPARE(driver.find<QPushButton>("save").text(), u"Saved"_s);

        const QPoint attach = driver.visible("attach")->pos();
        clickAfter(driver, u"Hotel"_s);
        driver.settle();
        QVERIFY(!driver.visible("table"));
        QCOMPARE(driver.visible("attach")->pos(), attach);
        typeHere(driver, "\t180\tTaxi\t4|5");
        driver.choose("tableMenu", u"Move the row up"_s);
        QCOMPARE(driver.documentText(),
                 QString(before).replace(u"| Hotel | 150   |"_s, u"| Taxi  | 4\\|5  |\n| Hotel | 180   |"_s));
        driver.click("save");
        QVERIFY(!driver.session().document()->isModified() && !driver.find<QPushButton>("save").isEnabled());
    }

    void aWideTableScrollsSideways()
    {
        const Home home;
        home.addSkill(u"tea"_s, {},
                      QByteArray("| Accommodation ").repeated(12) + "| Last |\n" + QByteArray("|---").repeated(13)
                          + "|\n\nEnd\n");
        Driver driver(home);
        VisualEditor &editor = writeIn(driver);
        QCOMPARE(editor.rectOf({0, 0, 0, 13}).top(), editor.rectOf({}).top());
        editor.select(editor.placesOf(u"Last"_s).first());
        QVERIFY(editor.horizontalScrollBar()->value() > 0);
        QVERIFY(editor.viewport()->rect().contains(editor.rectOf(editor.state().caret)));
        QCOMPARE(editor.placeAt(editor.rectOf({0, 0, 12, 2}).center()), (markdown::Place{0, 0, 12, 2}));
        editor.select(editor.placesOf(u"End"_s).first());
        QCOMPARE(editor.horizontalScrollBar()->value(), 0);
    }

    void cellsArePastedFromASpreadsheet()
    {
        const Home home;
        home.addSkill(u"tea"_s, {}, "Limits\n");
        Driver driver(home);
        driver.type("editor", {});
        driver.click("table");
        QApplication::clipboard()->setText(u"Cost\tLimit\r\nHotel\t150\r\nTaxi\t40\r\n"_s);
        driver.press(QKeySequence::Paste);
        QCOMPARE(bodyOf(driver), u"Limits\n\n| Cost | Limit |\n|---|---|\n| Hotel | 150 |\n| Taxi | 40 |"_s);
        driver.press(QKeySequence::SelectNextLine);
        driver.press(QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), u"Cost\nHotel"_s);
    }

    void aCopyKeepsItsFormattingInOtherPrograms()
    {
        const markdown::Body body(
            u"# T\n\n3. **a** <i>\n   - [b](https://b.example) [c](javascript:c)\n4. d\n\n| e |\n|---|\n| f |\n"_s);
        const std::unique_ptr<QMimeData> data(mimeDataOf({body, {}, body.end()}));
        QCOMPARE(
            data->html().remove(QRegularExpression(u"<meta[^>]*>| border[^>]*"_s)),
            u"<h1>T</h1><ol start=\"3\"><li><b>a</b> &lt;i&gt;<ul><li><a href=\"https://b.example\">b</a> c</li></ul></li>"
            "<li>d</li></ol><table><tr><th>e</th></tr><tr><td>f</td></tr></table>"_s);
    }

    void textIsDraggedAndDropped()
    {
        const markdown::State selected{markdown::Body(u"One **two** three\n\nFour\n"_s), {0, 0, 0, 4}, {0, 0, 0, 8}};
        QCOMPARE(withSelectionMoved(selected, {})->body.text(), u"**two** One three\n\nFour\n"_s);
        QCOMPARE(withSelectionMoved(selected, {1})->body.text(), u"One three\n\n**two** Four\n"_s);
        QCOMPARE(withSelectionMoved(selected, {0, 0, 0, 5})->body.text(), selected.body.text());

        const Home home;
        home.addSkill(u"tea"_s, {}, "Tea pot\n");
        Driver driver(home);
        QMimeData data;
        data.setText(u"*cup* "_s);
        driver.drop(data, *writeIn(driver).viewport(), writeIn(driver).rectOf({0, 0, 0, 4}).center());
        QCOMPARE(shownIn(writeIn(driver)), u"Tea *cup* pot"_s);
    }

    void whatTheAgentDoesNotGetIsGrey()
    {
        const Home home;
        home.write(u"home/.openclaw/openclaw.json"_s, "{agents: {defaults: {bootstrapMaxChars: 200}}}");
        home.write(u"home/.openclaw/workspace/SOUL.md"_s,
                   QByteArray("Be kind to all who ask, at any hour.\n\n").repeated(8));
        Driver driver(home, u"openclaw"_s);
        driver.select(u"SOUL.md"_s);
        VisualEditor &editor = writeIn(driver);
        const auto isGrey = [&](qsizetype block) {
            const QPoint gap = editor.rectOf({block, 0, 0, 2}).center() + QPoint(2, 0);
            return editor.viewport()->grab().toImage().pixelColor(gap) == colours().neutralSoft;
        };
        QVERIFY(showsColour(editor, colours().warningSoft));
        QVERIFY(!isGrey(0));
        QVERIFY(isGrey(5));
        // This agent keeps the end.
        const QPoint end = editor.rectOf(editor.state().body.end()).center() - QPoint(2, 0);
        QCOMPARE(editor.viewport()->grab().toImage().pixelColor(end), colours().surface);
    }

    void spellingFollowsTheChosenLanguage()
    {
        const Home home;
        home.write(u"home/Library/Spelling/nl_NL.aff"_s, "SET UTF-8\nTRY e\n");
        home.write(u"home/Library/Spelling/nl_NL.dic"_s, "2\ngezellig\ntheepot\n");
        home.addSkill(u"tea"_s, {}, "gezellig thepot gezellig\n");
        Driver driver(home);
        const auto choose = [&](const QString &start) {
            VisualEditor &editor = writeIn(driver);
            QContextMenuEvent event(QContextMenuEvent::Mouse, editor.rectOf({0, 0, 0, 11}).center(), {});
            QApplication::sendEvent(editor.viewport(), &event);
            const std::unique_ptr<QMenu> menu(editor.findChild<QMenu *>());
            const QList<QAction *> actions = menu->findChildren<QAction *>();
            const auto found =
                std::ranges::find_if(actions, [&](QAction *one) { return one->text().startsWith(start); });
            if (found != actions.end())
                (*found)->trigger();
            return found != actions.end();
        };
        QVERIFY(choose(u"Nederlands"_s));
        QTRY_VERIFY(bodyOf(driver).contains(u"theepot") || choose(u"theepot"_s));
        QCOMPARE(bodyOf(driver), u"gezellig theepot gezellig"_s);
    }

    void onlyARealPdfIsHandedToAnotherProgram()
    {
        const Home home;
        home.addSkill(u"tea"_s, {}, "Tea\n");
        const QString real = home.write(u"home/.agenc/skills/tea/a.pdf"_s, "%PDF-1.4\n");
        home.write(u"home/.agenc/skills/tea/b.pdf"_s, "#!/bin/sh\n");
        home.write(u"home/.agenc/skills/tea/c.csv"_s, "Cost,Limit\nHotel,150\n");
        Driver driver(home);
        driver.clickTab(u"Files"_s);
        QDesktopServices::setUrlHandler(u"file"_s, this, "noteOpened");
        driver.click("openPdf");
        QDesktopServices::unsetUrlHandler(u"file"_s);
        QCOMPARE(m_opened, QList{QUrl::fromLocalFile(real)});
        driver.find<QWidget>("files").setFocus();
        driver.press(Qt::Key_Down);
        QVERIFY(!driver.visible("openPdf"));
        driver.press(Qt::Key_Down);
        QCOMPARE(driver.find<PageView>("filePage").state().block().kind, markdown::Block::Kind::Table);
    }

    void eachAgentSaysWhetherItHasTheSkill()
    {
        const Home home;
        home.write(u"home/.claude/skills/tea/SKILL.md"_s, skillText(u"tea"_s));
        for (const QString &agent : {u"claude"_s, u"codex"_s})
            home.write(u"home/.%1/skills/mate/SKILL.md"_s.arg(agent), skillText(u"mate"_s));
        Driver driver(home, u"claude-code"_s);
        driver.select(u"tea"_s);
        driver.clickTab(u"Where it is used"_s);
        VERIFY_CONTAINS(driver.textOf("worksWith"), u"It finds this very file.");
        VERIFY_CONTAINS(driver.textOf("worksWith"), u"It does not have this skill.");
        driver.select(u"mate"_s);
        driver.clickTab(u"Where it is used"_s);
        VERIFY_CONTAINS(driver.textOf("worksWith"), u"It has a copy, which is up to date.");
    }

    /// Over the bundled skills, and the corpus and the specifications' examples where they are given.
    void undoingEverythingGivesBackAnyFile()
    {
        const Home home;
        RandomEditor random(quint32(std::max(qEnvironmentVariableIntValue("SKILLWRIGHT_SEED"), 1)));
        const QList<QByteArray> files = filesCalled(u":/bundled-skills"_s, u"*.md"_s)
                                        + filesCalled(corpusFolder(), u"SKILL.md"_s) + examplesOfSpecifications();
        qsizetype changed = 0;
        for (const QByteArray &bytes : files) {
            Document document(home.write(u"SKILL.md"_s, bytes), Document::Kind::Skill, History(home.environment),
                              nullptr);
            markdown::State state{document.body()};
            QCOMPARE(document.bytes().valueOr({}), bytes);
            for (int step = 0; step < 4; ++step) {
                QString name;
                state = random.moved(state);
                state = random.edited(state, name).value_or(state);
                document.setBody(state.body, name.startsWith(u"type"));
            }
            changed += document.isModified() ? 1 : 0;
            while (document.textDocument()->isUndoAvailable())
                document.textDocument()->undo();
            QCOMPARE(document.bytes().valueOr({}), bytes);
            QVERIFY(!document.isModified() && !brokenByReading(document.body()));
        }
        qInfo() << files.size() << "files," << changed << "changed and given back";
        QVERIFY(2 * changed > files.size());
    }

    void undoingEverythingGivesBackTheFile()
    {
        const Home home;
        home.addSkill(u"tea"_s, {},
                      "Tea\n===\n\n1) a\n   > b\n1) `c`\n\n|d|e|\n|-|-|\n|f|\n\n<!-- g -->\n~~~\nh\n~~~\n");
        Driver driver(home);
        const QString before = driver.documentText();
        VisualEditor &editor = writeIn(driver);
        RandomEditor random(quint32(std::max(qEnvironmentVariableIntValue("SKILLWRIGHT_SEED"), 1)));
        for (int step = 0; step < 120; ++step) {
            const markdown::State moved = random.moved(editor.state());
            editor.selectPlaces(moved.anchor, moved.caret);
            QString name;
            if (const markdown::Edited next = random.edited(editor.state(), name))
                editor.apply(next);
            QTest::keyClick(&editor, QList{Qt::Key_A, Qt::Key_Space, Qt::Key_Backspace, Qt::Key_Down,
                                           Qt::Key_Left}[random.below(5)]);
            editor.viewport()->repaint();
            QCOMPARE(editor.state().body.text(), driver.documentText());
        }
        QTextDocument &history = *driver.session().document()->textDocument();
        while (history.isUndoAvailable()) {
            history.undo();
            QCOMPARE(editor.state().body.text(), driver.documentText());
        }
        QCOMPARE(driver.documentText(), before);
    }

    void writeAndSourceKeepThePlaceAndShareUndo()
    {
        const Home home;
        home.addSkill(u"tea"_s, {},
                      QByteArray("A line.\n\n").repeated(200) + "**Boil** it\n\n"
                          + QByteArray("More.\n\n").repeated(50));
        Driver driver(home);
        clickAfter(driver, u"Boil"_s);
        typeHere(driver, " well");
        driver.clickTab(u"Source"_s);
        auto &source = driver.find<TextEditor>("editor");
        QVERIFY(source.viewport()->rect().intersects(source.cursorRect()));
        source.setFocus();
        typeHere(driver, "!");
        driver.clickTab(u"Write"_s);
        QCOMPARE(writeIn(driver).state().block().text(), u"Boil well! it"_s);
        QVERIFY(writeIn(driver).viewport()->rect().intersects(writeIn(driver).rectOf(writeIn(driver).state().caret)));
        driver.trigger("undo");
        driver.trigger("undo");
        QCOMPARE(writeIn(driver).state().block().text(), u"Boil it"_s);
    }

    void anInputMethodWritesOnlyWhatItCommits()
    {
        const Home home;
        home.addSkill(u"tea"_s, {}, "**a**\n");
        Driver driver(home);
        driver.type("editor", {});
        VisualEditor &editor = writeIn(driver);
        const QRect before = editor.inputMethodQuery(Qt::ImCursorRectangle).toRect();
        QInputMethodEvent composing(u"cha"_s, {});
        QApplication::sendEvent(&editor, &composing);
        QCOMPARE(bodyOf(driver), u"**a**"_s);
        QVERIFY(editor.inputMethodQuery(Qt::ImCursorRectangle).toRect().x() > before.x());
        QInputMethodEvent committing;
        committing.setCommitString(u"茶"_s);
        QApplication::sendEvent(&editor, &committing);
        QCOMPARE(bodyOf(driver), u"**a茶**"_s);
    }

    void linksAreMadeInABar()
    {
        const Home home;
        home.addSkill(u"tea"_s, {}, "See the shop\n");
        Driver driver(home);
        driver.type("editor", {});
        driver.press(QKeySequence::SelectPreviousWord);
        driver.click("link");
        driver.type("linkAddress", u"www.shop.example\n"_s);
        QCOMPARE(bodyOf(driver), u"See the [shop](https://www.shop.example)"_s);
        VisualEditor &editor = writeIn(driver);
        QTest::mouseClick(editor.viewport(), Qt::LeftButton, Qt::ControlModifier,
                          editor.rectOf({0, 0, 0, 10}).center());
        VERIFY_CONTAINS(driver.textOf("notice"), u"This link leads to https://www.shop.example");
        emit editor.linkActivated(QUrl::fromLocalFile(driver.session().document()->path()).toString());
        VERIFY_CONTAINS(driver.textOf("notice"), u"it is not opened");
    }

    void everythingIsShownAndOnlyItsOwnPicturesAreLoaded()
    {
        const Home home;
        home.addSkill(u"tea"_s, {},
                      "Use <name>. <!-- hush -->\n![](own.png) ![](../other.png) ![]("
                          + home.path(u"home/.agenc/skills/other.png"_s).toUtf8() + ')');
        savePicture(home, u"tea/own.png"_s, Qt::magenta);
        savePicture(home, u"other.png"_s, Qt::cyan);
        Driver driver(home);
        VERIFY_CONTAINS(shownIn(writeIn(driver)), u"Use <name>. <!-- hush -->");
        QVERIFY(showsColour(writeIn(driver), Qt::magenta));
        QVERIFY(!showsColour(writeIn(driver), Qt::cyan));
    }

    void hiddenCharactersAndPlaceholdersAreExplained()
    {
        QCOMPARE(withHiddenShown(u"a\u200Bb\u202E\U000E0068 👩\u200D💻"_s), u"a¤b¤h\u200C 👩\u200D💻"_s);
        VERIFY_CONTAINS(explanationAt({u"a\u200B"_s}, 1), u"U+200B");
        VERIFY_CONTAINS(explanationAt({u"Use $ARGUMENTS"_s}, 6), u"placeholder");
    }

    void filesArePreviewedAndMarkdownIsWritten()
    {
        const Home home;
        home.addSkill(u"tea"_s, {}, "Tea\n");
        home.write(u"home/.agenc/skills/tea/a.md"_s, "# Notes\n\n- **one**\n");
        home.write(u"home/.agenc/skills/tea/b.py"_s, "print('*x*')\n");
        savePicture(home, u"tea/c.png"_s, Qt::magenta);
        Driver driver(home);
        driver.clickTab(u"Files"_s);
        QCOMPARE(shownIn(driver.find<QWidget>("filePage")), u"Notes\none"_s);
        driver.find<QWidget>("files").setFocus();
        driver.press(Qt::Key_Down);
        VERIFY_CONTAINS(driver.textOf("fileFacts"), u"Script");
        QCOMPARE(shownIn(driver.find<QWidget>("filePage")), u"print('*x*')"_s);
        driver.press(Qt::Key_Down);
        QVERIFY(showsColour(driver.find<QLabel>("filePicture"), Qt::magenta));

        driver.press(Qt::Key_Home);
        driver.click("editFile");
        driver.type("editor", u"\ntwo"_s);
        QCOMPARE(driver.documentText(), u"# Notes\n\n- **one**\n- two\n"_s);
    }

    void aBrokenTableIsNamed()
    {
        const Home home;
        home.addSkill(u"tea"_s, {}, "| a |\n|---|\n| b | c |\n");
        Driver driver(home);
        VERIFY_CONTAINS(driver.textOf("problems"), u"more cells than its table has columns");
    }
};

REGISTER_TEST(VisualEditorTest)

} // namespace skillwright::testing

#include "VisualEditorTest.moc"
