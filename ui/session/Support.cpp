#include "ui/session/Support.h"

#include "core/base/Strings.h"
#include "core/log/Categories.h"
#include "core/log/Details.h"

#include <QClipboard>
#include <QGuiApplication>

namespace skillwright {
namespace {

QString summaryOfScan(const Setup &setup, const Library &library)
{
    QMap<Status, int> counts;
    for (const Skill &skill : library.skills())
        ++counts[skill.status];
    QStringList parts{u"%1 has %2 skills"_s.arg(setup.agent->id).arg(library.skills().size())};
    for (const auto &[status, count] : counts.asKeyValueRange())
        parts += u"%1 %2"_s.arg(count).arg(idOf(status));
    if (setup.configError)
        parts += u"cannot read " + setup.faultyConfigFile;
    return parts.join(u", ");
}

} // namespace

void copyDetails(Session &session, const QString &shown)
{
    QGuiApplication::clipboard()->setText(detailsForHelp({&session.agent(), session.environment()}, shown));
    if (shown.isEmpty())
        emit session.noticed({Tone::Good, Tr::tr("The details are copied. Paste them into your request for help.")});
}

Notice withDetails(Session &session, Notice notice)
{
    if (notice.tone == Tone::Error)
        notice.actions += Notice::Action{.title = Tr::tr("Copy details"),
                                         .run = [&session, shown = notice.text] { copyDetails(session, shown); },
                                         .titleWhenDone = Tr::tr("Copied")};
    return notice;
}

void logScansOf(Session &session)
{
    QObject::connect(&session, &Session::scanned, &session, [&session, last = QString()]() mutable {
        const std::shared_ptr<const Library> library = session.libraryOnDisk();
        if (const QString summary = library ? summaryOfScan(session.setup(), *library) : last;
            std::exchange(last, summary) != summary)
            qCInfo(logScans).noquote() << summary;
    });
}

} // namespace skillwright
