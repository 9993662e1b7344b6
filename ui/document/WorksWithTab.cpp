#include "ui/document/WorksWithTab.h"

#include "core/base/Strings.h"
#include "ui/diagnosis/SettingOffer.h"
#include "ui/send/SendMenu.h"
#include "ui/session/FixOffers.h"
#include "ui/session/Session.h"

#include <algorithm>

namespace skillwright {

WorksWithTab::WorksWithTab(Session &session)
    : m_session(session)
{
    connect(&session.documents(), &Documents::changed, this, &WorksWithTab::refresh);
    connect(&session, &Session::scanned, this, &WorksWithTab::refresh);
    connect(&session.documents(), &Documents::currentChanged, this, [this] {
        m_rows.clear();
        refresh();
    });
}

void WorksWithTab::showEvent(QShowEvent *event)
{
    display();
    refresh();
    NoticeList::showEvent(event);
}

void WorksWithTab::refresh()
{
    const Document *const document = m_session.document();
    m_task.abandon();
    if (!isVisible() || !document || document->kind() != Document::Kind::Skill)
        return;
    const QByteArray bytes = document->bytes().valueOr({});
    m_task.run([environment = m_session.environment(), path = document->path(),
                bytes] { return worksWith(environment, path, bytes); },
               [this, bytes](const QList<Compatibility> &rows) {
                   m_rows = rows;
                   m_bytes = bytes;
                   if (isVisible())
                       display();
               });
}

void WorksWithTab::display()
{
    QList<Notice> notices;
    for (const Compatibility &row : std::as_const(m_rows))
        notices += rowFor(row);
    present(notices);
}

Notice WorksWithTab::rowFor(const Compatibility &row) const
{
    Notice notice{.tone = Tone::Good, .isQuiet = true};
    if (!row.problems.isEmpty()) {
        notice = noticeFor(m_session, row.problems.first(), m_bytes);
        for (const Problem &problem : row.problems.mid(1, 3))
            notice.text += u'\n' + problem.message;
    }
    if (row.loads && row.advice) {
        notice.tone = Tone::Warning;
        notice.isQuiet = false;
        notice.text = (notice.text + u'\n' + row.advice->problem).trimmed();
        if (row.isInstalled)
            notice.actions += settingAction(m_session, *row.agent, *row.advice);
    } else if (row.loads) {
        notice.text = (notice.text + u'\n'
                       + Tr::tr("It reads %1: %2")
                             .arg(row.name.left(80), Tr::tr("“%1”").arg(row.description.left(1000).simplified())))
                          .trimmed();
    }
    if (!row.agent->isRecorded()) {
        notice.text += u'\n' + Tr::tr("This is an estimate: only the agent's folders are known.");
        notice.tone = row.works() ? Tone::Neutral : notice.tone;
    }
    notice.title = row.agent->title;
    if (row.agent != &m_session.agent())
        notice.actions += Notice::Action{Tr::tr("Copy there"), [this, agent = row.agent] {
                                             sendTo(m_session, {m_session.document()->path()}, *agent);
                                         }};
    return notice;
}

} // namespace skillwright
