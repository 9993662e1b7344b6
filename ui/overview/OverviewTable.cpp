#include "ui/overview/OverviewTable.h"

#include "core/base/Strings.h"
#include "ui/common/Pill.h"
#include "ui/overview/OverviewModel.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace skillwright {
namespace {

constexpr int CellPadding = 6;

bool isTicked(const QModelIndex &index)
{
    return index.siblingAtColumn(OverviewModel::TickColumn).data(Qt::CheckStateRole) == Qt::Checked;
}

QRect pillAt(const QRect &line, const QString &text)
{
    const QSize size = pillSize(text);
    return {QPoint(line.left(), line.top() + (line.height() - size.height()) / 2), size};
}

void paintTick(QPainter &painter, const QRect &cell, bool isOn)
{
    QRect box(0, 0, 15, 15);
    box.moveCenter(cell.center());
    painter.setPen(isOn ? colours().accent : colours().quiet);
    painter.setBrush(isOn ? colours().accent : colours().surface);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (!isOn)
        return;
    painter.setPen(QPen(colours().onAccent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{4, 7.8}, {6.5, 10.2}, {11, 5}}).translated(box.topLeft()));
}

void paintPlaces(QPainter &painter, QRect line, QList<SkillPlace> places)
{
    const auto isWanting = [](const SkillPlace &place) { return place.state != SkillPlace::State::Current; };
    const auto widthOf = [](const QString &text) { return pillSize(text).width() + 4; };
    int whole = 0;
    for (const SkillPlace &place : std::as_const(places))
        whole += widthOf(place.label());
    // If not all fit, those that need attention must not be the ones that go.
    if (whole > line.width())
        std::ranges::stable_partition(places, isWanting);
    for (qsizetype index = 0; index < places.size(); ++index) {
        const QString rest = u"+%1"_s.arg(places.size() - index);
        const int room = line.width() - (index + 1 < places.size() ? widthOf(rest) : 0);
        QString text = places[index].label();
        if (widthOf(text) > room && index > 0) {
            paintPill(painter, pillAt(line, rest), rest, Tone::Neutral);
            return;
        }
        while (widthOf(text) > room && text.size() > 2)
            text = text.chopped(2) + u'…';
        paintPill(painter, pillAt(line, text), text, isWanting(places[index]) ? Tone::Warning : Tone::Neutral);
        line.setLeft(line.left() + widthOf(text));
    }
}

void paintRoom(QPainter &painter, const QRect &cell, double share)
{
    QColor colour = colours().accent;
    colour.setAlphaF(0.55F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(cell.left(), cell.center().y() - 2, std::max(6.0, share * (cell.width() - 16)), 6),
                            3, 3);
}

class OverviewDelegate final : public QAbstractItemDelegate
{
public:
    OverviewDelegate(const OverviewModel &model, QObject *parent)
        : QAbstractItemDelegate(parent)
        , m_model(model)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const OverviewSkill &skill = m_model.skillAt(index);
        const QRect cell = option.rect.adjusted(CellPadding, 0, -CellPadding, 0);
        const auto write = [&](const QColor &colour) {
            painter->setPen(colour);
            painter->setFont(scaledFont(1.05));
            painter->drawText(cell, Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, cell.width()));
        };
        const TestTally tests = skill.tests.value_or(TestTally());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        switch (index.column()) {
        case OverviewModel::TickColumn: paintTick(*painter, cell, isTicked(index)); break;
        case OverviewModel::SkillColumn: paintSkill(*painter, cell.adjusted(0, 9, -8, -9), index); break;
        case OverviewModel::PlacesColumn: paintPlaces(*painter, cell, skill.places); break;
        case OverviewModel::UsesColumn: write(skill.uses > 0 ? colours().text : colours().quiet); break;
        case OverviewModel::RoomColumn:
            if (skill.room > 0)
                paintRoom(*painter, cell, double(skill.room) / double(m_model.largestRoom()));
            break;
        default:
            if (tests.failed > 0)
                write(colours().error);
            else
                write(tests.passed > 0 ? colours().text : colours().quiet);
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 2 * option.fontMetrics.height() + 22};
    }

private:
    void paintSkill(QPainter &painter, const QRect &area, const QModelIndex &index) const
    {
        const OverviewSkill &skill = m_model.skillAt(index);
        const Status status = skill.worstPlace().status;
        QRect line(area.topLeft(), QSize(area.width(), area.height() / 2));
        painter.setFont(scaledFont(0.93));
        painter.setPen(colours().quiet);
        painter.drawText(line.translated(0, line.height() + 1), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(m_model.secondLineOf(skill), Qt::ElideRight, line.width()));

        const QString word = status == Status::Ready ? QString() : titleOf(status);
        painter.setFont(scaledFont(1.12, QFont::DemiBold));
        painter.setPen(toneOf(status) == Tone::Neutral ? colours().quiet : colours().text);
        const QString name = painter.fontMetrics().elidedText(
            index.data().toString(), Qt::ElideRight, line.width() - (word.isEmpty() ? 0 : pillSize(word).width() + 8));
        painter.drawText(line, Qt::AlignVCenter | Qt::TextDontClip, name);
        line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(name) + 8);
        if (!word.isEmpty())
            paintPill(painter, pillAt(line, word), word, toneOf(status));
    }

    const OverviewModel &m_model;
};

} // namespace

