#pragma once

#include "core/library/Library.h"
#include "ui/session/Document.h"

#include <QThreadPool>
#include <QTimer>

namespace skillwright {

/// The open documents, the latest last. One stays open for as long as it has edits, and the last few also for their
/// undo history. Every unsaved text is kept as a draft.
class Documents : public QObject
{
    Q_OBJECT

public:
    explicit Documents(const Environment &environment);
    ~Documents() override;
    Q_DISABLE_COPY_MOVE(Documents)

    Document *current() const { return m_current; }
    const QList<Document *> &all() const { return m_open; }
    Document *find(const QString &path) const;

    /// Opens the file, or finds it open, and makes it the current one.
    Document *open(const QString &path, Document::Kind kind);
    void close(Document *document);

    UnsavedFiles unsaved() const;
    void checkDisk();

    /// A file or folder has been moved from here; documents inside it follow.
    void follow(const Move &move);

    /// Opens the drafts that earlier windows left behind.
    QList<Document *> resumeDrafts(const std::function<Document::Kind(const QString &)> &kindOf);

    bool hasDamagedDrafts() const { return !m_drafts.damaged().isEmpty(); }

    /// Writes the drafts now and waits for them, as before closing.
    Result<> flushDrafts();

signals:
    /// The last moment for a view to hand in what has been typed into it.
    void aboutToLeaveCurrent();
    void currentChanged();
    void changed(skillwright::Document *document);
    void noticed(const skillwright::Notice &notice);

    /// A round of writing drafts has ended; `failure` is empty if all went well.
    void draftsWritten(const QString &failure);

private:
    QFuture<QString> writeDrafts();

    History m_history;
    QList<Document *> m_open;
    Document *m_current = nullptr;

    Drafts m_drafts;                      ///< Used only on `m_draftWriter`, once documents are open.
    QHash<QString, Draft> m_draftsOnDisk; ///< Likewise.
    QThreadPool m_draftWriter;
    QTimer m_draftDelay;
};

} // namespace skillwright
