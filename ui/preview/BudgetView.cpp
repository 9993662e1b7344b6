#include "ui/preview/BudgetView.h"

#include "core/base/Strings.h"
#include "ui/common/Widgets.h"
#include "ui/preview/RoomPage.h"
#include "ui/session/Session.h"

#include <QProgressBar>

namespace skillwright {

QString budgetSentence(const Turn &turn, const Library &library)
{
    constexpr qsizetype maxNamed = 4;
    const Budget &budget = turn.budget;
    QStringList sentences{asSentence(
        budget.limit ? (budget.unit == Budget::Unit::Tokens ? Tr::tr("%1 of %2 tokens") : Tr::tr("%1 of %2 characters"))
                           .arg(grouped(budget.used), grouped(*budget.limit))
                     : Tr::tr("%Ln token(s), no limit", nullptr, int(budget.used)))};
    if (budget.shipped > 0)
        sentences += Tr::tr("The agent's own skills take %1.").arg(grouped(budget.shipped));
    QStringList cut;
    for (std::size_t i = 0; i < turn.verdicts.size(); ++i) {
        if (turn.verdicts[i].isCut)
            cut += library.skills()[i].name();
    }
    QStringList names = cut.mid(0, maxNamed);
    if (cut.size() > maxNamed)
        names += Tr::tr("%n other(s)", nullptr, int(cut.size() - maxNamed));
    if (!cut.isEmpty())
        sentences += Tr::tr("Descriptions cut: %1.").arg(allOf(names).left(400));
    return sentences.join(u' ');
}

BudgetView::BudgetView(Session &session)
    : m_bar(named(new QProgressBar, "budgetBar", Tr::tr("Room for skills")))
    , m_figure(plainLabel({}, "quiet"))
{
    QPushButton *const open = named(pushButton(Tr::tr("Room for skills") + u" ›", "quietLink"), "showRoom");
    m_bar->setTextVisible(false);
    m_bar->setRange(0, 100);
    QSizePolicy keepsItsRoom = m_bar->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_bar->setSizePolicy(keepsItsRoom);
    setLayout(row({open, Growing{m_bar}, m_figure}));
    connect(open, &QPushButton::clicked, &session, [&session] { emit session.pageRequested(new RoomPage(session)); });
}

void BudgetView::display(const Turn &turn, const Library &library)
{
    const Budget &budget = turn.budget;
    const int cut = int(std::ranges::count_if(turn.verdicts, &Verdict::isCut));
    m_bar->setVisible(budget.limit.has_value());
    m_bar->setValue(int(std::min<qint64>(100, 100 * budget.used / std::max<qint64>(budget.limit.value_or(0), 1))));
    setStyleProperty(m_bar, "full", m_bar->value() >= 90 || cut > 0);
    if (cut > 0)
        m_figure->setText(Tr::tr("%Ln cut short", nullptr, cut));
    else
        m_figure->setText(budget.limit ? Tr::tr("%1 %").arg(m_bar->value()) : Tr::tr("No limit"));
    setAccessibleDescription(budgetSentence(turn, library));
    setToolTip(plainToolTip(accessibleDescription()));
}

} // namespace skillwright
