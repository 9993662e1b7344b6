#include "ui/session/LibraryActions.h"

#include "core/base/Paths.h"
#include "core/transfer/Origin.h"
#include "ui/session/FileActions.h"

#include <ranges>

namespace skillwright {

void switchSkills(Session &session, const QStringList &paths, Switch position)
{
    const std::shared_ptr<const Library> library = session.libraryOnDisk();
    if (!library)
        return;
    // The outcome goes to the session, since a thousand skills take a while and the scan that verifies it does too.
    session.inBackground([setup = session.sharedSetup(), library, paths,
                          position] { return switchSkills(*setup, *library, paths, position); },
                         [&session, position](const Result<Switched> &done) {
                             for (const Move &move : done ? done->moves : QList<Move>())
                                 session.documents().follow(move);
                             session.rescan();
                             if (!succeeded(session, done) || done->paths.isEmpty())
                                 return;
                             const bool isOn = position == Switch::On;
                             const QString summary =
                                 isOn ? Tr::tr("Switched on %n skill(s).", nullptr, int(done->paths.size()))
                                      : Tr::tr("Switched off %n skill(s).", nullptr, int(done->paths.size()));
                             emit session.noticed({Tone::Neutral,
                                                   (QStringList{summary} + done->notes).join(u' '),
                                                   {{Tr::tr("Undo"), [&session, paths = done->paths, isOn] {
                                                         switchSkills(session, paths, isOn ? Switch::Off : Switch::On);
                                                     }}}});
                         });
}

void moveSkills(Session &session, const QStringList &paths, const QString &tier)
{
    const Result<Root> root = session.setup().writableRoot(tier);
    if (!succeeded(session, root))
        return;
    QList<Source> builtIn;
    QList<Move> moves;
    Result<Move> step = Move{};
    for (const QString &path : paths) {
        if (isBuiltIn(path)) {
            builtIn += Source{skillLocation(path)};
        } else if (!isWithin(path, root->path)) {
            step = moveSkill(session.setup(), path, *root);
            if (!step)
                break;
            moves += *step;
            session.documents().follow(*step);
        }
    }
    session.rescan();
    if (!builtIn.isEmpty())
        emit session.installRequested({builtIn, tier});
    if (!succeeded(session, step) || moves.isEmpty())
        return;
    emit session.noticed({Tone::Neutral,
                          Tr::tr("Moved %n skill(s) to %1.", nullptr, int(moves.size())).arg(inQuotes(root->title)),
                          {{Tr::tr("Undo"), [&session, moves] {
                                for (const Move &move : moves | std::views::reverse) {
                                    if (succeeded(session, session.history().move(move.to, move.from)))
                                        session.documents().follow({move.to, move.from});
                                }
                                session.rescan();
                            }}}});
}

void chooseAndInstall(Session &session, QWidget *window, QFileDialog::FileMode mode)
{
    chooseFiles(window, Tr::tr("Install"), mode, {}, [&session](const QStringList &paths) {
        InstallRequest request;
        for (const QString &path : paths)
            request.sources += Source{path};
        emit session.installRequested(request);
    });
}

void copyToAgent(Session &session, const Agent &agent)
{
    if (Document &document = *session.document(); saveAnyEdits(session, document))
        emit session.installRequested(
            {.sources = {{skillLocation(document.path())}}, .agent = &agent, .options = {.adapting = Adapting::Yes}});
}

void checkForUpdate(Session &session)
{
    const Skill *const skill = session.skill();
    const std::optional<Origin> origin = Origin::load(session.history(), session.document()->path());
    if (!skill || !origin || origin->source.isEmpty()) {
        emit session.noticed({Tone::Neutral, Tr::tr("It is not known where this skill came from.") + u' '
                                                 + Tr::tr("Drop a newer version on the window to update it.")});
        return;
    }
    const Root &root = session.preview()->library->rootOf(*skill);
    emit session.installRequested({.sources = {{origin->source}},
                                   .tier = root.tier,
                                   .options = {.onlyName = origin->nameOr(skill->name())},
                                   .root = root});
}

} // namespace skillwright
