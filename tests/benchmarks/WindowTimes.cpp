#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "tests/benchmarks/Bench.h"
#include "tests/benchmarks/Steps.h"
#include "ui/editor/VisualEditor.h"
#include "ui/session/OverviewWatch.h"
#include "ui/shell/MainWindow.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QListView>
#include <QProcess>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>

namespace skillwright::testing {
namespace {

qint64 nowNs()
{
    return QDeadlineTimer::current().deadlineNSecs();
}

/// Only Linux tells it in this way.
void reportOwnMemory(const QString &label, const char *key)
{
    QFile status(u"/proc/self/status"_s);
    if (!status.open(QIODevice::ReadOnly))
        return;
    const QByteArrayList words = status.readAll().simplified().split(' ');
    Bench::reportMemory(label, words.value(words.indexOf(key) + 1).toLongLong());
}

class WindowRun : public QObject
{
public:
    explicit WindowRun(qint64 launchedNs)
    {
        const auto sinceLaunch = [=] { return double(nowNs() - launchedNs) / 1e6; };
        m_window.installEventFilter(this);
        m_window.show();
        while (!m_isPainted)
            QCoreApplication::processEvents();
        Bench::report(u"to the first paint"_s, {sinceLaunch()});
        Steps launch([this] { return find<QListView>("skills").model()->rowCount() > 0; });
        launch.run([] {});
        Bench::report(u"to a usable list"_s, {sinceLaunch()});
        launch.report(u"    of that, after the first paint"_s);
        m_steps.run([] {});
        m_steps.discard();
    }

    void timeEverything(const QString &pack)
    {
        QTest::qWait(1000);
        timeOpeningAndChanges();
        timeKeys();
        timeLargeSkill();
        timeLargeTable();
        reportOwnMemory(u"memory at its highest so far"_s, "VmHWM:");
        timePages();
        timeInstalling(pack);
        timeOtherAgents();
        reportOwnMemory(u"memory at its highest"_s, "VmHWM:");
    }

    void timeEditor()
    {
        QTest::qWait(1000);
        timeLargeSkill();
        timeLargeTable();
    }

    /// One action a second, without the pauses.
    void simulateAnHour()
    {
        QRandomGenerator random(1);
        const QStringList fields{u"message"_s, u"editor"_s, u"search"_s};
        for (int second = 1; second <= 3600; ++second) {
            const qsizetype field = second / 20 % fields.size();
            m_steps.run([&] {
                if (second % 60 == 0) {
                    trigger("save");
                    openSkill(random.generate());
                } else if (second % 20 == 0 && fields[field] != u"editor") {
                    QTest::keySequence(&find<QWidget>(qPrintable(fields[field])), QKeySequence::SelectAll);
                } else {
                    QTest::keyClick(&find<QWidget>(qPrintable(fields[field])),
                                    SampleMessage[second % SampleMessage.size()].toLatin1());
                }
            });
            if (second % 600 == 0)
                reportOwnMemory(u"memory after %1 minutes"_s.arg(second / 60), "VmRSS:");
        }
        reportOwnMemory(u"memory at its highest"_s, "VmHWM:");
        m_steps.report(u"an action, to all results"_s);
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        m_isPainted = m_isPainted || event->type() == QEvent::Paint;
        return false;
    }

private:
    Session &session() { return m_window.session(); }

    template <typename Type>
    Type &find(const char *name) const
    {
        auto *const found = m_window.findChild<Type *>(QString::fromUtf8(name));
        if (!found)
            qFatal("Nothing is called %s", name);
        return *found;
    }

    void trigger(const char *action) const { find<QAction>(action).trigger(); }
    void click(const char *button) const { find<QAbstractButton>(button).click(); }

    void openSkill(std::size_t number)
    {
        const std::shared_ptr<const Library> library = session().libraryOnDisk();
        session().open(library->skills()[number % (library->skills().size() - 8)].path());
    }

    void type(const char *name, const QString &label, int rounds = 3)
    {
        // Write and Source both have an editor.
        const QList<QWidget *> fields = m_window.findChildren<QWidget *>(QLatin1StringView(name));
        const auto shown = std::ranges::find_if(fields, &QWidget::isVisible);
        if (shown == fields.end())
            qFatal("No visible field is called %s", name);
        QWidget *field = *shown;
        field = field->focusProxy() ? field->focusProxy() : field;
        m_steps.run([&] { field->setFocus(); });
        m_steps.discard();
        const bool isHuge = session().libraryOnDisk()->skills().size() > 20'000;
        for (int round = 0; round < (isHuge ? 1 : rounds); ++round) {
            for (const QChar key : SampleMessage)
                m_steps.run([&] { QTest::keyClick(field, key.toLatin1()); });
            for (qsizetype key = 0; key < SampleMessage.size(); ++key)
                m_steps.run([&] { QTest::keyClick(field, Qt::Key_Backspace); });
        }
        m_steps.reportKeys(u"a key in " + label);
    }

