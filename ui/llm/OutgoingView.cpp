#include "ui/llm/OutgoingView.h"

#include "core/llm/Route.h"
#include "ui/common/NoticeBar.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"

#include <QClipboard>
#include <QGuiApplication>

namespace skillwright {

OutgoingView::OutgoingView()
    : m_heading(headingLabel())
    , m_disclosure(named(wrappingLabel({}, "quiet"), "disclosure"))
    , m_text(named(new TextView(Tr::tr("What is sent")), "sent"))
    , m_copy(named(pushButton({}, "primary"), "copyForChat"))
    , m_approve(named(pushButton(Tr::tr("Send"), "primary"), "send"))
    , m_reply(named(new QPlainTextEdit, "chatReply", Tr::tr("The chat's answer")))
    , m_fault(named(new NoticeBar, "replyFault"))
{
    QPushButton *const use = named(pushButton(Tr::tr("Use this answer"), "primary"), "useReply");
    m_heading->setWordWrap(true);
    m_reply->setPlaceholderText(Tr::tr("Use the chat's own Copy button, and paste here"));
    m_reply->setTabChangesFocus(true);
    m_reply->setMinimumHeight(48);
    m_text->setMinimumHeight(48);
    m_replyPart =
        panel(column({headingLabel(Tr::tr("2. Paste its answer here")), Growing{m_reply}, row({use, Stretch{}})}));
    setLayout(column({m_fault, column({m_heading, m_disclosure}, 2), Growing{m_text},
                      row({m_copy, m_approve, Stretch{}}), Growing{m_replyPart}}));
    m_fault->hide();
    use->setEnabled(false);

    connect(m_approve, &QPushButton::clicked, this, &OutgoingView::approved);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_outgoing);
        m_copy->setText(Tr::tr("Copied"));
        m_reply->setFocus();
        m_reply->selectAll();
    });
    connect(m_reply, &QPlainTextEdit::textChanged, use,
            [=, this] { use->setEnabled(!m_reply->document()->isEmpty()); });
    connect(use, &QPushButton::clicked, this, [this] { emit replied(rawTextOf(*m_reply->document())); });
}

void OutgoingView::askForApproval(const Route &route, const QString &outgoing)
{
    display(Tr::tr("Before the first question goes to %1").arg(route.title()), route.disclosure(), outgoing, false);
    m_fault->hide();
    setFocusProxy(m_approve);
}

void OutgoingView::askForReply(const QString &prompt, const QString &fault)
{
    const bool isAnother = prompt != m_outgoing;
    if (isAnother)
        m_reply->clear();
    display(Tr::tr("1. Send this in a new chat, such as Claude or ChatGPT"), Route{Route::Kind::Paste}.disclosure(),
            prompt, true);
    if (fault.isEmpty())
        m_fault->hide();
    else
        m_fault->present({isAnother ? Tone::Accent : Tone::Warning, fault});
    setFocusProxy(isAnother ? static_cast<QWidget *>(m_copy) : m_reply);
}

void OutgoingView::display(const QString &heading, const QString &disclosure, const QString &outgoing, bool isForChat)
{
    constexpr qsizetype maxShown = 20'000;
    m_outgoing = outgoing;
    m_heading->setText(heading);
    m_disclosure->setText(disclosure + u' ' + Tr::tr("Keys and passwords in it are blacked out."));
    m_text->clear();
    m_text->addCode(outgoing.left(maxShown));
    if (outgoing.size() > maxShown)
        m_text->addLine(Tr::tr("And %Ln more character(s).", nullptr, int(outgoing.size() - maxShown)), Tone::Accent);
    m_text->rewind();
    m_copy->setText(Tr::tr("Copy the prompt"));
    m_copy->setVisible(isForChat);
    m_replyPart->setVisible(isForChat);
    m_approve->setVisible(!isForChat);
}

} // namespace skillwright
