#include "ui/session/LibraryActions.h"

#include "core/changes/Updates.h"
#include "ui/session/FileActions.h"

#include <ranges>

namespace skillwright {

void switchSkills(Session &session, const QStringList &paths, Switch position)
{
    applyChange(
        session,
        {.plan = [=](const Inventory &inventory) { return planSwitch(inventory, paths, position); },
         .summary = [=](const Receipt &done) { return switchedSentence(done.skills.size(), position == Switch::On); }});
}

void moveSkills(Session &session, const QStringList &paths, const QString &tier)
{
    const Result<Root> root = session.setup().writableRoot(tier);
    const std::shared_ptr<const Library> library = session.libraryOnDisk();
    if (!succeeded(session, root) || !library)
        return;
    // What another program looks after stays where it is, and is copied.
    QList<Source> managed;
    QStringList own;
    for (const QString &path : paths) {
        if (const Skill *const skill = library->at(path); skill && library->rootOf(*skill).isManaged())
            managed += Source{skillLocation(path)};
        else
            own += path;
    }
    if (!managed.isEmpty())
        emit session.installRequested({managed, tier});
    applyChange(
        session,
        {.plan = [own, root](const Inventory &inventory) { return planMove(inventory, own, *root); },
         .summary =
             [root](const Receipt &done) {
                 return Tr::tr("Moved %n skill(s) to %1.", nullptr, int(done.skills.size())).arg(inQuotes(root->title));
             }});
}

void removeSkills(Session &session, const QStringList &paths)
{
    applyChange(session, {.plan = [paths](const Inventory &inventory) { return planRemove(inventory, paths); },
                          .summary =
                              [count = paths.size()](const Receipt &done) {
                                  return count == 1 ? Tr::tr("Removed %1.").arg(inQuotes(done.removals.last().name))
                                                    : Tr::tr("Removed %n skill(s).", nullptr, int(count));
                              }});
}

void updateEverywhere(Session &session, const Agent &from, const QString &skillPath,
                      const QHash<QString, Resolution> &resolutions)
{
    const auto agents = std::make_shared<QStringList>();
    const auto plan = [=](const Inventory &inventory) -> Result<Plan> {
        const Result<Family> family = Family::of(inventory, skillPath);
        const Result<SyncPlan> sync = family ? planSync(inventory, *family, resolutions) : family.error();
        if (!sync)
            return sync.error();
        for (const Copy &copy : family->copies) {
            if (sync->updated.contains(copy.path) && !agents->contains(copy.agent().title))
                *agents += copy.agent().title;
        }
        return sync->plan;
    };
    const auto summary = [agents](const Receipt &) {
        return agents->isEmpty() ? Tr::tr("Your choice was noted. No file had to change.")
                                 : Tr::tr("Updated in %1.").arg(allOf(*agents));
    };
    applyChange(session, {.plan = plan, .summary = summary, .agent = &from});
}

void saveAndUpdateEverywhere(Session &session)
{
    Document &document = *session.document();
    saveDocument(session, document, [&session, &document, agent = &session.agent()] {
        updateEverywhere(session, *agent, session.skillFileOf(document));
    });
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

void checkForUpdate(Session &session)
{
    Document &document = *session.document();
    const auto take = [&session](const Result<InstallRequest> &request) {
        if (request)
            emit session.installRequested(*request);
        else
            emit session.noticed({Tone::Neutral, request.error().message + u' '
                                                     + Tr::tr("Drop a newer version on the window to update it.")});
    };
    session.changes().run(
        ChangeQueue::Urgency::Housekeeping,
        [choice = Choice{&session.agent(), session.environment()}, earlier = session.libraryOnDisk(),
         path = document.path()] { return updateRequest(Inventory(choice, earlier), path); },
        take);
}

} // namespace skillwright
