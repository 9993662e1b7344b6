#include "ui/llm/ModelPage.h"

#include "core/llm/Keys.h"
#include "ui/common/ProgressBar.h"
#include "ui/common/Widgets.h"
#include "ui/llm/ModelJob.h"
#include "ui/llm/ModelSetupPage.h"
#include "ui/llm/OutgoingView.h"
#include "ui/session/Applying.h"
#include "ui/session/Support.h"

#include <QComboBox>
#include <QStackedWidget>

namespace skillwright {

ModelPage::ModelPage(Session &session, const QString &title, const QString &explanation)
    : Page(title, explanation)
    , m_session(session)
    , m_route(Route::preferred(session.environment()))
    , m_views(new QStackedWidget)
    , m_outgoing(new OutgoingView)
    , m_notice(named(new NoticeBar, "askNotice"))
    , m_status(named(plainLabel({}, "quiet"), "askStatus"))
    , m_progressRow(panel(row({m_status, Growing{new ProgressBar(m_progress)}})))
    , m_routes(named(new QComboBox, "route", Tr::tr("Who is asked")))
{
    m_routes->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_routes->setMinimumWidth(120);
    m_routes->setToolTip(m_routes->accessibleName());
    footer()->insertWidget(0, m_routes);
    offerRoutes();
    connect(m_routes, &QComboBox::activated, this, &ModelPage::chooseRoute);
    connect(&session, &Session::preferencesChanged, this, &ModelPage::offerRoutes);
    connect(m_outgoing, &OutgoingView::replied, this, &ModelPage::respond);
    connect(m_outgoing, &OutgoingView::approved, this, [this] {
        succeeded(m_session, m_route.approve(m_session.environment()));
        respond({});
    });
    startTimer(std::chrono::milliseconds(200));
}

ModelPage::~ModelPage()
{
    if (m_job)
        m_job->cancel();
}

bool ModelPage::isBusy() const
{
    return m_isWorking && (m_views->currentWidget() != m_outgoing || m_progress->isCancelled());
}

QPushButton *ModelPage::setTask(QWidget *task, const QString &buttonText)
{
    m_views->addWidget(task);
    m_views->addWidget(m_outgoing);
    QWidget *const content = panel(column({m_notice, Growing{m_views}, m_progressRow}));
    content->setFocusProxy(task);
    setContent(content);
    m_stop = named(addButton(Tr::tr("Stop")), "stopAsking");
    m_start = named(addButton(buttonText, "primary"), "startAsking");
    connect(m_start, &QPushButton::clicked, this, &ModelPage::start);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_progress->cancel();
        if (m_job)
            m_job->cancel();
    });
    m_notice->hide();
    setWorking(false);
    return m_start;
}

void ModelPage::tell(const Notice &notice)
{
    m_notice->present(withDetails(m_session, notice));
}

Error ModelPage::skillIsGone()
{
    return {ErrorCode::NotFound, Tr::tr("The skill is no longer among this agent's.")};
}

void ModelPage::tellOfUnsavedText()
{
    if (m_route.agent == &m_session.agent() && !m_session.documents().unsaved().isEmpty())
        tell({Tone::Accent, Tr::tr("%1 sees only what is saved. So that your unsaved changes count, it is shown the "
                                   "list and asked for its opinion. Save first to see what it really does.")
                                .arg(m_route.title())});
}

void ModelPage::timerEvent(QTimerEvent * /*event*/)
{
    const qint64 total = m_progress->total();
    m_status->setText(total > 1 ? Tr::tr("Asked %1 of %2…").arg(m_progress->done()).arg(total)
                                : Tr::tr("Waiting for the answer…"));
}

void ModelPage::launch(const Work &work, const std::function<void()> &deliver)
{
    if (m_isWorking || !m_session.preview())
        return;
    m_progress->resume();
    m_progress->start(0);
    m_notice->hide();
    setWorking(true);
    if (m_route.kind != Route::Kind::Server) {
        startJob({}, work, deliver);
        return;
    }
    unlockModel(m_route.server, m_session.environment(), this, [=, this](const Result<ModelAccess> &access) {
        if (access) {
            startJob(*access, work, deliver);
        } else {
            setWorking(false);
            tell(Notice::of(access.error()));
        }
    });
}

