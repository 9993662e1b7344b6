#include "ui/preview/VerdictList.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "ui/common/Pill.h"
#include "ui/common/SteadyOrder.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"

#include <QPainter>

#include <algorithm>

namespace skillwright {
namespace {

enum VerdictRole { PathRole = Qt::UserRole, OutcomeRole, ToneRole };

constexpr int CardGap = 6;

std::pair<QString, Tone> labelOf(const Verdict &verdict)
{
    switch (verdict.outcome) {
    case Outcome::Triggered: return {Tr::tr("In the prompt"), Tone::Good};
    case Outcome::LeftOut: return {Tr::tr("Left out"), Tone::Warning};
    case Outcome::Listed:
        if (!verdict.isEstimate && verdict.fires())
            return {Tr::tr("Chosen"), Tone::Good};
        if (!verdict.isEstimate)
            return {Tr::tr("Listed"), Tone::Neutral};
        return {titleOf(verdict.fit), verdict.fit == Fit::Likely ? Tone::Accent : Tone::Neutral};
    case Outcome::NotTriggered: return {Tr::tr("Not triggered"), Tone::Neutral};
    case Outcome::NotLoaded: break;
    }
    return {Tr::tr("Not loaded"), Tone::Neutral};
}

/// When an old copy answers in place of a new one, the user must see that there are two.
std::vector<qsizetype> copiesReplacedBy(const std::vector<qsizetype> &winners, const Library &library)
{
    constexpr std::size_t maxWinners = 10;
    std::vector<qsizetype> copies;
    for (const Skill &skill : library.skills()) {
        const auto replacesIt = [&](qsizetype winner) { return library.skills()[winner].path() == skill.replacedBy; };
        if (skill.status == Status::Replaced && !isBuiltIn(skill.path())
            && std::ranges::any_of(winners | std::views::take(maxWinners), replacesIt))
            copies.push_back(library.indexOf(skill));
    }
    return copies;
}

class CardDelegate final : public QAbstractItemDelegate
{
public:
    explicit CardDelegate(QListView *view)
        : QAbstractItemDelegate(view)
        , m_view(view)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const QRect card = option.rect.adjusted(0, 0, 0, -CardGap);
        const bool isActive =
            option.state.testFlag(QStyle::State_MouseOver) || option.state.testFlag(QStyle::State_HasFocus);
        painter->setPen(isActive ? colours().accent : colours().line);
        painter->setBrush(colours().surface);
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), CornerRadius, CornerRadius);

        QRect line(card.left() + 10, card.top() + 8, card.width() - 20, option.fontMetrics.height());
        const QString outcome = index.data(OutcomeRole).toString();
        QRect pill(QPoint(), pillSize(outcome));
        pill.moveCenter(line.center());
        pill.moveRight(line.right());
        paintPill(*painter, pill, outcome, Tone(index.data(ToneRole).toInt()));

        painter->setFont(scaledFont(1.0, QFont::DemiBold));
        painter->setPen(colours().text);
        painter->drawText(line, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight,
                                                            line.width() - pill.width() - 8));
        painter->setFont(option.font);
        painter->setPen(colours().quiet);
        line.translate(0, 3);
        const QString reason = index.data(Qt::AccessibleDescriptionRole).toString();
        for (const QString &text :
             index.row() == 0 && !m_view->uniformItemSizes()
                 ? inTwoLines(reason, option.font, line.width())
                 : QStringList{option.fontMetrics.elidedText(reason, Qt::ElideRight, line.width())}) {
            line.translate(0, line.height());
            painter->drawText(line, Qt::AlignVCenter, text);
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        // Only the best has room for a second line; the tooltip has each reason whole.
        const bool isLong =
            index.row() == 0 && !m_view->uniformItemSizes()
            && option.fontMetrics.horizontalAdvance(index.data(Qt::AccessibleDescriptionRole).toString())
                   > m_view->width() - 32;
        return {0, (isLong ? 3 : 2) * option.fontMetrics.height() + 19 + CardGap};
    }

private:
    const QListView *m_view;
};

} // namespace

