#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "tests/support/Logs.h"
#include "tests/support/Office.h"
#include "tests/support/Web.h"
#include "tests/ui/Driver.h"
#include "tests/ui/PromisedWords.h"
#include "ui/llm/ModelPage.h"
#include "ui/llm/ModelSetupPage.h"
#include "ui/send/SendMenu.h"
#include "ui/shell/PageStack.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTabBar>
#include <QToolButton>

namespace skillwright::testing {
namespace {

/// Uses the window at random while another program changes its files. Both write words that occur only once, and
/// none of those may be lost, unless the user undid it or the other program wrote over it.
class RandomWalk
{
public:
    explicit RandomWalk(quint32 seed)
        : m_random(seed)
    {
        for (int file = 0; file < 12; ++file)
            writeFromOutside();
        m_home.write(u"home/.claude/projects/work/session.jsonl"_s,
                     loggedMessage(u"1"_s, u"Some tea"_s) + loggedLoad(u"1"_s, u"skill-1"_s));
        const QByteArray rows = R"([{"slug":"skill-2","ownerHandle":"acme"}])";
        m_web.serve("clawhub.ai/api/v1/search", R"({"results":)" + rows + '}');
        m_web.serve("clawhub.ai/api/v1/trending", R"({"nextCursor":"a","items":)" + rows + '}');
        m_web.serveOnClawHub("skill-2", skillText(u"skill-2"_s));
        m_driver.emplace(m_home);
    }

    /// Returns the name of what it did.
    const char *step()
    {
        struct Action
        {
            const char *name;
            void (RandomWalk::*run)();
            int weight;
        };
        static constexpr std::array actions{Action{"select", &RandomWalk::select, 16},
                                            Action{"type", &RandomWalk::type, 24},
                                            Action{"undo", &RandomWalk::undoOrRedo, 8},
                                            Action{"save", &RandomWalk::save, 10},
                                            Action{"switch agent", &RandomWalk::switchAgent, 3},
                                            Action{"drop", &RandomWalk::drop, 3},
                                            Action{"write", &RandomWalk::writeFromOutside, 10},
                                            Action{"delete", &RandomWalk::deleteFromOutside, 3},
                                            Action{"answer", &RandomWalk::answerNotice, 8},
                                            Action{"command", &RandomWalk::runCommand, 6},
                                            Action{"tab", &RandomWalk::changeTab, 4},
                                            Action{"message", &RandomWalk::typeMessage, 4},
                                            Action{"format", &RandomWalk::format, 6},
                                            Action{"overview", &RandomWalk::tidyUp, 5},
                                            Action{"find more", &RandomWalk::findMore, 2},
                                            Action{"send", &RandomWalk::send, 3},
                                            Action{"sync", &RandomWalk::sync, 3},
                                            Action{"import", &RandomWalk::import, 2},
                                            Action{"page", &RandomWalk::openPage, 4},
                                            Action{"restart", &RandomWalk::restart, 1}};
        int ticket = m_random.bounded(std::accumulate(actions.begin(), actions.end(), 0,
                                                      [](int sum, const Action &a) { return sum + a.weight; }));
        const Action &action =
            *std::ranges::find_if(actions, [&](const Action &a) { return (ticket -= a.weight) < 0; });
        (this->*action.run)();
        leaveWhatReachesOutside();
        return action.name;
    }

    QStringList lostWords() { return m_words.lost(m_driver->session().documents()); }
    int wordsWritten() const { return m_words.count(); }
    const QSet<QString> &pagesSeen() const { return m_pagesSeen; }

private:
    template <typename List>
    auto anyOf(const List &list)
    {
        return list[m_random.bounded(int(list.size()))];
    }

    QString anyName() { return u"skill-%1"_s.arg(m_random.bounded(5)); }

    /// Half of the time the open one, where the two programs get in each other's way.
    QString anyFile()
    {
        const Document *const open = m_driver ? m_driver->session().document() : nullptr;
        if (open && !isBuiltIn(open->path()) && m_random.bounded(2) == 0)
            return open->path().sliced(m_home.path({}).size());
        const QString folder = anyOf(m_agentFolders);
        return folder + u"/skills/" + anyName() + u"/SKILL.md";
    }

