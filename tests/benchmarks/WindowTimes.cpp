#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "tests/benchmarks/Bench.h"
#include "tests/benchmarks/Steps.h"
#include "ui/browser/BrowserModel.h"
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

#include <map>

namespace skillwright::testing {
namespace {

qint64 nowNs()
{
    return QDeadlineTimer::current().deadlineNSecs();
}

/// Only Linux tells it in this way.
void reportOwnMemory(const QString &when)
{
    QTest::qWait(2500); // The window gives memory back at a pause.
    QFile status(u"/proc/self/status"_s);
    if (!status.open(QIODevice::ReadOnly))
        return;
    const QByteArrayList words = status.readAll().simplified().split(' ');
    Bench::reportMemory(u"memory " + when, words.value(words.indexOf("VmRSS:") + 1).toLongLong());
    Bench::reportMemory(u"    at its highest so far"_s, words.value(words.indexOf("VmHWM:") + 1).toLongLong());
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

    void timePart(const QString &part, const QString &pack)
    {
        const QHash<QString, std::function<void()>> parts{
            {u"hour"_s, [this] { simulateAnHour(); }},   {u"browsing"_s, [this] { timeBrowsing(); }},
            {u"keys"_s, [this] { timeKeys(); }},         {u"editor"_s, [this] { timeEditor(); }},
            {u"changes"_s, [this] { timeChanges(); }},   {u"overview"_s, [this] { timeOverview(); }},
            {u"pages"_s, [this] { timePages(); }},       {u"install"_s, [&] { timeInstalling(pack); }},
            {u"agents"_s, [this] { timeOtherAgents(); }}};
        if (!parts.contains(part))
            return;
        QTest::qWait(1000);
        m_steps.run([] {});
        m_steps.discard();
        parts[part]();
        reportOwnMemory(u"at the end"_s);
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        m_isPainted = m_isPainted || event->type() == QEvent::Paint;
        return false;
    }

private:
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
                    QTest::keySequence(&shownField(qPrintable(fields[field])), QKeySequence::SelectAll);
                } else {
                    QTest::keyClick(&shownField(qPrintable(fields[field])),
                                    SampleMessage[second % SampleMessage.size()].toLatin1());
                }
            });
            if (second % 600 == 0)
                reportOwnMemory(u"after %1 minutes"_s.arg(second / 60));
        }
        m_steps.report(u"an action, to all results"_s);
    }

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

    /// Write and Source both have an editor.
    QWidget &shownField(const char *name) const
    {
        const QList<QWidget *> fields = m_window.findChildren<QWidget *>(QLatin1StringView(name));
        const auto shown = std::ranges::find_if(fields, &QWidget::isVisible);
        if (shown == fields.end())
            qFatal("No visible field is called %s", name);
        return (*shown)->focusProxy() ? *(*shown)->focusProxy() : **shown;
    }

    void type(const char *name, const QString &label, QStringView text = SampleMessage)
    {
        QWidget &field = shownField(name);
        m_steps.run([&] { field.setFocus(); });
        m_steps.discard();
        for (const QChar key : text)
            m_steps.run([&] { QTest::keyClick(&field, key.toLatin1()); });
        for (qsizetype key = 0; key < text.size(); ++key)
            m_steps.run([&] { QTest::keyClick(&field, Qt::Key_Backspace); });
        m_steps.reportKeys(u"a key in " + label);
    }

    void edit()
    {
        m_steps.run([&] { QTest::keyClick(&shownField("editor"), 'x'); });
        if (!session().document()->isModified())
            qFatal("The key did not reach the skill");
    }

    const std::shared_ptr<const Library> &listed() const
    {
        return static_cast<const BrowserModel *>(find<QListView>("skills").model())->rows().library;
    }

    /// Until the list shows a later library than it does now. What goes on behind that, such as History, is not timed.
    void runUntilShown(Steps &steps, const std::function<void()> &step, const Steps::Condition &isThere = {})
    {
        m_steps.run([] {});
        steps.run(step, [&, before = std::weak_ptr(session().libraryOnDisk())] {
            return !session().changes().isChanging() && listed() == session().libraryOnDisk()
                   && listed() != before.lock() && (!isThere || isThere());
        });
        m_steps.run([] {});
        m_steps.discard();
    }

    static Steps untilDone()
    {
        return Steps([] { return true; });
    }

    void timeTabs(const QString &label)
    {
        auto &tabs = find<QTabBar>("tabs");
        for (int tab = 1; tab <= tabs.count(); ++tab)
            m_steps.run([&] { tabs.setCurrentIndex(tab % tabs.count()); });
        m_steps.report(label);
    }

    void timeBrowsing()
    {
        for (std::size_t number = 1; number <= 60; ++number)
            m_steps.run([&] { openSkill(number * 37); });
        m_steps.report(u"opening a skill"_s);
        timeTabs(u"each tab"_s);

        QScrollBar &bar = *find<QListView>("skills").verticalScrollBar();
        for (int page = 1; page <= 20; ++page)
            m_steps.run([&] { bar.setValue(bar.maximum() / 20 * page); });
        m_steps.report(u"scrolling the list"_s);
    }

    void timeChanges()
    {
        constexpr int rounds = 7;
        std::map<QString, Steps> byChange;
        const auto time = [&](const QString &label, const std::function<void()> &step,
                              const Steps::Condition &isThere) {
            runUntilShown(byChange.try_emplace(label, untilDone()).first->second, step, isThere);
        };
        for (int round = 1; round <= rounds; ++round) {
            m_steps.run([&] { openSkill(std::size_t(round) * 37); });
            const QString path = session().document()->path();
            const std::size_t count = listed()->skills().size();
            const auto isOn = [&] { return session().skill() && session().skill()->isLoaded(); };
            const QString name = nameFromPath(path);
            const Digest digest = listed()->at(path)->file->digest;
            time(
                u"a change by another program"_s, [&] { std::ignore = writeFile(path, skillText(name)); },
                [&] { return listed()->at(path)->file->digest != digest; });
            edit();
            time(u"saving"_s, [&] { trigger("save"); }, {});
            time(u"switching off"_s, [&] { trigger("switchOff"); }, std::not_fn(isOn));
            time(u"switching on"_s, [&] { trigger("switchOn"); }, isOn);
            time(u"duplicating"_s, [&] { trigger("duplicate"); }, [&] { return listed()->skills().size() > count; });
            time(u"removing"_s, [&] { trigger("remove"); }, [&] { return listed()->skills().size() == count; });
        }
        for (auto &[label, steps] : byChange)
            steps.report(label + u", until it is shown");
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
        edit();
        m_steps.time(u"undo and redo"_s, [&] {
            trigger("undo");
            trigger("redo");
        });
        m_steps.run([&] { trigger("save"); });
    }

    void timeEditor()
    {
        timeLargeSkill();
        timeLargeTable();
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
        type("description", u"its form"_s);
        timeTabs(u"each of its tabs"_s);
        edit();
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
        m_steps.run([] {});
        m_steps.discard();

        Steps editing = untilDone();
        for (std::size_t round = 1; round <= 5; ++round) {
            const QString path = listed()->skills()[round * 7].path();
            const QString name = nameFromPath(path);
            const QString notice = u"This skill is deprecated since %1."_s.arg(nowNs() % 1'000'000);
            const auto isNoted = [&] {
                return std::ranges::any_of(session().overview().overview().suggestionsOf(Suggestion::Kind::Deprecated),
                                           [&](const Suggestion &found) { return found.sentence.contains(notice); });
            };
            editing.run([&] { std::ignore = writeFile(path, skillText(name, {}, notice.toUtf8())); }, isNoted);
            m_steps.run([] {});
        }
        editing.report(u"what is wrong with a skill, after another program's edit"_s);
        m_steps.report(u"    then the look at all the others"_s);
        m_steps.time(u"the full report"_s, [&] { trigger("checkAll"); });
        m_steps.time(u"the full report again"_s, [&] { click("auditAgain"); });
    }

    /// At the start, in the middle and at the end of the open skill.
    void timeWriting(const QString &owner)
    {
        auto &editor = find<VisualEditor>("editor");
        const qsizetype size = session().document()->text().size();
        for (const auto &[where, position] :
             {std::pair(u"start", qsizetype(0)), std::pair(u"middle", size / 2), std::pair(u"end", size)}) {
            editor.select({position, position});
            type("editor", owner + u" editor, at the " + where);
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
        edit();
        m_steps.time(u"saving it"_s, [&] { trigger("save"); });
    }

    void timePages()
    {
        m_steps.run([&] { session().setRequest({SampleMessage.toString()}); });
        for (const char *button : {"showOptions", "others", "others", "showOptions", "copy"})
            m_steps.time(u"the button " + QString::fromUtf8(button), [&] { click(button); });
        for (const char *action :
             {"newSkill", "settings", "showNeeds", "diagnose", "history", "share", "removed", "serve", "goTo"})
            m_steps.time(u"the command " + QString::fromUtf8(action), [&] { trigger(action); });
        type("goToText", u"Go to anything"_s);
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
        QList<const Agent *> agents = allAgents().sliced(1);
        agents.removeIf(std::not_fn(&Agent::isRecorded));
        for (const QString &when : {u"the first time"_s, u"afterwards"_s}) {
            Steps switching = untilDone();
            for (const Agent *agent : std::as_const(agents))
                runUntilShown(switching, [&] { session().choose({agent, environment}); });
            switching.report(u"switching agent, " + when);
        }
        for (const Agent *agent : std::as_const(agents)) {
            m_steps.run([&] { session().choose({agent, environment}); });
            type("message", u"the message to " + agent->id, SampleMessage.left(13));
        }
    }

    MainWindow m_window{{allAgents().first(), Environment::ofThisProcess()}};
    Steps m_steps{[this] { return session().isSettled() && QThreadPool::globalInstance()->activeThreadCount() == 0; }};
    bool m_isPainted = false;
};

} // namespace

void timeWindow(const Bench &bench, const QStringList &parts)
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
    for (const QString &part : parts) {
        if (part == u"launch" || part == u"overview") {
            deletePath(bench.home().environment.cacheFolder);
            run(u"Window, with no cache: " + part, part);
        }
        run(u"Window: " + part, part);
    }
}

void timeThisWindow(qint64 launchedNs, const QString &part, const QString &pack)
{
    WindowRun(launchedNs).timePart(part, pack);
}

} // namespace skillwright::testing