    void timeTabs(const QString &label)
    {
        auto &tabs = find<QTabBar>("tabs");
        for (int tab = 1; tab <= tabs.count(); ++tab)
            m_steps.run([&] { tabs.setCurrentIndex(tab % tabs.count()); });
        m_steps.report(label);
    }

    void timeOpeningAndChanges()
    {
        for (std::size_t number = 1; number <= 60; ++number)
            m_steps.run([&] { openSkill(number * 37); });
        m_steps.report(u"opening a skill"_s);
        timeTabs(u"each tab"_s);

        const QString path = session().document()->path();
        for (int round = 0; round < 9; ++round) {
            const QString name = u"changed-%1"_s.arg(round);
            QTest::qWait(200);
            m_steps.run([&] { std::ignore = writeFile(path, skillText(name)); },
                        [&] { return session().skill() && session().skill()->name() == name; });
        }
        m_steps.report(u"a change on disk, until it is shown"_s);

        QScrollBar &bar = *find<QListView>("skills").verticalScrollBar();
        for (int page = 1; page <= 20; ++page)
            m_steps.run([&] { bar.setValue(bar.maximum() / 20 * page); });
        m_steps.report(u"scrolling the list"_s);
    }

    void timeKeys()
    {
        type("message", u"the message"_s);
        m_steps.time(u"the first search"_s, [&] { QTest::keyClick(&find<QWidget>("search"), 'x'); });
        m_steps.run([&] { QTest::keyClick(&find<QWidget>("search"), Qt::Key_Backspace); });
        type("search", u"the search"_s);
        m_steps.run([&] { openSkill(3); });
        type("description", u"the form"_s);
        type("editor", u"the editor"_s);
        m_steps.run([&] { QTest::keyClick(&find<QWidget>("editor"), 'x'); });
        m_steps.time(u"undo and redo"_s, [&] {
            trigger("undo");
            trigger("redo");
        });
        m_steps.time(u"saving"_s, [&] { trigger("save"); });
    }

