#include "ui/document/ProblemList.h"

#include "core/base/Strings.h"
#include "ui/common/NoticeList.h"
#include "ui/common/Page.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/session/FixOffers.h"

#include <algorithm>

namespace skillwright {

ProblemList::ProblemList(Session &session)
    : m_session(session)
    , m_list(new NoticeList)
    , m_more(named(pushButton({}, "link"), "moreProblems"))
    , m_fixAll(named(pushButton({}, "link"), "fixAll"))
    , m_footer(panel(row({m_more, Stretch{}, m_fixAll})))
{
    setLayout(column({m_list, m_footer}, 2));
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_showsAll = !m_showsAll;
        rebuild();
    });
    connect(m_fixAll, &QPushButton::clicked, this, &ProblemList::previewFixAll);
}

void ProblemList::showProblems(const QList<Problem> &problems)
{
    m_problems = problems;
    rebuild();
}

void ProblemList::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    fitHeight();
}

void ProblemList::rebuild()
{
    constexpr qsizetype maxListed = 50;
    QList<Notice> notices;
    for (const Problem &problem : m_problems.mid(0, m_showsAll ? maxListed : 1)) {
        notices += noticeFor(m_session, problem, m_session.findings().bytes);
        if (!problem.range.isEmpty())
            notices.last().actions.prepend({Tr::tr("Show where"), [this, problem] { emit revealRequested(problem); }});
    }
    m_list->present(notices);

    const qsizetype fixable = std::ranges::count_if(m_session.findings().problems, &Problem::automaticFix);
    m_more->setText(m_showsAll ? Tr::tr("Show fewer") : Tr::tr("Show %n more", nullptr, int(m_problems.size() - 1)));
    m_more->setVisible(m_problems.size() > 1);
    m_fixAll->setText(Tr::tr("Fix all %n…", nullptr, int(fixable)));
    m_fixAll->setVisible(fixable > 1);
    m_footer->setVisible(m_problems.size() > 1 || fixable > 1);
    m_list->setVisible(!notices.isEmpty());
    setVisible(!notices.isEmpty() || fixable > 1);
    fitHeight();
}

void ProblemList::fitHeight()
{
    m_list->setFixedHeight(std::min(m_list->heightOfAll(width()), 10 * fontMetrics().height()));
}

void ProblemList::previewFixAll()
{
    const QByteArray bytes = m_session.findings().bytes;
    m_repairing.run([preview = m_session.preview(), path = m_session.document()->path(),
                     bytes] { return repairAll(*preview->setup, path, bytes, preview->library.get()); },
                    [this, bytes](const Repair &repair) { showRepair(bytes, repair); });
}

void ProblemList::showRepair(const QByteArray &bytes, const Repair &repair)
{

    auto *const view = new TextView(Tr::tr("What will change"));
    for (const Problem &problem : repair.mended) {
        view->addHeading(problem.fixes.first().title);
        view->addLine(problem.message, Tone::Neutral);
    }
    view->addHeading(Tr::tr("What will change"), 1.15);
    view->addComparison(TextFile(bytes).text(), TextFile(repair.bytes).text());
    view->rewind();

    auto *const page = named(
        new Page(Tr::tr("Fix all"), Tr::tr("These fixes need no choice from you, and can be undone.")), "fixAllPage");
    page->setContent(view);
    page->addCloseButton(Tr::tr("Cancel"));
    connect(named(page->addButton(Tr::tr("Apply the fixes"), "primary"), "applyFixes"), &QPushButton::clicked, page,
            [=, this] {
                emit page->finished();
                applyIfCurrent(m_session, bytes, repair);
            });
    emit m_session.pageRequested(page);
}

} // namespace skillwright
