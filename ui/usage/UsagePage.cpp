#include "ui/usage/UsagePage.h"

#include "core/trials/SavedTests.h"
#include "ui/common/NoticeList.h"
#include "ui/common/ProgressBar.h"
#include "ui/common/Widgets.h"
#include "ui/session/Applying.h"
#include "ui/session/TestActions.h"

namespace skillwright {
namespace {

constexpr qsizetype MaxUsageRows = 30;

} // namespace

UsagePage::UsagePage(Session &session, QString skillPath)
    : Page(skillPath.isEmpty() ? Tr::tr("Which skills were used") : Tr::tr("When it was used"), {})
    , m_session(session)
    , m_skillPath(std::move(skillPath))
    , m_bar(new ProgressBar(m_progress))
    , m_rows(named(new NoticeList, "usageRows"))
    , m_switchOff(named(addButton(Tr::tr("Stop reading the logs")), "usageOff"))
{
    setObjectName(u"usagePage"_s);
    QPushButton *const switchOn = named(pushButton(Tr::tr("Read the logs"), "primary"), "usageOn");
    m_offer =
        emptyState(Tr::tr("See what really happened"),
                   Tr::tr("Some agents keep logs of your conversations on this computer. Skillwright can read "
                          "them to show which skills were used, and when one was missed. The logs are not changed "
                          "or sent anywhere, and none of their text is stored."),
                   switchOn);
    setContent(panel(column({m_bar, Growing{m_offer}, Growing{m_rows}})));
    connect(switchOn, &QPushButton::clicked, this, [this] { switchTo(true); });
    connect(m_switchOff, &QPushButton::clicked, this, [this] { switchTo(false); });
    refresh();
}

UsagePage::~UsagePage()
{
    m_progress->cancel();
}

void UsagePage::switchTo(bool isOn)
{
    m_progress->cancel();
    m_task.abandon();
    succeeded(m_session, setUsageOn(m_session.environment(), isOn));
    emit m_session.preferencesChanged();
    refresh();
}

void UsagePage::refresh()
{
    const bool isOn = isUsageOn(m_session.environment());
    m_offer->setVisible(!isOn);
    m_rows->setVisible(isOn);
    m_rows->present({});
    m_switchOff->setVisible(isOn);
    m_bar->hide();
    setExplanation({});
    if (isOn && m_session.preview())
        read(false);
}

/// The counts come first, since finding the misses takes a ranking for each message.
void UsagePage::read(bool looksForMisses)
{
    m_progress->resume();
    m_bar->show();
    const auto work = [preview = m_session.preview(), path = m_skillPath, progress = m_progress,
                       looksForMisses]() -> Result<Report> {
        const Setup &setup = *preview->setup;
        const Library &library = *preview->library;
        const Result<Usage> usage = Usage::read(*setup.agent, setup.environment, DefaultUsageDays, *progress);
        if (!usage)
            return usage.error();
        const Skill *const skill = library.at(path);
        if (!skill)
            return Report{usage->messageCount(), usage->bySkill(library)};
        Report report{usage->messageCount(),
                      {usage->of(library, *skill)},
                      usage->messagesBeforeUses(library, *skill, MaxUsageRows)};
        if (looksForMisses)
            report.missed = usage->missedMessages(
                setup, library, *skill, [&](qsizetype, qsizetype) { return !progress->isCancelled(); }, *progress);
        return report;
    };
    m_task.run(work, [this, looksForMisses](const Result<Report> &report) {
        m_bar->hide();
        if (!report) {
            m_rows->present({Notice::of(report.error())});
            return;
        }
        m_report = *report;
        display();
        if (!looksForMisses && !m_skillPath.isEmpty())
            read(true);
    });
}

void UsagePage::display()
{
    const QString agent = m_session.agent().title;
    if (m_report.messages == 0)
        setExplanation(Tr::tr("%1 has logged no message in the last %2 days. Use it for a while, and look again.")
                           .arg(agent, grouped(DefaultUsageDays)));
    else
        setExplanation(Tr::tr("From %Ln message(s) in the logs of %1.", nullptr, int(m_report.messages)).arg(agent));
    m_rows->present(m_skillPath.isEmpty() ? rowsOfAll() : rowsOfOne());
}

QList<Notice> UsagePage::rowsOfAll() const
{
    constexpr qsizetype maxRows = 2 * MaxUsageRows;
    QList<Notice> rows;
    for (const SkillUsage &usage : m_report.skills.mid(0, maxRows)) {
        rows += Notice{Tone::Neutral, usageSentence(usage, DefaultUsageDays), {}, usage.name.left(80), true};
        if (!usage.path.isEmpty())
            rows.last().actions += Notice::Action{Tr::tr("Messages"), [&session = m_session, path = usage.path] {
                                                      emit session.pageRequested(new UsagePage(session, path));
                                                  }};
    }
    if (m_report.skills.size() > maxRows)
        rows += Notice{Tone::Neutral, Tr::tr("And %Ln more.", nullptr, int(m_report.skills.size() - maxRows))};
    return rows;
}

QList<Notice> UsagePage::rowsOfOne()
{
    QStringList tested;
    for (const SavedTest &test : savedTestsOf(m_skillPath).tests)
        tested += test.message;
    const SkillUsage usage = m_report.skills.value(0);
    QList<Notice> rows{{Tone::Accent, usageSentence(usage, DefaultUsageDays), {}, usage.name.left(80)}};
    for (const LoggedMessage &message : m_report.missed.mid(0, MaxUsageRows)) {
        rows += rowFor(message,
                       message.startedInstead.isEmpty()
                           ? Tr::tr("Seems to fit, but did not start it.")
                           : Tr::tr("Seems to fit, but started %1.").arg(message.startedInstead),
                       tested);
        rows.last().tone = Tone::Warning;
    }
    for (const LoggedMessage &message : std::as_const(m_report.after))
        rows += rowFor(message, message.isCall ? Tr::tr("You asked for it by name.") : Tr::tr("The model chose it."),
                       tested);
    return rows;
}

Notice UsagePage::rowFor(const LoggedMessage &message, const QString &remark, const QStringList &tested)
{
    Notice row{Tone::Good,
               QLocale().toString(message.time, QLocale::ShortFormat) + u" · " + remark,
               {},
               message.text.simplified().left(300),
               true};
    const auto keeping = [this, text = message.text](bool shouldTrigger) {
        return [=, this] {
            if (m_session.show(m_skillPath))
                keepWithCurrentSkill(m_session, {{text, shouldTrigger}}, [page = QPointer(this)] {
                    if (page)
                        page->display();
                });
        };
    };
    if (tested.contains(message.text))
        row.text += u' ' + Tr::tr("It is kept as a test.");
    else if (!message.text.isEmpty() && !message.isCall)
        row.actions = {{Tr::tr("Keep as a test"), keeping(true),
                        [] {
                            return plainToolTip(Tr::tr(
                                "The message is saved in the skill's folder, and goes wherever the skill goes."));
                        }},
                       {Tr::tr("It should not trigger"), keeping(false)}};
    return row;
}

Page *usagePage(Session &session)
{
    return new UsagePage(session, {});
}

} // namespace skillwright