    void timeLargeSkill()
    {
        const std::shared_ptr<const Library> library = session().libraryOnDisk();
        QByteArray body;
        for (std::size_t index = 0; body.size() < 300'000; ++index)
            body += library->bodyOf(library->skills()[index % library->skills().size()]).toUtf8() + "\n\n";
        const QString path = session().setup().writableRoot()->path + u"/large/SKILL.md";
        m_steps.run([&] { std::ignore = writeFile(path, skillText(u"large"_s, {}, body)); },
                    [&] { return session().libraryOnDisk()->at(path) != nullptr; });
        m_steps.time(u"opening a skill of 300 kB"_s, [&] { session().open(path); });
        timeWriting(u"its"_s);
        type("description", u"its form"_s, 1);
        timeTabs(u"each of its tabs"_s);
        m_steps.run([&] { QTest::keyClick(&find<QWidget>("editor"), 'x'); });
        m_steps.time(u"saving it"_s, [&] { trigger("save"); });
        m_steps.time(u"its history"_s, [&] { trigger("history"); });
        m_steps.run([&] { openSkill(3); });
    }

    void timeOverview()
    {
        Steps listing([this] { return session().overview().survey() != nullptr; });
        listing.time(u"the overview, until it can be used"_s, [&] { click("placeOverview"); });
        Steps details([this] { return session().overview().hasDetails(); });
        details.time(u"    then its slower columns"_s, [] {});
        m_steps.run([&] { click("placeSkills"); });
    }

    /// At the start, in the middle and at the end of the open skill.
    void timeWriting(const QString &owner)
    {
        auto &editor = find<VisualEditor>("editor");
        const qsizetype size = session().document()->text().size();
        for (const auto &[where, position] :
             {std::pair(u"start", qsizetype(0)), std::pair(u"middle", size / 2), std::pair(u"end", size)}) {
            editor.select({position, position});
            type("editor", owner + u" editor, at the " + where, 2);
        }
        for (int round = 0; round < 40; ++round)
            m_steps.run([&] { QTest::keyClick(&editor, round % 2 == 0 ? Qt::Key_Return : Qt::Key_Backspace); });
        m_steps.reportKeys(u"Return and Backspace there"_s);
    }

    void timeLargeTable()
    {
        QByteArray table = "| Item | Limit | Receipt | Approved by | Notes |\n|---|---:|---|---|---|\n";
        for (int row = 0; row < 200; ++row)
            table += "| Cost " + QByteArray::number(row)
                     + " | 150 | Yes | **Finance** | See `claim-form` and keep the receipt for a year |\n";
        const QString path = session().setup().writableRoot()->path + u"/table/SKILL.md";
        m_steps.run([&] { std::ignore = writeFile(path, skillText(u"table"_s, {}, table)); },
                    [&] { return session().libraryOnDisk()->at(path) != nullptr; });
        m_steps.time(u"opening a table of 200 rows"_s, [&] { session().open(path); });
        timeWriting(u"the table's"_s);
        m_steps.time(u"saving it"_s, [&] { trigger("save"); });
    }

    void timePages()
    {
        m_steps.run([&] { session().setRequest({SampleMessage.toString()}); });
        for (const char *button : {"showOptions", "others", "others", "showOptions", "copy"})
            m_steps.time(u"the button " + QString::fromUtf8(button), [&] { click(button); });
        timeOverview();
        for (const char *action : {"newSkill", "settings", "showNeeds", "diagnose", "history", "share", "removed",
                                   "serve", "checkAll", "switchOff", "switchOn", "duplicate", "remove", "goTo"})
            m_steps.time(u"the command " + QString::fromUtf8(action), [&] { trigger(action); });
        type("goToText", u"Go to anything"_s, 1);
        m_steps.run([&] { openSkill(3); });
        for (const QString &look : {u"dark"_s, u"light"_s})
            m_steps.time(u"the look " + look, [&] { session().prefer(u"look"_s, look); });
    }

    void timeInstalling(const QString &pack)
    {
        m_steps.time(u"a pack of up to 1,000, until it can be reviewed"_s,
                     [&] { emit session().installRequested({{Source{pack}}}); });
        m_steps.time(u"installing it"_s, [&] { click("confirmInstall"); });
    }

    void timeOtherAgents()
    {
        Environment environment = session().environment();
        environment.openedFolder = session().setup().writableRoot()->path;
        for (const Agent *agent : allAgents().sliced(1)) {
            m_steps.time(u"switching to " + agent->id, [&] { session().choose({agent, environment}); });
            type("message", u"its message"_s, 1);
        }
    }

    MainWindow m_window{{allAgents().first(), Environment::ofThisProcess()}};
    Steps m_steps{[this] { return session().isSettled() && QThreadPool::globalInstance()->activeThreadCount() == 0; }};
    bool m_isPainted = false;
};

} // namespace

void timeWindow(const Bench &bench, bool onlyEditor)
{
    const auto run = [&](const QString &heading, const QString &part) {
        Bench::heading(heading);
        QProcess process;
        bench.home().prepare(process, {});
        QProcessEnvironment variables = process.processEnvironment();
        for (const QString &name : {u"QT_QPA_PLATFORM"_s, u"DISPLAY"_s, u"XAUTHORITY"_s})
            variables.insert(name, qEnvironmentVariable(qPrintable(name)));
        process.setProcessEnvironment(variables);
        process.setProcessChannelMode(QProcess::ForwardedOutputChannel);
        process.start(QCoreApplication::applicationFilePath(),
                      {u"--window"_s, QString::number(nowNs()), part, bench.pack()});
        if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
            qFatal("The window failed: %s", process.readAllStandardError().constData());
    };
    if (onlyEditor) {
        run(u"Window, the editor"_s, u"editor"_s);
        return;
    }
    deletePath(bench.home().environment.cacheFolder);
    run(u"Window, the first launch"_s, u"launch"_s);
    run(u"Window, a later launch"_s, u"launch"_s);
    if (bench.size() == 10'000)
        run(u"Window, an hour's use"_s, u"hour"_s);
    run(u"Window, every feature"_s, u"everything"_s);
}

void timeThisWindow(qint64 launchedNs, const QString &part, const QString &pack)
{
    WindowRun run(launchedNs);
    if (part == u"hour")
        run.simulateAnHour();
    else if (part == u"editor")
        run.timeEditor();
    else if (part == u"everything")
        run.timeEverything(pack);
}

} // namespace skillwright::testing
