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

void paintGroup(QPainter &painter, const QRect &area, const BrowserRow &row, bool isHovered)
{
    const QRect line = area.adjusted(-2, 10, 0, 0);
    QFont font = scaledFont(0.85, QFont::DemiBold);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.4);
    painter.setFont(font);
    painter.setPen(colours().quiet);
    // A folder's path is a title too, and has its case.
    const QString title = row.title.contains(QDir::separator()) ? row.title : row.title.toUpper();
    const bool showsCount = !row.isOpen || isHovered;
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideMiddle, line.width() - (showsCount ? 56 : 0)));
    if (!showsCount)
        return;
    constexpr int size = 16;
    painter.drawText(line.adjusted(0, 0, -size - 2, 0), Qt::AlignVCenter | Qt::AlignRight, row.detail);
    themedIcon(row.isOpen ? u"open"_s : u"closed"_s)
        .paint(&painter, QRect(line.right() - size, line.center().y() - size / 2 + 1, size, size));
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

    const QRect area = option.rect.adjusted(10, 6, -10, -6);
    switch (row.kind) {
    case BrowserRow::Kind::Group:
        paintGroup(*painter, area, row, option.state.testFlag(QStyle::State_MouseOver));
        break;
    case BrowserRow::Kind::Skill:
    case BrowserRow::Kind::File: paintEntry(*painter, area, row); break;
    case BrowserRow::Kind::Hint:
        painter->setFont(scaledFont(0.93));
        painter->setPen(colours().quiet);
        painter->drawText(area.adjusted(0, -6, 8, 6), Qt::AlignVCenter | Qt::TextWordWrap, row.title);
    }
    painter->restore();
}

QSize BrowserDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const int line = option.fontMetrics.height();
    switch (m_model.rowAt(index).kind) {
    case BrowserRow::Kind::Group: return {0, line + 20};
    case BrowserRow::Kind::Skill:
    case BrowserRow::Kind::File: return {0, 2 * line + 16};
    case BrowserRow::Kind::Hint: break;
    }
    const auto *const view = static_cast<const QAbstractItemView *>(option.widget);
    const int room = view->viewport()->width() - 12;
    return {0,
            (QFontMetrics(scaledFont(0.93)).horizontalAdvance(m_model.rowAt(index).title) > room ? 2 : 1) * line + 6};
}

void BrowserDelegate::paintEntry(QPainter &painter, const QRect &area, const BrowserRow &row) const
{
    QRect first(area.topLeft(), QSize(area.width(), area.height() / 2));
    QRect second = first.translated(0, first.height() + 1);
    const QFont titleFont = scaledFont(1.0, QFont::DemiBold);
    const Tone ofFile = row.isOpen ? Tone::Good : Tone::Neutral;
    const Tone tone = row.skill ? toneOf(row.skill->status) : ofFile;
    if (const bool triggered = isTriggered(row); triggered || tone != Tone::Good) {
        const QString state = row.skill ? titleOf(row.skill->status) : Tr::tr("Create");
        const QString word = triggered ? Tr::tr("Triggered") : state;
        QRect pill(QPoint(), pillSize(word));
        // Where the pill would leave little of the name, it goes below.
        const int leastOfName =
            std::min(QFontMetrics(titleFont).horizontalAdvance(row.title.left(200)), area.width() / 2);
        QRect &line = pill.width() + 6 + leastOfName > area.width() ? second : first;
        pill.moveCenter(line.center());
        pill.moveRight(line.right());
        paintPill(painter, pill, word, tone);
        line.setRight(pill.left() - 6);
    }
    painter.setFont(scaledFont(0.93));
    painter.setPen(colours().quiet);
    painter.drawText(second, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(row.skill ? secondLineOf(*row.skill) : row.detail, Qt::ElideRight,
                                                      second.width()));
    painter.setFont(titleFont);
    painter.setPen(tone == Tone::Neutral ? colours().quiet : colours().text);
    painter.drawText(first, Qt::AlignVCenter, markedTitle(row, painter.fontMetrics(), first.width()));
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