class VerdictModel final : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    /// Resets the model only if rows have come or gone, since that loses the place in the list.
    void show(std::shared_ptr<const Preview> preview, std::vector<qsizetype> skills)
    {
        const bool keepsRows = !skills.empty() && skills.size() == m_skills.size() && isRefinedBy(*preview);
        if (!keepsRows)
            beginResetModel();
        m_preview = std::move(preview);
        m_skills = std::move(skills);
        if (keepsRows)
            emit dataChanged(index(0), index(rowCount() - 1));
        else
            endResetModel();
    }

    /// Whether that preview only knows more about the same question.
    bool isRefinedBy(const Preview &preview) const
    {
        return m_preview && m_preview->turn && m_preview->turn->listsSkills() && m_preview->library == preview.library
               && m_preview->request.message == preview.request.message
               && m_preview->request.options == preview.request.options;
    }

    QStringList paths() const
    {
        QStringList paths;
        for (const qsizetype skill : m_skills)
            paths += m_preview->library->skills()[skill].path();
        return paths;
    }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_skills.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const qsizetype skill = m_skills.at(index.row());
        const Verdict &verdict = m_preview->turn->verdicts[skill];
        switch (role) {
        case Qt::DisplayRole: return m_preview->library->skills()[skill].name().left(200).simplified();
        case Qt::AccessibleDescriptionRole: return verdict.reason.left(600).simplified();
        case Qt::ToolTipRole:
            return plainToolTip(verdict.outcome == Outcome::Triggered
                                    ? verdict.reason + u'\n'
                                          + Tr::tr("About %Ln token(s)", nullptr, int(verdict.tokens))
                                    : verdict.reason);
        case PathRole: return m_preview->library->skills()[skill].path();
        case OutcomeRole: return labelOf(verdict).first;
        case ToneRole: return int(labelOf(verdict).second);
        default: return {};
        }
    }

private:
    std::shared_ptr<const Preview> m_preview;
    std::vector<qsizetype> m_skills;
};

VerdictList::VerdictList(Session &session)
    : m_session(session)
    , m_model(new VerdictModel(this))
{
    setLook(this, "clear");
    setAccessibleName(Tr::tr("What happens to each skill"));
    setModel(m_model);
    setItemDelegate(new CardDelegate(this));
    setSelectionMode(NoSelection);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    viewport()->setAttribute(Qt::WA_Hover);
    const auto open = [this](const QModelIndex &index) { m_session.open(index.data(PathRole).toString()); };
    connect(this, &QListView::clicked, this, open);
    connect(this, &QListView::activated, this, open);
}

void VerdictList::setShowsAll(bool showsAll)
{
    m_showsAll = showsAll;
    refresh();
}

void VerdictList::refresh()
{
    const std::shared_ptr<const Preview> preview = m_session.preview();
    std::vector<qsizetype> skills;
    if (preview && preview->turn) {
        const Turn &turn = *preview->turn;
        std::vector<bool> isShown(turn.verdicts.size());
        const auto addThose = [&](const auto &indexes, const auto &isWanted) {
            for (const qsizetype index : indexes) {
                if (!isShown[index] && isWanted(turn.verdicts[index])) {
                    isShown[index] = true;
                    skills.push_back(index);
                }
            }
        };
        const auto any = [](const Verdict &) { return true; };
        const auto all = std::views::iota(0, int(turn.verdicts.size()));
        addThose(turn.triggered, any);
        addThose(turn.nearest, [](const Verdict &verdict) {
            return verdict.outcome == Outcome::Listed && verdict.fit != Fit::Unclear;
        });
        addThose(copiesReplacedBy(skills, *preview->library), any);
        addThose(all, [](const Verdict &verdict) { return verdict.outcome == Outcome::LeftOut; });
        // By meaning every skill is near to some degree; of those that fit no better than that, one is enough.
        addThose(turn.nearest | std::views::take(turn.listsSkills() && !m_showsAll ? 1 : std::ssize(turn.nearest)),
                 any);
        // The author of a skill always wants to know about that one.
        if (const Skill *const open = m_session.skill(); open && (m_showsAll || !preview->request.message.isEmpty()))
            addThose(std::array{preview->library->indexOf(*open)}, any);
        if (m_showsAll)
            addThose(all, any);
        // The best comes first, unless that would move a card from under the pointer.
        if (underMouse() && m_model->isRefinedBy(*preview))
            skills = inSteadyOrder(std::move(skills), m_model->paths(),
                                   [&](qsizetype index) { return preview->library->skills()[index].path(); });
    }
    setUniformItemSizes(skills.size() > 50);
    setVisible(!skills.empty());
    m_model->show(preview, std::move(skills));
    scheduleDelayedItemsLayout();
    updateGeometry();
}

void VerdictList::setRoom(int height)
{
    if (std::exchange(m_room, height) != height)
        updateGeometry();
}

QSize VerdictList::sizeHint() const
{
    constexpr int maxCards = 4;
    int height = 0;
    for (int row = 0; row < std::min(m_model->rowCount(), maxCards); ++row) {
        if (row > 0 && height + sizeHintForRow(row) > m_room)
            break;
        height += sizeHintForRow(row);
    }
    return {0, height};
}

QSize VerdictList::minimumSizeHint() const
{
    return {0, std::max(sizeHintForRow(0), 0)};
}

} // namespace skillwright
