#include "ui/session/FileActions.h"

#include "core/base/Paths.h"
#include "core/changes/Restore.h"

namespace skillwright {

namespace {

QString afterMoves(QString path, const Receipt &receipt)
{
    for (const Move &move : receipt.moves)
        path = afterMove(path, move);
    return path;
}

void saveNow(Session &session, Document &document, const std::function<void()> &then)
{
    QList<EditedFile> files;
    QList<QPointer<Document>> documents;
    for (Document *each : session.documentsOfSkill(document)) {
        each->checkDisk();
        if (each->theirs()) {
            session.open(each->originalPath()); // Its bar asks which version to keep.
            return;
        }
        if (!each->isModified() && !(each == &document && each->isGone()))
            continue;
        const Result<QByteArray> bytes = each->bytes();
        if (!succeeded(session, bytes))
            return;
        files += EditedFile{each->path(), *bytes, each->base(), each->kind() == Document::Kind::Skill,
                            each->path() == each->originalPath() ? QString() : each->originalPath()};
        documents += each;
    }
    if (files.isEmpty()) {
        if (then)
            then();
        return;
    }

    const auto takeResult = [=, &session, asker = QPointer(&document)](const Result<Receipt> &done) {
        for (qsizetype i = 0; i < files.size(); ++i) {
            if (documents[i] && done)
                documents[i]->markSaved(afterMoves(files[i].path, *done), files[i].bytes);
        }
        if (!done) {
            emit session.noticed({Tone::Error, Tr::tr("%1 Your changes are still here.").arg(done.error().message)});
            return;
        }
        emit session.saved();
        if (then && asker)
            then();
    };
    applyChange(session, {.plan = [files](const Inventory &inventory) { return planSave(inventory, files); },
                          .then = takeResult});
}

void openFirstSkill(Session &session, const Result<Receipt> &done)
{
    if (done && ownsItsFolder(done->skills.first()))
        session.open(done->skills.first());
}

} // namespace

void duplicateDocument(Session &session, const Document &document)
{
    const Result<QByteArray> bytes = document.bytes();
    if (succeeded(session, bytes))
        applyChange(session,
                    {.plan = [path = document.originalPath(),
                              bytes](const Inventory &inventory) { return planDuplicate(inventory, path, *bytes); },
                     .then = std::bind_front(openFirstSkill, std::ref(session))});
}

void saveDocument(Session &session, Document &document, const std::function<void()> &then)
{
    session.changes().afterChanges(&document, [&session, &document, then] { saveNow(session, document, then); });
}

void saveSkills(Session &session, const QStringList &paths, Document &current, const std::function<void()> &then)
{
    const QList<Document *> &open = session.documents().all();
    const auto edited = std::ranges::find_if(open, [&](const Document *document) {
        return document->isModified() && paths.contains(session.skillFileOf(*document));
    });
    if (edited == open.end())
        then();
    else
        saveDocument(session, **edited, [=, &session, guard = QPointer(&current)] {
            if (guard && session.document() == guard)
                saveSkills(session, paths, *guard, then);
        });
}

void provideFolder(Session &session, Document &document, const std::function<void()> &then)
{
    if (document.isManaged())
        emit session.noticed(
            {Tone::Warning,
             Tr::tr(
                 "This skill is not yours to change, so it cannot take files or tests. Change its text first, which makes your own copy.")});
    else if (!ownsItsFolder(document.path()))
        emit session.noticed(
            {Tone::Warning,
             Tr::tr("This skill is a single file with no folder, so it cannot take other files or tests.")});
    else if (document.base())
        session.changes().afterChanges(&document, then);
    else
        saveDocument(session, document, then);
}

void keepMine(Session &session, Document &document)
{
    document.keepMine();
    saveDocument(session, document);
}

void discardChanges(Session &session, Document &document)
{
    const Draft draft = document.draft();
    const QString originalPath = document.originalPath();
    if (!succeeded(session, document.takeTheirs()))
        return;
    if (!document.base() && document.kind() == Document::Kind::Skill)
        session.documents().close(&document);
    emit session.noticed(
        {Tone::Neutral, Tr::tr("Your changes were discarded."), {{Tr::tr("Undo"), [&session, draft, originalPath] {
                                                                      bringBackEdits(session, originalPath, draft.text);
                                                                  }}}});
}

void applyRepair(Session &session, Document &document, const Repair &repair)
{
    const TextFile repaired(repair.bytes);
    const auto formOf = [](const TextFile &file) {
        return std::tuple(file.isUtf8(), file.hasByteOrderMark(), file.isIntact());
    };
    if (repair.moves.isEmpty() && formOf(repaired) == formOf(document.file())) {
        document.setText(repaired.text());
        return;
    }
    const auto markSaved = [repair, open = QPointer(&document), text = document.text()](const Result<Receipt> &done) {
        if (!done || !open)
            return;
        // Whatever was typed meanwhile stays, as an edit.
        const bool isUntouched = open->text() == text;
        open->markSaved(done->skills.first(), repair.bytes);
        if (isUntouched)
            open->setText(open->file().text());
    };
    applyChange(session, {.plan = [repair, path = document.path(), base = document.base()](
                                      const Inventory &inventory) { return planRepair(inventory, path, repair, base); },
                          .summary = [](const Receipt &) { return Tr::tr("Fixed and saved."); },
                          .then = markSaved});
}

void removeFile(Session &session, const QString &path)
{
    applyChange(session,
                {.plan = [path](const Inventory &) { return Plan{{step::Remove{path, fileNameOf(path)}}}; },
                 .summary = [path](const Receipt &) { return Tr::tr("Removed %1.").arg(inQuotes(fileNameOf(path))); }});
}

void putBack(Session &session, const Removal &removal)
{
    applyChange(session,
                {.plan = [removal](const Inventory &inventory) { return planPutBack(inventory, removal); },
                 .summary = [removal](const Receipt &) { return Tr::tr("Put back %1.").arg(inQuotes(removal.name)); },
                 .then = std::bind_front(openFirstSkill, std::ref(session))});
}

} // namespace skillwright