    void writeFromOutside()
    {
        const QString file = anyFile();
        m_words.releaseFile(file);
        const QByteArray text = skillText(nameFromPath(file), {}, m_words.next().toUtf8() + '\n');
        // Windows may refuse to replace a file that the window is reading.
        if (m_random.bounded(2) == 0 || !writeFile(m_home.path(file), text))
            m_home.write(file, text);
    }

    void deleteFromOutside()
    {
        const QString file = anyFile();
        m_words.releaseFile(file);
        deletePath(m_home.path(m_random.bounded(2) == 0 ? file : skillLocation(file)));
    }

    void select()
    {
        if (m_driver->visible("skills"))
            m_driver->select(anyOf(m_driver->rows()));
    }

    void type()
    {
        const char *const field = m_random.bounded(4) == 0 ? "description" : "editor";
        if (m_driver->visible(field) && m_driver->session().document()->isEditable())
            m_driver->type(field, u' ' + m_words.next());
    }

    void undoOrRedo()
    {
        const QPointer<const Document> document = m_driver->session().document();
        if (!document)
            return;
        const QString before = document->text();
        m_driver->window().findChild<QAction *>(m_random.bounded(3) == 0 ? u"redo"_s : u"undo"_s)->trigger();
        m_words.release(before, document->text());
    }

    void save() { m_driver->press(QKeySequence::Save); }

    void switchAgent() { m_driver->choose("agent", anyOf(QStringList{u"AgenC"_s, u"Claude Code"_s, u"Codex"_s})); }

    void drop()
    {
        m_driver->trigger("tryMessage");
        m_driver->drop({m_home.write(u"dropped/SKILL.md"_s, skillText(anyName(), {}, "Dropped.\n"))}, "prompt");
        if (m_driver->visible("onConflict")) {
            for (int presses = m_random.bounded(3); presses > 0; --presses)
                QTest::keyClick(m_driver->visible("onConflict"), Qt::Key_Down);
        }
        if (m_driver->visible("confirmInstall"))
            m_driver->click("confirmInstall");
    }

    /// Any button of the two bars, such as Keep mine, Take theirs and Undo.
    void answerNotice()
    {
        const QWidget *const bar = m_driver->visible(m_random.bounded(3) == 0 ? "notice" : "documentNotice");
        QList<QAbstractButton *> buttons = bar ? bar->findChildren<QAbstractButton *>() : QList<QAbstractButton *>();
        buttons.removeIf([](const QAbstractButton *button) { return !button->isVisible(); });
        if (!buttons.isEmpty())
            QTest::mouseClick(anyOf(buttons), Qt::LeftButton);
        m_driver->settle();
    }

    void runCommand()
    {
        m_driver->trigger(anyOf(std::array{"discard", "remove", "switchOff", "switchOn", "history", "diagnose"}));
    }

    void changeTab()
    {
        if (auto *const tabs = qobject_cast<QTabBar *>(m_driver->visible("tabs")))
            tabs->setCurrentIndex(std::max(m_random.bounded(-tabs->count(), tabs->count()), 0));
    }

    /// Without waiting, so that the next step meets work under way.
    void typeMessage()
    {
        m_driver->trigger("tryMessage");
        QTest::keySequence(m_driver->visible("message"), QKeySequence::SelectAll);
        QTest::keyClicks(m_driver->visible("message"), u"/skill " + anyName());
    }

    /// Keys and commands of Write, anywhere in the text. What they take apart is no longer promised.
    void format()
    {
        auto *const editor = qobject_cast<QAbstractScrollArea *>(m_driver->visible("editor"));
        const QPointer<const Document> document = m_driver->session().document();
        if (!editor)
            return;
        const QString before = document->text();
        auto *const copied = new QMimeData;
        copied->setText(u"a\tb\nc\td"_s);
        copied->setHtml(anyOf(QStringList{u"<h2>A</h2><ol><li>b<ul><li>c"_s, u"<table><tr><td>a<td>b<tr><td>c"_s}));
        QApplication::clipboard()->setMimeData(copied);
        const QList<QKeySequence> keys{
            Qt::Key_Return,           Qt::Key_Backspace,        Qt::Key_Delete, Qt::Key_Tab,         Qt::Key_Up,
            Qt::SHIFT | Qt::Key_Down, Qt::SHIFT | Qt::Key_Left, Qt::Key_A,      QKeySequence::Paste, QKeySequence::Cut};
        editor->setFocus();
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, {},
                          {1 + m_random.bounded(300), 1 + m_random.bounded(200)});
        auto *const formats = m_driver->window().findChild<QMenu *>(u"forOpenSkill"_s);
        for (int edits = 0; edits < 8 && editor->hasFocus(); ++edits) {
            if (m_random.bounded(3) > 0)
                QTest::keySequence(editor, anyOf(keys));
            else
                chooseAnyIn(*formats);
        }
        m_driver->settle();
        m_words.release(before, document->text());
    }

