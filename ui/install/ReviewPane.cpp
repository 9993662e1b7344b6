#include "ui/install/ReviewPane.h"

#include "ui/common/Widgets.h"
#include "ui/install/FileReader.h"
#include "ui/install/StagedSkillView.h"

#include <QSplitter>

namespace skillwright {

ReviewPane::ReviewPane()
    : m_columns(new QSplitter)
    , m_details(named(new TextView(Tr::tr("About the chosen skill")), "details"))
    , m_reader(new FileReader)
    , m_left(column({Growing{m_details}}))
{
    m_columns->setChildrenCollapsible(false);
    m_columns->setHandleWidth(12);
    m_columns->setStyleSheet(u"QSplitter::handle { background: transparent; }"_s);
    m_columns->addWidget(panel(m_left));
    m_columns->addWidget(m_reader);
    m_columns->setSizes({4400, 5600});
    setLayout(column({m_columns}));
}

void ReviewPane::addControl(QWidget *control)
{
    m_left->insertWidget(m_left->count() - 1, control);
}

void ReviewPane::placeList(QWidget *list, bool isLong)
{
    if (isLong) {
        m_columns->insertWidget(0, list);
        m_columns->setSizes({2700, 3300, 4000});
    } else {
        m_left->insertWidget(0, list);
    }
}

void ReviewPane::present(const InstallOrder &order, const Conflict &conflict)
{
    describe(*m_details, order, conflict);
    m_reader->present(order.skill.path, order.skill.files, order.skill.review);
    m_reader->show();
}

void ReviewPane::presentSentence(const QString &title, const QString &sentence)
{
    m_details->clear();
    m_details->addHeading(title, 1.15);
    m_details->addLine(sentence);
    m_reader->hide();
}

} // namespace skillwright
