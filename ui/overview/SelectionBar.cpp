#include "ui/overview/SelectionBar.h"

#include "core/overview/SameJob.h"
#include "ui/common/Widgets.h"
#include "ui/overview/ComparePage.h"
#include "ui/overview/OverviewActions.h"
#include "ui/overview/OverviewModel.h"
#include "ui/send/SendMenu.h"
#include "ui/session/OverviewWatch.h"
#include "ui/session/Session.h"

namespace skillwright {

SelectionBar::SelectionBar(Session &session, OverviewModel &model)
    : m_session(session)
    , m_model(model)
    , m_count(headingLabel())
    , m_tickAll(named(pushButton(Tr::tr("Select all"), "link"), "tickAll"))
    , m_compare(named(pushButton(Tr::tr("Compare")), "compareTicked"))
    , m_switchOn(named(pushButton(Tr::tr("Switch on")), "switchTickedOn"))
    , m_switchOff(named(pushButton(Tr::tr("Switch off")), "switchTickedOff"))
{
    setStyleProperty(this, "tone", u"accent"_s);
    QPushButton *const clear = named(pushButton(Tr::tr("Select none"), "link"), "tickNone");
    QPushButton *const send = named(pushButton(Tr::tr("Send to"), "menu"), "sendTicked");
    send->setMenu(new SendMenu(session, [this] { return tickedPaths(); }, send));
    QPushButton *const pack = named(pushButton(Tr::tr("Pack as a zip…")), "packTicked");
    QPushButton *const remove = named(pushButton(Tr::tr("Remove")), "removeTicked");
    setLayout(row({m_count, m_tickAll, clear, Stretch{}, m_compare, send, pack, m_switchOn, m_switchOff, remove}, 8,
                  {16, 8, 8, 8}));
    hide();

    const auto tickAll = [this](bool isTicked) { m_model.setTicked(0, m_model.rowCount() - 1, isTicked); };
    const auto switching = [=, this](Switch position) {
        return [=, this] {
            switchEverywhere(m_session, m_model.ticked(), position);
            tickAll(false);
        };
    };
    connect(m_tickAll, &QPushButton::clicked, this, [tickAll] { tickAll(true); });
    connect(clear, &QPushButton::clicked, this, [tickAll] { tickAll(false); });
    connect(m_switchOn, &QPushButton::clicked, this, switching(Switch::On));
    connect(m_switchOff, &QPushButton::clicked, this, switching(Switch::Off));
    connect(remove, &QPushButton::clicked, this, [this, tickAll] {
        removeEverywhere(m_session, m_model.ticked());
        tickAll(false);
    });
    connect(m_compare, &QPushButton::clicked, this, [this, tickAll] {
        const QStringList keys = m_model.ticked();
        const Holding first = m_session.overview().overview().find(keys.first())->places.first().holding();
        auto *const page = new ComparePage(m_session, {Suggestion::Kind::SameJob, keys, {}, first});
        page->setTitle(Tr::tr("Compare"));
        emit m_session.pageRequested(page);
        tickAll(false);
    });
    connect(pack, &QPushButton::clicked, this, [this] { sendTo(m_session, tickedPaths(), plainZip()); });
    connect(&model, &OverviewModel::ticksChanged, this, &SelectionBar::display);
}

QStringList SelectionBar::tickedPaths() const
{
    QStringList paths;
    for (const QString &key : m_model.ticked())
        paths += m_session.overview().overview().find(key)->places.first().path;
    return paths;
}

void SelectionBar::display()
{
    const QStringList keys = m_model.ticked();
    bool hasOn = false;
    bool hasOff = false;
    for (const QString &key : keys) {
        for (const SkillPlace &place : m_session.overview().overview().find(key)->places)
            (place.status == Status::Off ? hasOff : hasOn) |= place.agent != nullptr;
    }
    m_count->setText(Tr::tr("%Ln selected", nullptr, int(keys.size())));
    m_tickAll->setVisible(keys.size() < m_model.rowCount());
    m_compare->setVisible(keys.size() > 1 && keys.size() <= MaxSkillsOfOneJob);
    m_switchOn->setVisible(hasOff);
    m_switchOff->setVisible(hasOn);
    setVisible(!keys.isEmpty());
}

} // namespace skillwright
