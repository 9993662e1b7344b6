#include "ui/session/FileActions.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/skill/Names.h"

#include <QPointer>

#include <ranges>

namespace skillwright {
namespace {

Result<SavedSkill> writeDocument(const Session &session, const Document &document, const QByteArray &bytes)
{
    if (document.kind() == Document::Kind::Skill)
        return saveSkill(session.setup(), document.path(), bytes, document.base());
    const Result<> saved = session.history().save(document.path(), bytes, document.base(), VersionReason::Saved);
    return saved ? Result<SavedSkill>({document.path()}) : saved.error();
}

/// An Undo may be taken long after, and what has been typed since then goes to the history.
void bringBackEdits(Session &session, const QString &path, const QString &text)
{
    Document *const document = session.open(path);
    if (!document->isModified() || succeeded(session, document->discardChanges()))
        document->setText(text);
}

void undoRepair(Session &session, const CommittedRepair &done, const QByteArray &before, const QByteArray &after)
{
    QString path = done.path;
    for (const Move &move : done.moves | std::views::reverse) {
        if (!succeeded(session, session.history().move(move.to, move.from)))
            return;
        session.documents().follow({move.to, move.from});
        path = afterMove(path, {move.to, move.from});
    }
    succeeded(session, session.history().save(path, before, after, VersionReason::Restored));
    session.rescan();
}

} // namespace

bool startSkill(Session &session, const NewSkill &skill)
{
    const Result<Root> root = session.setup().writableRoot();
    Result<QString> text = textOfNewSkill(session.agent(), skill);
    if (!succeeded(session, root) || !succeeded(session, text))
        return false;
    const QString name = session.freeName(*root, nameFromTitle(skill.title));
    if (const Result<TextEdit> edit = editField(*text, keysOf(Field::Name), name, session.agent().spelling))
        *text = applied(*text, {*edit});
    Document *const document = session.open(pathForSkill(*root, name));
    document->setText(*text);
    document->textDocument()->clearUndoRedoStacks();
    return true;
}

void duplicateDocument(Session &session, const Document &document)
{
    const Result<Root> root = session.setup().writableRoot();
    const Result<QByteArray> bytes = document.bytes();
    if (!succeeded(session, root) || !succeeded(session, bytes))
        return;
    session.inBackground(
        [setup = session.sharedSetup(), path = document.originalPath(), bytes,
         name = session.freeName(*root, nameFromTitle(document.title().left(LongestName - 8) + u"-copy"))] {
            return duplicateSkill(*setup, path, *bytes, name);
        },
        [&session](const Result<QString> &copy) {
            if (succeeded(session, copy))
                session.open(*copy);
            session.rescan();
        });
}

bool saveDocument(Session &session, Document &document)
{
    document.checkDisk();
    if (document.theirs())
        return false; // Its bar asks which version to keep.
    if (!document.isModified() && !document.isGone())
        return true;
    const Result<QByteArray> bytes = document.bytes();
    const Result<SavedSkill> saved = bytes ? writeDocument(session, document, *bytes) : bytes.error();
    if (!saved) {
        document.checkDisk();
        if (!document.theirs())
            emit session.noticed({Tone::Error, Tr::tr("%1 Your changes are still here.").arg(saved.error().message)});
        return false;
    }
    const Move move{skillLocation(document.path()), skillLocation(saved->path)};
    document.markSaved(saved->path, *bytes);
    session.documents().follow(move);
    emit session.saved();
    if (!saved->note.isEmpty())
        emit session.noticed({Tone::Warning, saved->note});
    session.rescan();
    return true;
}

bool saveAnyEdits(Session &session, Document &document)
{
    return !document.isModified() || saveDocument(session, document);
}

bool provideFolder(Session &session, Document &document)
{
    if (isBuiltIn(document.path()) || !ownsItsFolder(document.path())) {
        emit session.noticed(
            {Tone::Warning,
             isBuiltIn(document.path())
                 ? Tr::tr(
                       "A built-in skill cannot take files or tests. Change its text first, which makes your own copy.")
                 : Tr::tr("This skill is a single file with no folder, so it cannot take other files or tests.")});
        return false;
    }
    // A new skill, or a copy of a built-in one, gets its folder by being saved.
    return document.base() || saveDocument(session, document);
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
    const std::optional<QByteArray> before = document.base();
    const Result<CommittedRepair> done = commitRepair(session.history(), document.path(), repair, before);
    if (!succeeded(session, done)) {
        document.checkDisk();
        return;
    }
    for (const Move &move : done->moves)
        session.documents().follow(move);
    document.markSaved(done->path, repair.bytes);
    session.rescan();
    emit session.noticed({Tone::Good,
                          Tr::tr("Fixed and saved."),
                          {{Tr::tr("Undo"), [&session, done = *done, before = before.value_or(repair.bytes),
                                             after = repair.bytes] { undoRepair(session, done, before, after); }}}});
}

void removePath(Session &session, const QString &path)
{
    // An attachment may be called skill.txt too.
    const bool isOpenSkill = session.document() && session.document()->path() == path && ownsItsFolder(path);
    const bool isSkill = isOpenSkill || (session.libraryOnDisk() && session.libraryOnDisk()->at(path));
    const Result<Removal> removal =
        isSkill ? removeSkill(session.setup(), path) : session.history().remove(path, fileNameOf(path));
    if (!succeeded(session, removal))
        return;
    QList<Draft> drafts;
    for (Document *document : QList(session.documents().all())) {
        if (!isWithin(document->originalPath(), removal->path))
            continue;
        if (document->isModified()) {
            drafts += document->draft();
            if (!succeeded(session, document->discardChanges()))
                continue;
        }
        session.documents().close(document);
    }
    session.rescan();
    emit session.noticed({Tone::Neutral,
                          Tr::tr("Removed %1.").arg(inQuotes(removal->name)),
                          {{Tr::tr("Undo"), [&session, removal = *removal, drafts] {
                                putBack(session, removal);
                                for (const Draft &draft : drafts)
                                    bringBackEdits(session, draft.path, draft.text);
                            }}}});
}

void putBack(Session &session, const Removal &removal)
{
    if (!succeeded(session, session.history().putBack(removal)))
        return;
    if (const QString skillFile = removal.path + u"/SKILL.md"; isTaken(skillFile))
        session.open(skillFile);
    session.rescan();
}

} // namespace skillwright
