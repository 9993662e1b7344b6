#include "ui/session/Applying.h"

#include "core/base/Paths.h"
#include "core/checks/Fixes.h"
#include "core/files/Disk.h"

namespace skillwright {

namespace {

/// Their unsaved edits go to the history of what was removed, and are returned.
QList<Draft> closeRemoved(Session &session, const Removal &removal)
{
    QList<Draft> drafts;
    for (Document *document : QList(session.documents().all())) {
        if (!isWithin(document->originalPath(), removal.path) || isTaken(document->originalPath()))
            continue;
        if (document->isModified()) {
            const Draft &draft = drafts.emplace_back(document->draft());
            const QString kept = afterMove(draft.path, {removal.path, removal.content()});
            if (!succeeded(session, session.history().keep(kept, document->bytes().valueOr(draft.text.toUtf8()),
                                                           VersionReason::Discarded)))
                continue;
        }
        session.documents().close(document);
    }
    return drafts;
}

Change undoOf(Session &session, const Receipt &receipt, const Agent *agent, const QList<Draft> &drafts)
{
    const auto then = [&session, drafts](const Result<Receipt> &undone) {
        if (!undone)
            return;
        for (const Draft &draft : drafts)
            bringBackEdits(session, draft.path, draft.text);
        emit session.noticed(
            {Tone::Neutral, std::ranges::all_of(undone->removals, &Removal::isVersion)
                                ? Tr::tr("Undone.")
                                : Tr::tr("Undone. What was there, with any changes since, is under %1.")
                                      .arg(inQuotes(Tr::tr("Removed skills and files")))});
    };
    return {.plan = [plan = receipt.undo](const Inventory &) { return plan; }, .then = then, .agent = agent};
}

void takeOutcome(Session &session, const Change &change, const Result<Receipt> &done)
{
    QList<Draft> drafts;
    if (succeeded(session, done)) {
        for (const Move &move : done->moves)
            session.documents().follow(move);
        for (const Removal &removal : done->removals)
            drafts += closeRemoved(session, removal);
    }
    if (change.then)
        change.then(done);
    session.rescan();
    if (!done)
        return;
    const QString summary = change.summary && done->changedAnything() ? change.summary(*done) : QString();
    if (!summary.isEmpty())
        emit session.noticed({done->notes.isEmpty() ? Tone::Good : Tone::Neutral,
                              (QStringList{summary} + done->notes).join(u' '),
                              {{Tr::tr("Undo"), [&session, undo = undoOf(session, *done, change.agent, drafts)] {
                                    applyChange(session, undo);
                                }}}});
    else if (!done->notes.isEmpty())
        emit session.noticed({Tone::Warning, done->notes.join(u' ')});
}

} // namespace

void applyChange(Session &session, const Change &change)
{
    Change asked = change;
    asked.agent = change.agent ? change.agent : &session.agent();
    session.expectChange();
    session.changes().run(
        ChangeQueue::Urgency::Asked,
        [plan = asked.plan, progress = asked.progress, choice = Choice{asked.agent, session.environment()},
         earlier = session.libraryOnDisk()] {
            const Inventory inventory(choice, earlier);
            return applyPlan(inventory, plan(inventory), progress.get());
        },
        [&session, asked](const Result<Receipt> &done) { takeOutcome(session, asked, done); });
}

void bringBackEdits(Session &session, const QString &path, const QString &text)
{
    Document *const document = session.open(path);
    if (!document->isModified() || succeeded(session, document->discardChanges()))
        document->setText(text);
}

} // namespace skillwright
