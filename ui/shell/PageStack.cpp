#include "ui/shell/PageStack.h"

#include "core/base/Strings.h"
#include "ui/common/Page.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"

#include <QStackedWidget>

namespace skillwright {

PageStack::PageStack(Session &session, QWidget *editor)
    : m_session(session)
    , m_configError(named(new NoticeBar, "configError"))
    , m_notice(named(new NoticeBar(NoticeBar::Closing::ByUser), "notice"))
    , m_stack(new QStackedWidget)
{
    setLook(this, "page");
    m_stack->addWidget(editor);
    for (NoticeBar *bar : {m_configError, m_notice})
        setLook(bar, "banner");
    setLayout(column({m_configError, m_notice, Growing{m_stack}}, 0));

    connect(&session, &Session::noticed, m_notice, &NoticeBar::present);
    connect(&session, &Session::saved, m_notice, &NoticeBar::hideUnlessUndoable);
    connect(&session, &Session::installRequested, m_notice, &QWidget::hide);
    connect(&session, &Session::pageRequested, this, &PageStack::open);
    connect(&session, &Session::opened, this, &PageStack::closePage);
    connect(&session, &Session::setupChanged, this, &PageStack::showConfigError);
    showConfigError();
}

void PageStack::open(Page *page)
{
    closePage();
    m_focusBefore = window()->focusWidget();
    m_page = page;
    m_stack->setCurrentIndex(m_stack->addWidget(page));
    page->setFocus();
    connect(page, &Page::finished, this, &PageStack::closePage);
}

void PageStack::closePage()
{
    if (Page *const page = std::exchange(m_page, nullptr)) {
        page->disconnect(this);
        const bool hadFocus = page->isAncestorOf(window()->focusWidget());
        m_stack->setCurrentIndex(0);
        if (hadFocus && m_focusBefore && m_focusBefore->isVisible())
            m_focusBefore->setFocus();
        m_stack->removeWidget(page);
        page->deleteLater();
    }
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