OverviewTable::OverviewTable(OverviewModel &model)
    : m_model(model)
{
    setProperty("look", u"table"_s);
    setModel(&model);
    setItemDelegate(new OverviewDelegate(model, this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    header()->setFont(scaledFont(0.9, QFont::DemiBold));
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionsClickable(true);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(OverviewModel::SkillColumn, QHeaderView::Stretch);

    connect(header(), &QHeaderView::sectionClicked, this, &OverviewTable::sortBy);
    connect(&model, &OverviewModel::modelReset, this, [this] { m_lastToggled = -1; });
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex &index) {
        const Qt::KeyboardModifiers keys = QGuiApplication::keyboardModifiers();
        // Once some are ticked, a click that misses the small box is meant for it all the same.
        if (index.column() == OverviewModel::TickColumn || keys != Qt::NoModifier || !m_model.ticked().isEmpty())
            toggle(index.row(), keys.testFlag(Qt::ShiftModifier));
        else
            emit openRequested(m_model.skillAt(index));
    });
}

void OverviewTable::resizeEvent(QResizeEvent *event)
{
    const auto fit = [this](int column, const QString &longest) {
        const QString title = m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString() + u" ▾";
        setColumnWidth(column, std::max(header()->fontMetrics().horizontalAdvance(title),
                                        QFontMetrics(scaledFont(1.05)).horizontalAdvance(longest))
                                   + 4 * CellPadding);
    };
    setColumnWidth(OverviewModel::TickColumn, 38);
    setColumnWidth(OverviewModel::PlacesColumn, width() * 27 / 100);
    fit(OverviewModel::UsesColumn, Tr::tr("Not used"));
    fit(OverviewModel::RoomColumn, QString(11, u'0'));
    fit(OverviewModel::TestsColumn, Tr::tr("%Ln not checked", nullptr, 10));
    QTreeView::resizeEvent(event);
}

void OverviewTable::keyPressEvent(QKeyEvent *event)
{
    const QModelIndex current = currentIndex();
    if (event->matches(QKeySequence::SelectAll) || event->matches(QKeySequence::Cancel))
        m_model.setTicked(0, m_model.rowCount() - 1, event->matches(QKeySequence::SelectAll));
    else if (current.isValid() && event->key() == Qt::Key_Space)
        toggle(current.row(), event->modifiers().testFlag(Qt::ShiftModifier));
    else if (current.isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit openRequested(m_model.skillAt(current));
    else
        QTreeView::keyPressEvent(event);
    viewport()->update();
}

void OverviewTable::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const QRect row(0, option.rect.top(), viewport()->width(), option.rect.height());
    if (isTicked(index))
        painter->fillRect(row, colours().accentSoft);
    else if (viewport()->underMouse() && row.contains(viewport()->mapFromGlobal(QCursor::pos())))
        painter->fillRect(row, colours().side);
    painter->fillRect(row.left(), row.bottom(), row.width(), 1, colours().line);
    for (int column = 0; column < OverviewModel::ColumnCount; ++column) {
        QStyleOptionViewItem cell = option;
        cell.rect = {columnViewportPosition(column), row.top(), columnWidth(column), row.height()};
        if (!isColumnHidden(column))
            itemDelegate()->paint(painter, cell, index.siblingAtColumn(column));
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange) && currentIndex().row() == index.row())
        painter->fillRect(row.left(), row.top(), 3, row.height(), colours().accent);
}

void OverviewTable::toggle(int row, bool extends)
{
    const int anchor = extends && m_lastToggled >= 0 ? m_lastToggled : row;
    m_model.setTicked(std::min(anchor, row), std::max(anchor, row), !isTicked(m_model.index(row, 0)));
    m_lastToggled = row;
}

void OverviewTable::sortBy(int column)
{
    if (column == OverviewModel::TickColumn)
        return;
    // Of figures, people look for the largest first.
    const Qt::SortOrder first = column == OverviewModel::SkillColumn ? Qt::AscendingOrder : Qt::DescendingOrder;
    const Qt::SortOrder reversed = m_sortOrder == Qt::AscendingOrder ? Qt::DescendingOrder : Qt::AscendingOrder;
    m_sortOrder = std::exchange(m_sortColumn, column) == column ? reversed : first;
    m_model.sort(column, m_sortOrder);
    header()->viewport()->update();
    scrollToTop();
}

} // namespace skillwright
