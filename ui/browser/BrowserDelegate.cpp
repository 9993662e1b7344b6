#include "ui/browser/BrowserDelegate.h"

#include "core/base/Strings.h"
#include "ui/browser/BrowserModel.h"
#include "ui/common/Pill.h"
#include "ui/session/Session.h"

#include <QAbstractItemView>
#include <QDir>
#include <QPainter>

#include <algorithm>

namespace skillwright {
namespace {

constexpr int RowIconSize = 16;
constexpr int RowTextIndent = RowIconSize + 8;

QRect iconRectIn(const QRect &line)
{
    return {line.left(), line.top() + (line.height() - RowIconSize) / 2, RowIconSize, RowIconSize};
}

void paintGroup(QPainter &painter, const QRect &area, const BrowserRow &row)
{
    const QRect line = area.adjusted(-4, 8, 0, 0);
    themedIcon(row.isOpen ? u"open"_s : u"closed"_s).paint(&painter, iconRectIn(line));
    QFont font = scaledFont(0.85, QFont::DemiBold);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.4);
    painter.setFont(font);
    painter.setPen(colours().quiet);
    const QRect text = line.adjusted(RowIconSize + 2, 0, 0, 0);
    // A folder's path is a title too, and has its case.
    const QString title = row.title.contains(QDir::separator()) ? row.title : row.title.toUpper();
    painter.drawText(text, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideMiddle, text.width() - 40));
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, row.detail);
}

} // namespace

BrowserDelegate::BrowserDelegate(const BrowserModel &model, const Session &session, QObject *parent)
    : QAbstractItemDelegate(parent)
    , m_model(model)
    , m_session(session)
{
}

void BrowserDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const BrowserRow &row = m_model.rowAt(index);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const bool isHovered =
        option.state.testFlag(QStyle::State_MouseOver) && index.flags().testFlag(Qt::ItemIsSelectable);
    const bool hasKeyboard =
        option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange);
    painter->setPen(hasKeyboard ? QPen(colours().accent) : QPen(Qt::NoPen));
    if (isSelected || isHovered)
        painter->setBrush(isSelected ? colours().accentSoft : colours().neutralSoft);
    painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), CornerRadius, CornerRadius);

    const QRect area = option.rect.adjusted(8, 4, -8, -4);
    switch (row.kind) {
    case BrowserRow::Kind::Group: paintGroup(*painter, area, row); break;
    case BrowserRow::Kind::Skill: paintSkill(*painter, area, row); break;
    case BrowserRow::Kind::File: paintFile(*painter, area, row); break;
    case BrowserRow::Kind::Hint:
        painter->setFont(scaledFont(0.93));
        painter->setPen(colours().quiet);
        painter->drawText(area.adjusted(RowTextIndent, -4, 8, 4), Qt::AlignVCenter | Qt::TextWordWrap, row.title);
    }
    painter->restore();
}

QSize BrowserDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const int line = option.fontMetrics.height();
    switch (m_model.rowAt(index).kind) {
    case BrowserRow::Kind::Group: return {0, line + 16};
    case BrowserRow::Kind::Skill: return {0, 2 * line + 12};
    case BrowserRow::Kind::File: return {0, line + 12};
    case BrowserRow::Kind::Hint: break;
    }
    const auto *const view = static_cast<const QAbstractItemView *>(option.widget);
    const int room = view->viewport()->width() - RowTextIndent - 8;
    return {0,
            (QFontMetrics(scaledFont(0.93)).horizontalAdvance(m_model.rowAt(index).title) > room ? 2 : 1) * line + 6};
}

void BrowserDelegate::paintSkill(QPainter &painter, const QRect &area, const BrowserRow &row) const
{
    const Skill &skill = *row.skill;
    QRect first(area.topLeft(), QSize(area.width(), area.height() / 2));
    iconOf(skill.status).paint(&painter, iconRectIn(first));
    first.setLeft(first.left() + RowTextIndent);

    painter.setFont(scaledFont(0.93));
    painter.setPen(colours().quiet);
    painter.drawText(first.translated(0, first.height() + 1), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(secondLineOf(skill), Qt::ElideRight, first.width()));

    if (const bool triggered = isTriggered(row); triggered || skill.status != Status::Ready) {
        const QString word = triggered ? Tr::tr("Triggered") : titleOf(skill.status);
        QRect pill(QPoint(), pillSize(word));
        pill.moveCenter(first.center());
        pill.moveRight(first.right());
        paintPill(painter, pill, word, toneOf(skill.status));
        first.setRight(pill.left() - 6);
    }
    painter.setFont(scaledFont(1.0, QFont::DemiBold));
    painter.setPen(toneOf(skill.status) == Tone::Neutral ? colours().quiet : colours().text);
    painter.drawText(first, Qt::AlignVCenter, markedTitle(row, painter.fontMetrics(), first.width()));
}

void BrowserDelegate::paintFile(QPainter &painter, const QRect &area, const BrowserRow &row) const
{
    themedIcon(row.isOpen ? u"file"_s : u"plus"_s).paint(&painter, iconRectIn(area));
    const QRect text = area.adjusted(RowTextIndent, 0, 0, 0);
    painter.setFont(scaledFont(1.0));
    painter.setPen(colours().quiet);
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, row.detail);
    const int room = text.width() - painter.fontMetrics().horizontalAdvance(row.detail) - 8;
    painter.setFont(scaledFont(1.0, QFont::DemiBold));
    painter.setPen(row.isOpen ? colours().text : colours().quiet);
    painter.drawText(text, Qt::AlignVCenter, markedTitle(row, painter.fontMetrics(), room));
}

bool BrowserDelegate::isTriggered(const BrowserRow &row) const
{
    // The rows may be one library behind the turn, so skills are compared by path.
    const std::shared_ptr<const Preview> preview = m_session.preview();
    return preview && preview->turn && std::ranges::any_of(preview->turn->triggered, [&](qsizetype index) {
               return preview->library->skills()[index].path() == row.key;
           });
}

QString BrowserDelegate::markedTitle(const BrowserRow &row, const QFontMetrics &metrics, int width) const
{
    const QString mark = m_model.rows().library->isUnsaved(row.key) ? u" •"_s : QString();
    return metrics.elidedText(row.title.left(200).simplified(), Qt::ElideRight, width - metrics.horizontalAdvance(mark))
           + mark;
}

} // namespace skillwright
