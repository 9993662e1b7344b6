#include "app/FileOpener.h"

#include "app/Options.h"
#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/import/Material.h"
#include "core/skill/Outline.h"
#include "core/sources/Staging.h"
#include "ui/session/Session.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace skillwright {

FileOpener::FileOpener(Session &session)
    : m_session(session)
{
    QCoreApplication::instance()->installEventFilter(this);
}

void FileOpener::open(const QStringList &files)
{
    InstallRequest request;
    for (const QString &file : files) {
        const QString path = absolutePath(file);
        if (stampOf(path).kind == FileKind::Folder)
            m_session.open(mainFileIn(path));
        else if (hasArchiveEnding(path) || (isDocumentName(path) && !isMarkdownFile(path) && !mayHoldSkills(path)))
            request.sources += Source{path};
        else
            m_session.open(path);
    }
    if (!request.sources.isEmpty())
        emit m_session.installRequested(request);
}

bool FileOpener::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    open({static_cast<QFileOpenEvent *>(event)->file()});
    return true;
}

} // namespace skillwright
