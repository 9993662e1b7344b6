#include "ui/editor/VisualEditor.h"

#include "tests/support/MarkdownPromises.h"
#include "tests/ui/Driver.h"
#include "ui/editor/TextEditor.h"

#include <QAccessible>
#include <QClipboard>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>

namespace skillwright::testing {

class VisualEditorTest : public QObject
{
    Q_OBJECT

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

        clickAfter(driver, u"Hotel"_s);
        QVERIFY(!driver.visible("table"));
        typeHere(driver, "\t180\tTaxi\t4|5");
        driver.choose("tableMenu", u"Move the row up"_s);
        QCOMPARE(driver.documentText(),
                 QString(before).replace(u"| Hotel | 150   |"_s, u"| Taxi  | 4\\|5  |\n| Hotel | 180   |"_s));
        driver.click("save");
        QVERIFY(!driver.session().document()->isModified() && !driver.find<QPushButton>("save").isEnabled());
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
