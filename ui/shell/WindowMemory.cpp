#include "ui/shell/WindowMemory.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/files/Preferences.h"
#include "ui/session/RememberedChoice.h"
#include "ui/session/Session.h"
#include "ui/shell/PageStack.h"
#include "ui/shell/Panes.h"

#include <QJsonObject>
#include <QMainWindow>
#include <QScreen>

namespace skillwright {

QSize firstSizeOn(const QScreen &screen)
{
    // The title bar comes on top, and Wayland does not tell how much the desktop's panels take.
    constexpr QMargins allowance(0, 80, 0, 0);
    return QSize(1440, 900).boundedTo(screen.availableSize().shrunkBy(allowance));
}

void rememberWindow(const QMainWindow &window, const Panes &panes, Place place, const Session &session)
{
    // The window is closing, and nothing of the user's work is in this.
    std::ignore =
        Preferences(session.environment())
            .set(u"window"_s,
                 QJsonObject{{u"geometry"_s, QString::fromLatin1(window.saveGeometry().toBase64())},
                             {u"panes"_s, QString::fromLatin1(panes.saveState().toBase64())},
                             {u"hidesPreview"_s, panes.previewSize() == Panes::PreviewSize::Hidden},
                             {u"showsOverview"_s, place == Place::Overview},
                             {u"open"_s, session.document() ? session.document()->originalPath() : QString()}});
    std::ignore = remember({&session.agent(), session.environment()});
}

void restoreWindow(QMainWindow &window, Panes &panes, PageStack &pages, Session &session)
{
    const QJsonValue stored = Preferences(session.environment()).value(u"window"_s);
    window.restoreGeometry(QByteArray::fromBase64(stored[u"geometry"].toString().toLatin1()));
    panes.restoreState(QByteArray::fromBase64(stored[u"panes"].toString().toLatin1()));
    if (stored[u"hidesPreview"].toBool())
        panes.setPreviewSize(Panes::PreviewSize::Hidden);
    if (stored[u"showsOverview"].toBool())
        pages.goTo(Place::Overview);

    // The window may have been started for another agent or project.
    const QString path = stored[u"open"].toString();
    const Setup &setup = session.setup();
    const bool belongsHere =
        std::ranges::any_of(setup.rules.roots, [&](const Root &root) { return isWithin(path, root.path); })
        || std::ranges::count(setup.workspace, path, &WorkspaceFile::path) > 0;
    if (belongsHere && isTaken(path))
        session.show(path);
}

} // namespace skillwright