    void goTo(Place place)
    {
        emit m_driver->session().placeRequested(place);
        m_driver->settle();
    }

    void tidyUp()
    {
        for (const QString &name : {u"rivals"_s, u"market"_s}) {
            if (!isTaken(m_home.path(u"home/.claude/skills/" + name)))
                addDescribedSkill(m_home, name, u"Looks into what other firms sell."_s);
        }
        m_driver->session().rescan();
        goTo(Place::Overview);
        if (m_random.bounded(3) == 0)
            useAnyIn(m_driver->visible("card-same-job"));
        explore(8);
    }

    void findMore()
    {
        goTo(Place::FindMore);
        if (m_driver->visible("browse"))
            m_driver->click("browse");
        explore(4);
    }

    void send()
    {
        const Skill *const skill = m_driver->session().skill();
        if (!skill)
            return;
        if (m_random.bounded(2) == 0)
            sendTo(m_driver->session(), {skill->path()},
                   *destinationWithId(anyOf(QStringList{u"claude.ai"_s, u"gemini"_s})));
        else
            sendTo(m_driver->session(), {skill->path()},
                   *agentWithId(anyOf(QStringList{u"claude-code"_s, u"codex"_s})));
        explore(3);
    }

    /// The other program makes a copy that differs a little.
    void sync()
    {
        const Skill *const skill = m_driver->session().skill();
        if (!skill || isBuiltIn(skill->path()))
            return;
        const QString copy = u"home/.codex/skills/" + skill->file->name + u"/SKILL.md";
        m_words.releaseFile(copy);
        m_home.write(copy, readFile(skill->path()).valueOr({}) + "\nAnd more.\n");
        m_driver->session().rescan();
        m_driver->settle();
        useAnyIn(m_driver->visible("copiesBar"));
        explore(3);
    }

    void import()
    {
        m_driver->drop(
            {testFile(u"data/documents/" + anyOf(QStringList{u"writer.docx"_s, u"writer.odt"_s, u"writer.html"_s}))});
        if (m_random.bounded(2) == 0 && m_driver->visible("createSkill"))
            m_driver->click("createSkill");
        explore(3);
    }

    void openPage()
    {
        m_driver->trigger(anyOf(std::array{"usage", "guide", "about", "welcome", "starters", "updateAll", "removed",
                                           "showNeeds", "checkAll"}));
        explore(3);
    }

    /// Uses whatever the pages show, while the other program goes on, and comes back to the skills.
    void explore(int uses)
    {
        for (m_driver->settle(); uses > 0; --uses) {
            leaveWhatReachesOutside();
            for (const Page *page : m_driver->window().findChildren<Page *>()) {
                if (page->isVisible())
                    m_pagesSeen += page->objectName().isEmpty() ? QString::fromLatin1(page->metaObject()->className())
                                                                : page->objectName();
            }
            if (m_random.bounded(8) == 0)
                m_random.bounded(2) == 0 ? writeFromOutside() : deleteFromOutside();
            if (!m_driver->visible("tabs"))
                useAnyIn(m_driver->window().findChild<PageStack *>());
        }
        goTo(Place::Skills);
    }

    void chooseAnyIn(QMenu &menu)
    {
        emit menu.aboutToShow();
        if (QAction *const action = menu.isEmpty() ? nullptr : anyOf(menu.actions()))
            action->menu() ? chooseAnyIn(*action->menu()) : action->trigger();
    }

