#include "ui/shell/PageStack.h"

#include "core/base/Strings.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"
#include "ui/session/Support.h"

#include <QStackedWidget>

#include <algorithm>

namespace skillwright {

QString titleOf(Place place)
{
    switch (place) {
    case Place::Overview: return Tr::tr("Overview");
    case Place::Skills: return Tr::tr("Skills");
    case Place::FindMore: return Tr::tr("Find more");
    }
    Q_UNREACHABLE();
}

PageStack::PageStack(Session &session, QWidget *editor)
    : m_session(session)
    , m_editor(editor)
    , m_configError(named(new NoticeBar, "configError"))
    , m_notice(named(new NoticeBar(NoticeBar::Closing::ByUser), "notice"))
    , m_back(named(pushButton({}, "link"), "back"))
    , m_backRow(panel(row({m_back, Stretch{}}, 0, {16, 8, 16, 0})))
    , m_stack(new QStackedWidget)
{
    setLook(this, "page");
    m_stack->addWidget(editor);
    m_trails[Place::Skills].steps += Step{editor};
    for (NoticeBar *bar : {m_configError, m_notice})
        setLook(bar, "banner");
    m_back->setIcon(themedIcon(u"back"_s, Tone::Accent));
    setLayout(column({m_configError, m_notice, m_backRow, Growing{m_stack}}, 0));
    m_backRow->hide();

    connect(m_back, &QPushButton::clicked, this, &PageStack::goBack);
    connect(&session, &Session::noticed, this, [this](const Notice &notice) {
        m_noticeTone = notice.tone;
        m_notice->present(withDetails(m_session, notice));
    });
    connect(&session, &Session::saved, m_notice, &NoticeBar::hideUnlessUndoable);
    connect(&session, &Session::installRequested, m_notice, &QWidget::hide);
    connect(&session, &Session::pageRequested, this, &PageStack::open);
    connect(&session, &Session::placeRequested, this, &PageStack::goTo);
    connect(&session, &Session::opened, this, &PageStack::showEditor);
    connect(&session, &Session::setupChanged, this, &PageStack::showConfigError);
    showConfigError();
}

void PageStack::setHome(Place place, const std::function<QWidget *()> &make)
{
    m_trails[place].makeHome = make;
}

Page::Span PageStack::span() const
{
    if (m_place != Place::Skills)
        return Page::Span::Whole;
    const Page *const page = m_trails[m_place].steps.constLast().page;
    return page ? page->span() : Page::Span::Middle;
}

bool PageStack::canGoBack() const
{
    return m_trails[m_place].steps.size() > 1 || m_cameFrom;
}

void PageStack::goTo(Place place)
{
    if (!m_trails.contains(place))
        return;
    rememberFocus();
    Trail &trail = m_trails[place];
    if (trail.steps.isEmpty()) {
        trail.steps += Step{trail.makeHome()};
        m_stack->addWidget(trail.steps.first().view);
    }
    if (std::exchange(m_place, place) != place)
        leaveNoticeBehind();
    m_cameFrom.reset();
    display();
}

void PageStack::goBack()
{
    const QList<Step> &steps = m_trails[m_place].steps;
    if (Page *const page = steps.last().page) {
        emit page->finished();
    } else if (m_cameFrom) {
        goTo(*m_cameFrom);
    } else if (steps.size() > 1) {
        m_trails[m_place].steps.removeLast();
        display();
    }
}

void PageStack::open(Page *page)
{
    rememberFocus();
    // Coming round to the same page again must not pile up the pages on the way.
    removeSteps(m_place, [page, isPast = false](const Step &step) mutable {
        isPast = isPast || (step.page && step.page->title() == page->title());
        return isPast;
    });
    m_trails[m_place].steps += Step{page, page};
    m_stack->addWidget(page);
    connect(page, &Page::finished, this, [this, page] { close(page); });
    display();
}

void PageStack::showEditor()
{
    if (m_stack->currentWidget() == m_editor)
        return;
    rememberFocus();
    for (const Place place : {m_place, Place::Skills})
        removeSteps(place, [](const Step &step) { return step.page && !step.page->isKeptForBack(); });
    if (QList<Step> &steps = m_trails[Place::Skills].steps; steps.last().page)
        steps += Step{m_editor};
    if (m_place != Place::Skills) {
        m_cameFrom = std::exchange(m_place, Place::Skills);
        leaveNoticeBehind();
    }
    display();
}

void PageStack::close(Page *page)
{
    for (const Place place : places())
        removeSteps(place, [page](const Step &step) { return step.page == page; });
    display();
}

void PageStack::removeSteps(Place place, const std::function<bool(const Step &)> &isUnwanted)
{
    QList<Step> kept;
    for (const Step &step : std::as_const(m_trails[place].steps)) {
        if (!isUnwanted(step) && (kept.isEmpty() || kept.last().view != step.view)) {
            kept += step;
        } else if (step.page) {
            step.page->disconnect(this);
            step.page->deleteLater();
        }
    }
    m_trails[place].steps = kept;
}

void PageStack::leaveNoticeBehind()
{
    // In another place, its Undo would seem to be for something else. A failure must not be missed, though.
    if (m_noticeTone != Tone::Warning && m_noticeTone != Tone::Error)
        m_notice->hide();
}

void PageStack::rememberFocus()
{
    m_trails[m_place].steps.last().focus = window()->focusWidget();
}

void PageStack::display()
{
    const QList<Step> steps = m_trails[m_place].steps;
    const Step &step = steps.last();
    const QWidget *const focused = window()->focusWidget();
    const bool isAnother = m_stack->currentWidget() != step.view;
    // The list keeps the keyboard while someone goes through the skills with it.
    const bool takesFocus = step.view != m_editor || !focused || isAncestorOf(focused);
    // A stack is as large as the largest of its pages, and one that had the whole width would widen the window.
    m_stack->currentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    step.view->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_stack->setCurrentWidget(step.view);

    const Page *const below = steps.size() > 1 ? steps[steps.size() - 2].page : nullptr;
    if (m_cameFrom && !step.page)
        m_back->setText(Tr::tr("Back to %1").arg(titleOf(*m_cameFrom)));
    else if (below && !step.page)
        m_back->setText(Tr::tr("Back to %1").arg(withoutMnemonic(below->title().left(60))));
    else
        m_back->setText(Tr::tr("Back"));
    m_backRow->setVisible(canGoBack());
    // Above a list that is being worked through, a notice would push the next row from under the pointer.
    auto *const rows = static_cast<QBoxLayout *>(layout());
    rows->removeWidget(m_notice);
    rows->insertWidget(m_place == Place::Overview ? -1 : 1, m_notice);
    emit moved();
    if (isAnother && takesFocus)
        (step.focus && step.focus->isVisible() ? step.focus.data() : step.view)->setFocus();
}

void PageStack::showConfigError()
{
    const Setup &setup = m_session.setup();
    if (setup.configError)
        m_configError->present({Tone::Error, setup.configError->message, {{Tr::tr("Open the file"), [this] {
                                                                               m_session.open(
                                                                                   m_session.setup().faultyConfigFile);
                                                                           }}}});
    else
        m_configError->hide();
}

} // namespace skillwright
