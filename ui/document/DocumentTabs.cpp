#include "ui/document/DocumentTabs.h"

#include "core/base/Strings.h"
#include "ui/common/Widgets.h"

namespace skillwright {

DocumentTabs::DocumentTabs()
    : m_main(named(tabBar({Tr::tr("Write"), Tr::tr("Files"), Tr::tr("Tests"), Tr::tr("Where it is used"), {}}), "tabs",
                   Tr::tr("Views of the skill")))
    , m_source(named(tabBar({Tr::tr("Source"), {}}), "sourceTab", Tr::tr("Source")))
{
    // A bar always has a current tab, so each has a hidden one for when the other's turn has come.
    m_main->setTabVisible(int(Tab::Source), false);
    m_source->setTabVisible(1, false);
    m_source->setCurrentIndex(1);
    m_source->setUsesScrollButtons(false);
    setLayout(column({row({Growing{m_main}, m_source}, 0), rule()}, 0));
    connect(m_source, &QTabBar::currentChanged, this, [this](int index) {
        if (index == 0)
            setCurrent(Tab::Source);
    });
    connect(m_main, &QTabBar::currentChanged, this, [this] {
        m_source->setCurrentIndex(current() == Tab::Source ? 0 : 1);
        emit changed();
    });
}

DocumentTabs::Tab DocumentTabs::current() const
{
    return Tab(m_main->currentIndex());
}

void DocumentTabs::setCurrent(Tab tab)
{
    m_main->setCurrentIndex(int(tab));
}

void DocumentTabs::setTitle(Tab tab, const QString &title)
{
    m_main->setTabText(int(tab), title);
}

void DocumentTabs::showFor(bool isSkill)
{
    if (m_main->isTabVisible(int(Tab::Files)) == isSkill)
        return;
    const QSignalBlocker blocker(this);
    const bool showsSource = current() == Tab::Source;
    if (!isSkill)
        m_left = showsSource ? Tab::Write : current();
    for (const Tab own : {Tab::Files, Tab::Tests, Tab::Use})
        m_main->setTabVisible(int(own), isSkill);
    const Tab next = isSkill ? m_left : Tab::Write;
    setCurrent(showsSource ? Tab::Source : next);
    m_main->updateGeometry();
}

} // namespace skillwright
