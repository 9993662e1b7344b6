#include "ui/install/DropTarget.h"

#include "ui/common/Theme.h"
#include "ui/session/LibraryActions.h"

#include <QApplication>
#include <QDropEvent>
#include <QPainter>

namespace skillwright {

DropTarget::DropTarget(Session &session, QWidget *window, ZoneFinder zoneAt)
    : QWidget(window)
    , m_session(session)
    , m_zoneAt(std::move(zoneAt))
{
    setObjectName(u"dropTarget"_s);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    window->setAcceptDrops(true);
    qApp->installEventFilter(this);
}

bool DropTarget::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave)
        hide();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto *const drop = static_cast<QDropEvent *>(event);
    const auto *const widget = qobject_cast<QWidget *>(watched);
    if (!isMine(widget, *drop))
        return false;

    m_zone = m_zoneAt(widget->mapTo(window(), drop->position().toPoint()));
    m_isMove = qobject_cast<const DraggedSkills *>(drop->mimeData()) != nullptr;
    const QStringList paths = m_isMove ? QStringList() : localPathsIn(drop->mimeData());
    m_attaches = widget->parentWidget() && !paths.isEmpty()
                 && (widget->property(TakesDocumentsProperty).toBool()
                     || widget->parentWidget()->property(TakesDocumentsProperty).toBool())
                 && std::ranges::none_of(paths, mayHoldSkills);
    const bool isTaken = m_zone || !m_isMove;
    // Never a move as far as the system knows: a file manager would delete the original.
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(isTaken || type == QEvent::DragEnter);
    setGeometry(parentWidget()->rect());
    raise();
    setVisible(isTaken && type != QEvent::Drop);
    update();
    if (isTaken && type == QEvent::Drop)
        take(*drop);
    return true;
}

void DropTarget::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().accent, 2, Qt::DashLine));
    QColor veil = colours().accent;
    veil.setAlpha(24);
    painter.setBrush(veil);
    painter.drawRoundedRect(m_zone ? m_zone->area : rect().adjusted(4, 4, -4, -4), CornerRadius, CornerRadius);

    QString text =
        m_attaches ? Tr::tr("Drop to attach it to this skill") : Tr::tr("Drop to look it over and install it");
    if (m_zone)
        text = (m_isMove ? Tr::tr("Drop to move it to %1") : Tr::tr("Drop to look it over and install it in %1"))
                   .arg(inQuotes(m_zone->title));
    painter.setFont(scaledFont(1.2, QFont::DemiBold));
    const QRect label = painter.boundingRect(rect(), Qt::AlignCenter, text).adjusted(-20, -12, 20, 12);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().accent);
    painter.drawRoundedRect(label, CornerRadius, CornerRadius);
    painter.setPen(colours().onAccent);
    painter.drawText(label, Qt::AlignCenter, text);
}

bool DropTarget::isMine(const QWidget *widget, const QDropEvent &drop) const
{
    if (!widget || widget->window() != window())
        return false;
    if (qobject_cast<const DraggedSkills *>(drop.mimeData()))
        return true;
    // Text and links are the business of any text box that they are dropped on.
    const bool hasFiles = !localPathsIn(drop.mimeData()).isEmpty();
    if (!hasFiles && (widget != window() || drop.source()))
        return false;
    for (; widget; widget = widget->parentWidget()) {
        if (widget->property(TakesFilesProperty).toBool())
            return false;
    }
    return !sourcesIn(drop.mimeData()).isEmpty();
}

void DropTarget::take(const QDropEvent &drop)
{
    const QString tier = m_zone ? m_zone->tier : QString();
    if (const auto *const skills = qobject_cast<const DraggedSkills *>(drop.mimeData()))
        moveSkills(m_session, skills->paths(), tier);
    else if (m_attaches)
        emit attachRequested(localPathsIn(drop.mimeData()));
    else
        emit m_session.installRequested({sourcesIn(drop.mimeData()), tier});
}

} // namespace skillwright