    void useAnyIn(const QWidget *parent)
    {
        // These are meant to lose text.
        static const QStringList spared{u"clearHistory"_s, u"deleteRemoval"_s};
        QList<QWidget *> controls = parent ? parent->findChildren<QWidget *>() : QList<QWidget *>();
        controls.removeIf([](const QWidget *widget) {
            const bool isControl = widget->inherits("QAbstractButton") || widget->inherits("QAbstractItemView")
                                   || widget->inherits("QComboBox") || widget->inherits("QTabBar");
            return !isControl || !widget->isVisible() || !widget->isEnabled() || spared.contains(widget->objectName());
        });
        if (controls.isEmpty())
            return;
        QWidget *const control = anyOf(controls);
        // A click would wait in a menu's own event loop.
        if (QMenu *const menu = menuOf(*control)) {
            chooseAnyIn(*menu);
        } else if (auto *const button = qobject_cast<QAbstractButton *>(control)) {
            button->click();
        } else if (const auto *const view = qobject_cast<QAbstractItemView *>(control)) {
            QTest::mouseClick(
                view->viewport(), Qt::LeftButton, {},
                {m_random.bounded(2) == 0 ? 14 : 1 + m_random.bounded(view->width() + 1), 1 + m_random.bounded(120)});
        } else {
            QTest::keyClick(control, anyOf(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}));
        }
        m_driver->settle();
    }

    static QMenu *menuOf(const QWidget &control)
    {
        if (const auto *const button = qobject_cast<const QPushButton *>(&control))
            return button->menu();
        const auto *const button = qobject_cast<const QToolButton *>(&control);
        return button ? button->menu() : nullptr;
    }

    /// A file dialog shows the real machine, and a model's page would look for servers on it.
    void leaveWhatReachesOutside()
    {
        for (QDialog *dialog : m_driver->window().findChildren<QDialog *>())
            dialog->reject();
        for (Page *page : m_driver->window().findChildren<Page *>()) {
            if (page->isVisible() && (dynamic_cast<ModelPage *>(page) || dynamic_cast<ModelSetupPage *>(page)))
                emit page->finished();
        }
        if (!m_driver->window().isActiveWindow()) {
            m_driver->window().activateWindow();
            std::ignore = QTest::qWaitForWindowActive(&m_driver->window());
        }
    }

    void restart()
    {
        m_driver->window().close();
        m_driver.emplace(m_home);
    }

    const QStringList m_agentFolders{u"home/.agenc"_s, u"home/.claude"_s, u"home/.codex"_s, u"project"_s};
    QRandomGenerator m_random;
    Home m_home;
    Web m_web{m_home};
    std::optional<Driver> m_driver;
    PromisedWords m_words{m_home};
    QSet<QString> m_pagesSeen;
};

} // namespace

class RandomWalkTest : public QObject
{
    Q_OBJECT

public slots:
    void openNothing(const QUrl & /*address*/) {}

private slots:
    void initTestCase()
    {
        for (const QString &scheme : {u"file"_s, u"http"_s, u"https"_s})
            QDesktopServices::setUrlHandler(scheme, this, "openNothing");
    }

    void cleanupTestCase()
    {
        for (const QString &scheme : {u"file"_s, u"http"_s, u"https"_s})
            QDesktopServices::unsetUrlHandler(scheme);
    }

    void nothingCrashesAndNoEditIsLost()
    {
        const int seed = std::max(qEnvironmentVariableIntValue("SKILLWRIGHT_SEED"), 1);
        const int steps = std::max(qEnvironmentVariableIntValue("SKILLWRIGHT_STEPS"), 300);
        RandomWalk walk(seed);
        QStringList done;
        for (int step = 0; step < steps; ++step) {
            done += QString::fromLatin1(walk.step());
            const QStringList lost = walk.lostWords();
            QVERIFY2(lost.isEmpty(), qPrintable(u"Seed %1 loses %2 at step %3, after: %4"_s.arg(seed)
                                                    .arg(lost.join(u' '))
                                                    .arg(step)
                                                    .arg(done.mid(std::max(step - 12, 0)).join(u", "))));
        }
        QVERIFY(walk.wordsWritten() > steps / 10);
        qInfo().noquote() << "Pages:" << walk.pagesSeen().values().join(u' ').remove(u"skillwright::"_s);
        QVERIFY(walk.pagesSeen().size() > 8);
    }
};

REGISTER_TEST(RandomWalkTest)

} // namespace skillwright::testing

#include "RandomWalkTest.moc"
