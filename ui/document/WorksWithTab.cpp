#include "ui/document/WorksWithTab.h"

#include "core/base/Strings.h"
#include "core/destinations/Uploads.h"
#include "ui/copies/SyncPage.h"
#include "ui/diagnosis/SettingOffer.h"
#include "ui/send/SendMenu.h"
#include "ui/session/FixOffers.h"
#include "ui/session/Session.h"

#include <QLocale>

#include <algorithm>

namespace skillwright {

namespace {

/// For each agent, the first of these files that it finds. One in a shared folder serves several.
QHash<const Agent *, QString> filesByReader(const Inventory &inventory, const QStringList &paths)
{
    QHash<const Agent *, QString> files;
    for (const QString &path : paths) {
        for (const Inventory::Place &place : inventory.placesOf(path))
            files.insert(place.setup->agent, files.value(place.setup->agent, path));
    }
    return files;
}

QString standingOf(const Copy &copy)
{
    switch (copy.state) {
    case Copy::State::Current:
        return copy.hasOwnChanges ? Tr::tr("It has a copy, with changes of its own.")
                                  : Tr::tr("It has a copy, which is up to date.");
    case Copy::State::Older: return Tr::tr("It has an older copy.");
    case Copy::State::Conflicting: return Tr::tr("It has a copy in which the same lines were changed.");
    case Copy::State::Uncertain: return Tr::tr("It has a skill of this name that reads a little differently.");
    default: return Tr::tr("It has a different skill of this name.");
    }
}

} // namespace

WorksWithTab::WorksWithTab(Session &session)
    : m_session(session)
{
    connect(&session.documents(), &Documents::changed, this, &WorksWithTab::refresh);
    connect(&session.copies(), &CopyWatch::changed, this, &WorksWithTab::refresh);
    connect(&session, &Session::scanned, this, &WorksWithTab::refresh);
    connect(&session.documents(), &Documents::currentChanged, this, [this] {
        m_findings = {};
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
    QStringList paths{document->path()};
    if (const std::shared_ptr<const Family> family = m_session.copies().family())
        std::ranges::transform(family->copies, std::back_inserter(paths), &Copy::path);
    m_task.run(
        [choice = Choice{&m_session.agent(), m_session.environment()}, paths, bytes] {
            return Findings{worksWith(choice.environment, paths[0], bytes), filesByReader(Inventory(choice), paths)};
        },
        [this, bytes](const Findings &findings) {
            m_findings = findings;
            m_bytes = bytes;
            if (isVisible())
                display();
        });
}

void WorksWithTab::display()
{
    const std::shared_ptr<const Family> family = m_session.copies().family();
    QList<Notice> having;
    QList<Notice> lacking;
    for (const Compatibility &row : std::as_const(m_findings.rows)) {
        Notice notice = rowFor(row);
        (addStanding(notice, *row.agent, family.get()) ? having : lacking) += notice;
    }
    for (const UploadState &upload : family ? uploadsOf(family->lineage, family->snapshot) : QList<UploadState>()) {
        const QString text = upload.isOlder ? Tr::tr("It was packed for sending on %1, and has changed since.")
                                            : Tr::tr("It was packed for sending on %1, as it is now.");
        having += Notice{upload.isOlder ? Tone::Warning : Tone::Good,
                         text.arg(QLocale().toString(upload.sent.toLocalTime().date(), QLocale::LongFormat)),
                         {{Tr::tr("Send again"),
                           [this, path = family->path, to = upload.destination] { sendTo(m_session, {path}, to); }}},
                         upload.destination.title,
                         !upload.isOlder};
    }
    present(having + lacking);
}

bool WorksWithTab::addStanding(Notice &notice, const Agent &agent, const Family *family) const
{
    const QList<Copy> copies = family ? family->copies : QList<Copy>();
    const QString file = m_findings.files.value(&agent);
    const auto copy = std::ranges::find(copies, file, &Copy::path);
    const bool isCopy = copy != copies.end();
    const bool hasIt = isCopy ? copy->state != Copy::State::Unrelated : !file.isEmpty();
    const QString plainly = hasIt ? Tr::tr("It finds this very file.") : Tr::tr("It does not have this skill.");
    notice.text = (isCopy ? standingOf(*copy) : plainly) + u'\n' + notice.text;
    if (!hasIt && notice.tone == Tone::Good)
        notice.tone = Tone::Neutral;
    if (!hasIt && &agent != &m_session.agent()) {
        notice.actions += Notice::Action{
            Tr::tr("Copy there"), [this, to = &agent] { sendTo(m_session, {m_session.document()->path()}, *to); }};
    } else if (hasIt && isCopy && (copy->state != Copy::State::Current || copy->hasOwnChanges)) {
        notice.tone = notice.tone == Tone::Error ? Tone::Error : Tone::Warning;
        notice.actions +=
            Notice::Action{Tr::tr("Compare"), [this] { emit m_session.pageRequested(new SyncPage(m_session)); }};
    }
    return hasIt;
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
    return notice;
}

} // namespace skillwright
