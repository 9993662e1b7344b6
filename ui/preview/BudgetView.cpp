#include "ui/preview/BudgetView.h"

#include "core/base/Strings.h"
#include "core/prompt/Turn.h"
#include "ui/common/Widgets.h"

#include <QProgressBar>

namespace skillwright {

BudgetView::BudgetView()
    : m_figures(plainLabel({}, "quiet"))
    , m_bar(named(new QProgressBar, "budgetBar", Tr::tr("Skill budget")))
    , m_details(wrappingLabel({}, "quiet"))
{
    m_bar->setTextVisible(false);
    m_bar->setRange(0, 1000);
    setLayout(column({row({headingLabel(Tr::tr("Skill budget")), Stretch{}, m_figures}), m_bar, m_details}, 6));
}

void BudgetView::display(const Turn &turn, const Library &library)
{
    const Budget &budget = turn.budget;
    m_bar->setVisible(budget.limit.has_value());
    if (budget.limit) {
        m_figures->setText(
            (budget.unit == Budget::Unit::Tokens ? Tr::tr("%1 of %2 tokens") : Tr::tr("%1 of %2 characters"))
                .arg(grouped(budget.used), grouped(*budget.limit)));
        m_bar->setValue(int(std::min<qint64>(1000, 1000 * budget.used / std::max<qint64>(*budget.limit, 1))));
        setStyleProperty(m_bar, "full", m_bar->value() >= 900);
    } else {
        m_figures->setText(Tr::tr("%Ln token(s), no limit", nullptr, int(budget.used)));
    }

    constexpr qsizetype maxNamed = 4;
    constexpr qsizetype maxInToolTip = 80;
    QStringList cut;
    for (std::size_t i = 0; i < turn.verdicts.size(); ++i) {
        if (turn.verdicts[i].isCut)
            cut += library.skills()[i].name();
    }
    QStringList details;
    if (budget.shipped > 0)
        details += Tr::tr("The agent's own skills take %1.").arg(grouped(budget.shipped));
    if (!cut.isEmpty()) {
        QStringList names = cut.mid(0, maxNamed);
        if (cut.size() > maxNamed)
            names += Tr::tr("%n other(s)", nullptr, int(cut.size() - maxNamed));
        details += Tr::tr("Descriptions cut: %1.").arg(allOf(names).left(400));
    }
    m_details->setText(details.join(u' '));
    m_details->setToolTip(plainToolTip(cut.mid(0, maxInToolTip).join(u", ")));
    m_details->setVisible(!details.isEmpty());
}

} // namespace skillwright