void ModelPage::startJob(const ModelAccess &access, const Work &work, const std::function<void()> &deliver)
{
    const auto onBed = [work, preview = m_session.preview()](Model &model, Progress &progress) {
        work({*preview->setup, *preview->library, preview->request.options, &model}, progress);
    };
    m_job = new ModelJob(m_route, access, m_session.environment(), m_progress, onBed, &m_session);
    const auto showOutgoing = [this] {
        m_views->setCurrentWidget(m_outgoing);
        m_progressRow->hide();
        m_outgoing->setFocus();
    };
    connect(m_job, &ModelJob::approvalWanted, this, [=, this](const QString &outgoing) {
        m_outgoing->askForApproval(m_route, outgoing);
        showOutgoing();
    });
    connect(m_job, &ModelJob::replyWanted, this,
            [=, this, isFirst = true](const QString &prompt, const QString &fault) mutable {
                const bool isNextStep = !std::exchange(isFirst, false) && fault.isEmpty();
                m_outgoing->askForReply(
                    prompt, isNextStep ? Tr::tr("That answer was taken. Here is the second and last prompt.") : fault);
                showOutgoing();
            });
    // Verdicts count at once, also those of work whose page has been closed.
    connect(m_job, &QThread::finished, &m_session, &Session::rescan);
    connect(m_job, &QThread::finished, this, [this, deliver] {
        m_job = nullptr;
        setWorking(false);
        if (std::exchange(m_restarts, false))
            start();
        else
            deliver();
    });
    m_job->start();
}

void ModelPage::respond(const QString &text)
{
    m_views->setCurrentIndex(0);
    m_progressRow->show();
    if (m_job)
        m_job->respond(text);
}

void ModelPage::offerRoutes()
{
    const QList<Route> routes = Route::available(m_session.environment());
    if (!m_isWorking)
        m_route = Route::preferred(m_session.environment());
    m_routes->clear();
    for (const Route &route : routes)
        m_routes->addItem(route.title(), route.id());
    m_routes->addItem(routes.last().kind == Route::Kind::Server ? Tr::tr("Change the server…")
                                                                : Tr::tr("Set up a server…"));
    m_routes->setCurrentIndex(m_routes->findData(m_route.id()));
}

void ModelPage::chooseRoute(int index)
{
    const QString id = m_routes->itemData(index).toString();
    if (id == m_route.id())
        return;
    const QList<Route> routes = Route::available(m_session.environment());
    const auto chosen = std::ranges::find(routes, id, &Route::id);
    m_restarts = m_job && chosen != routes.end();
    m_stop->click();
    if (chosen == routes.end()) {
        offerRoutes();
        emit m_session.pageRequested(new ModelSetupPage(m_session));
        return;
    }
    succeeded(m_session, chosen->prefer(m_session.environment()));
    emit m_session.preferencesChanged();
}

void ModelPage::setWorking(bool isWorking)
{
    m_isWorking = isWorking;
    m_views->setCurrentIndex(0);
    m_progressRow->setVisible(isWorking);
    m_stop->setVisible(isWorking);
    m_start->setVisible(!isWorking);
    offerRoutes();
}

void openAndStart(Session &session, ModelPage *page)
{
    emit session.pageRequested(page);
    page->start();
}

std::optional<QString> programToAsk(const Session &session)
{
    // This is asked at every key, which is too often to search PATH.
    const auto find = [&] { return Route::preferred(session.environment()); };
    const std::shared_ptr<const Library> library = session.libraryOnDisk();
    const Route route = library ? *library->memo().valueFor(Route::chosenId(session.environment()), find) : find();
    return route.agent ? std::optional(route.agent->title) : std::nullopt;
}

} // namespace skillwright
