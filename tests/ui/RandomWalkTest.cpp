#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "tests/ui/Driver.h"

#include <QListView>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QTabBar>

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
                                            Action{"restart", &RandomWalk::restart, 1}};
        int ticket = m_random.bounded(100);
        const Action &action =
            *std::ranges::find_if(actions, [&](const Action &a) { return (ticket -= a.weight) < 0; });
        (this->*action.run)();
        return action.name;
    }

    QStringList lostWords()
    {
        QSet<QString> missing = m_promised;
        for (const Document *document : m_driver->session().documents().all())
            missing -= wordsIn(document->text());
        for (const QString &folder : m_agentFolders)
            missing -= wordsBelow(folder);
        // The history never drops anything, so what has reached it needs no more watching.
        const QSet<QString> kept =
            missing.isEmpty() ? missing : wordsBelow(u"home/.local/share/skillwright/history"_s) & missing;
        m_promised -= kept;
        return (missing - kept).values();
    }

    int wordsWritten() const { return m_words; }

private:
    static QSet<QString> wordsIn(const QString &text)
    {
        static const QRegularExpression word(u"zq[0-9]+x"_s);
        QSet<QString> words;
        for (const QRegularExpressionMatch &match : word.globalMatch(text))
            words += match.captured();
        return words;
    }

    QSet<QString> wordsBelow(const QString &folder) const
    {
        return wordsIn(QString::fromUtf8(m_home.snapshot(folder).values().join('\n')));
    }

    QString newWord() { return *m_promised.insert(u"zq%1x"_s.arg(++m_words)); }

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
        m_promised -= wordsIn(QString::fromUtf8(m_home.read(file)));
        const QByteArray text = skillText(nameFromPath(file), {}, newWord().toUtf8() + '\n');
        if (m_random.bounded(2) == 0)
            m_home.write(file, text);
        else
            std::ignore = writeFile(m_home.path(file), text);
    }

    void deleteFromOutside()
    {
        const QString file = anyFile();
        m_promised -= wordsIn(QString::fromUtf8(m_home.read(file)));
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
            m_driver->type(field, u' ' + newWord());
    }

    void undoOrRedo()
    {
        const QPointer<const Document> document = m_driver->session().document();
        if (!document)
            return;
        const QSet<QString> before = wordsIn(document->text());
        m_driver->window().findChild<QAction *>(m_random.bounded(3) == 0 ? u"redo"_s : u"undo"_s)->trigger();
        m_promised -= before - wordsIn(document->text());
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

    void restart()
    {
        m_driver->window().close();
        m_driver.emplace(m_home);
    }

    const QStringList m_agentFolders{u"home/.agenc"_s, u"home/.claude"_s, u"home/.codex"_s, u"project"_s};
    QRandomGenerator m_random;
    Home m_home;
    std::optional<Driver> m_driver;
    QSet<QString> m_promised;
    int m_words = 0;
};

} // namespace

class RandomWalkTest : public QObject
{
    Q_OBJECT

private slots:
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
        QVERIFY(walk.wordsWritten() > steps / 8);
    }
};

REGISTER_TEST(RandomWalkTest)

} // namespace skillwright::testing

#include "RandomWalkTest.moc"
