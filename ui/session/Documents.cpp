#include "ui/session/Documents.h"

#include "core/base/Strings.h"
#include "core/checks/Fixes.h"

#include <QtConcurrentRun>

#include <algorithm>
#include <chrono>

namespace skillwright {

Documents::Documents(const Environment &environment)
    : m_history(environment)
    , m_drafts(environment)
{
    m_draftWriter.setMaxThreadCount(1);
    m_draftDelay.setSingleShot(true);
    m_draftDelay.setInterval(std::chrono::milliseconds(400));
    connect(&m_draftDelay, &QTimer::timeout, this,
            [this] { writeDrafts().then(this, [this](const QString &failure) { emit draftsWritten(failure); }); });
    // Not restarted by further keys, so that long typing is kept as it goes.
    connect(this, &Documents::changed, this, [this] {
        if (!m_draftDelay.isActive())
            m_draftDelay.start();
    });
}

Documents::~Documents()
{
    writeDrafts().waitForFinished();
}

Document *Documents::find(const QString &path) const
{
    const auto found = std::ranges::find_if(
        m_open, [&](const Document *document) { return document->path() == path || document->originalPath() == path; });
    return found == m_open.end() ? nullptr : *found;
}

Document *Documents::open(const QString &path, Document::Kind kind)
{
    emit aboutToLeaveCurrent();
    Document *document = find(path);
    if (document) {
        m_open.move(m_open.indexOf(document), m_open.size() - 1);
        document->checkDisk();
    } else {
        document = new Document(path, kind, m_history, this);
        connect(document, &Document::changed, this, [this, document] { emit changed(document); });
        connect(document, &Document::noticed, this, &Documents::noticed);
        m_open += document;
    }
    Document *const previous = std::exchange(m_current, document);
    if (previous == document)
        return document;
    emit currentChanged();
    if (previous && !previous->isModified() && !previous->textDocument()->isUndoAvailable()
        && !previous->textDocument()->isRedoAvailable())
        close(previous);

    // The undo history of a saved file is a convenience, and must not pile up over a day's work.
    constexpr qsizetype maxSavedKept = 10;
    QList<Document *> saved = m_open;
    saved.removeIf([](const Document *open) { return open->isModified(); });
    for (qsizetype oldest = 0; oldest < saved.size() - maxSavedKept; ++oldest)
        close(saved[oldest]);
    return document;
}

void Documents::close(Document *document)
{
    m_open.removeOne(document);
    if (m_current == document) {
        m_current = nullptr;
        emit currentChanged();
    }
    document->deleteLater();
    if (document->isModified())
        emit changed(document);
}

UnsavedFiles Documents::unsaved() const
{
    UnsavedFiles files;
    for (const Document *document : m_open) {
        if (document->isModified())
            files.insert(document->path(), document->bytes().valueOr(document->text().toUtf8()));
    }
    return files;
}

void Documents::checkDisk()
{
    // The others are checked when they are opened again.
    for (Document *document : QList(m_open)) {
        if (document == m_current || document->isModified())
            document->checkDisk();
    }
}

void Documents::follow(const Move &move)
{
    for (Document *document : QList(m_open)) {
        if (const QString path = afterMove(document->originalPath(), move); path != document->originalPath())
            document->movedTo(path);
    }
}

QList<Document *> Documents::resumeDrafts(const std::function<Document::Kind(const QString &)> &kindOf)
{
    QList<Document *> resumed;
    for (const Draft &draft : m_drafts.adoptAbandoned()) {
        m_draftsOnDisk.insert(draft.path, draft);
        Document *const document = open(draft.path, kindOf(draft.path));
        document->resume(draft);
        if (document->isModified())
            resumed += document;
        emit document->changed();
    }
    if (!m_drafts.damaged().isEmpty())
        emit noticed(
            {Tone::Warning,
             Tr::tr(
                 "Some unsaved text could not be brought back, because its file is damaged. What is left of it is in %1.")
                 .arg(allOf(m_drafts.damaged()))});
    return resumed;
}

Result<> Documents::flushDrafts()
{
    const QString failure = writeDrafts().result();
    return failure.isEmpty() ? Result<>(Done{}) : Error{ErrorCode::Disk, failure};
}

QFuture<QString> Documents::writeDrafts()
{
    QHash<QString, Draft> wanted;
    for (const Document *document : std::as_const(m_open)) {
        if (document->isModified())
            wanted.insert(document->path(), document->draft());
    }
    return QtConcurrent::run(&m_draftWriter, [this, wanted] {
        QString failure;
        for (const Draft &draft : wanted) {
            if (m_draftsOnDisk.value(draft.path) == draft)
                continue;
            if (const Result<> kept = m_drafts.keep(draft))
                m_draftsOnDisk.insert(draft.path, draft);
            else
                failure = kept.error().message;
        }
        for (const QString &path : m_draftsOnDisk.keys()) {
            if (!wanted.contains(path)) {
                m_drafts.forget(path);
                m_draftsOnDisk.remove(path);
            }
        }
        return failure;
    });
}

} // namespace skillwright
