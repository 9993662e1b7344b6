#include "ui/diagnosis/NeedsPage.h"

#include "core/base/Strings.h"
#include "ui/common/NoticeList.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"

#include <QClipboard>
#include <QGuiApplication>

namespace skillwright {

NeedsPage::NeedsPage(Session &session)
    : Page(Tr::tr("What your skills need"), Tr::tr("A skill does not work until it has what it needs."))
    , m_session(session)
    , m_list(named(new NoticeList, "missing"))
{
    keepForBack();
    setObjectName(u"needsPage"_s);
    setContent(m_list);
    addCloseButton(Tr::tr("Close"));
    connect(named(addButton(Tr::tr("Check again"), "primary"), "checkAgain"), &QPushButton::clicked, &session,
            &Session::lookAtMachineAgain);
    connect(&session, &Session::previewChanged, this, &NeedsPage::refresh);
    refresh();
}

void NeedsPage::refresh()
{
    constexpr qsizetype maxShown = 100;
    if (!m_session.preview())
        return;
    // The results point into the library, so the delivery holds on to it too.
    const std::shared_ptr<const Library> library = m_session.preview()->library;
    m_task.run([library] { return missingThings(*library); },
               [this, library](const QList<MissingThing> &things) {
                   QList<Notice> rows;
                   for (const MissingThing &thing : things.mid(0, maxShown))
                       rows += rowFor(thing);
                   if (things.size() > maxShown)
                       rows += Notice{Tone::Neutral, Tr::tr("And %n more, each needed by fewer skills.", nullptr,
                                                            int(things.size() - maxShown))};
                   if (rows.isEmpty())
                       rows += Notice{Tone::Good,
                                      Tr::tr("Every skill has the programs and settings that it asks for."),
                                      {},
                                      Tr::tr("Nothing is missing")};
                   m_list->present(rows);
               });
}

Notice NeedsPage::rowFor(const MissingThing &thing)
{
    constexpr qsizetype maxNamed = 12;
    QStringList names;
    QList<Notice::Action> skills;
    for (const Skill *skill : thing.blocked.mid(0, maxNamed)) {
        names += skill->name().left(80);
        skills += Notice::Action{names.last(), [this, path = skill->path()] { m_session.open(path); }};
    }
    if (thing.blocked.size() > maxNamed)
        names += Tr::tr("%n other(s)", nullptr, int(thing.blocked.size() - maxNamed));

    Notice notice{Tone::Warning,
                  (QStringList{Tr::tr("Needed by %1").arg(allOf(names)), thing.lookedIn, thing.advice} + thing.commands)
                      .join(u'\n'),
                  {},
                  thing.need.shortfall(),
                  true};
    if (!thing.commands.isEmpty())
        notice.actions += Notice::Action{
            Tr::tr("Copy"), [command = thing.commands.first()] { QGuiApplication::clipboard()->setText(command); }};
    notice.actions += Notice::Action{Tr::tr("Open…"), {}, {}, skills};
    return notice;
}

} // namespace skillwright
