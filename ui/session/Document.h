#pragma once

#include "core/files/Drafts.h"
#include "core/files/History.h"
#include "core/files/TextFile.h"
#include "core/markdown/Body.h"
#include "core/skill/HeaderEdit.h"
#include "ui/common/NoticeBar.h"

#include <QObject>
#include <QTextDocument>

namespace skillwright {

/// One open file: its text and undo history, and how that stands to the disk. Views keep no copy of any of it.
class Document : public QObject
{
    Q_OBJECT

public:
    enum class Kind { Skill, PlainText };

    /// Reads the file, which need not exist yet.
    Document(QString path, Kind kind, History history, QObject *parent);

    Kind kind() const { return m_kind; }
    QString title() const;
    QTextDocument *textDocument() { return &m_text; }

    /// Where saving would write. For a managed skill that has been edited, that is its copy.
    QString path() const;
    const QString &originalPath() const { return m_path; }

    /// Another program looks after the file. Edits go into a copy at that path; without one, there can be none.
    void markManaged(const QString &copyPath);
    bool isManaged() const { return m_copyPath && path() == m_path; }

    /// The file as it was when last read or saved; nothing if there is none at `path()`.
    std::optional<QByteArray> base() const;
    const TextFile &file() const { return m_file; }

    /// Why the file could not be read. The document is then empty.
    const std::optional<Error> &failure() const { return m_failure; }
    bool isEditable() const { return !m_failure && m_file.isIntact() && !(m_copyPath && m_copyPath->isEmpty()); }
    bool isModified() const;

    const QString &text() const;
    Result<QByteArray> bytes() const;

    /// One step of the undo history, made on the smallest range.
    void setText(const QString &text);

    /// Whether its text is markdown, and the blocks that it then has.
    bool isMarkdown() const;
    const markdown::Body &body() const;

    /// Like `setText`. If typing goes on, the change joins the last step, unless anything else has come between.
    void setBody(const markdown::Body &body, bool goesOnTyping);

    /// Changes one field of the header. Calls in a row for one field make one step, and leave no trace of the
    /// values in between, until `endTyping`.
    Result<> typeInField(const FieldKeys &keys, const HeaderValue &value, Spelling spelling);
    void endTyping() { m_typing.reset(); }

    /// What another program wrote while this was being edited.
    const std::optional<QByteArray> &theirs() const { return m_theirs; }

    /// Whether the file was there, and has been deleted or moved away by someone else.
    bool isGone() const { return !m_isOnDisk && !m_file.bytes().isEmpty(); }

    /// Follows the disk quietly if nothing was edited here, or only other lines; otherwise notes the conflict.
    void checkDisk();
    void keepMine();
    Result<> takeTheirs();

    /// Goes back to the file on disk. The edits stay in its history.
    Result<> discardChanges();

    /// The file is now at `path` and holds `bytes`. What has been typed since they were taken stays unsaved.
    void markSaved(const QString &path, const QByteArray &bytes);
    void movedTo(const QString &path);

    Draft draft() const { return {path(), base(), text()}; }
    void resume(const Draft &draft);

signals:
    /// The text, the path or the standing on disk has changed.
    void changed();
    void noticed(const skillwright::Notice &notice);

private:
    struct Typing
    {
        Field field;
        QString textBefore;
        bool hasUndoStep;
    };

    void takeOutsideChange(const QByteArray &disk);
    void keepVersion(const QByteArray &bytes, VersionReason reason);
    void adopt(const QByteArray &bytes);
    void replaceText(const QString &text, bool joinsPreviousStep);
    QString withStandIns(QString text);

    QString m_path;
    std::optional<QString> m_copyPath;
    Kind m_kind;
    History m_history;
    TextFile m_file;
    bool m_isOnDisk = false;
    std::optional<Error> m_failure;
    std::optional<QByteArray> m_theirs;

    QTextDocument m_text;
    mutable std::optional<QString> m_cachedText;
    QHash<QChar, QChar> m_standIns; ///< For characters that a QTextDocument would turn into line breaks.
    std::optional<Typing> m_typing;
    mutable std::optional<markdown::Body> m_body; ///< May lag behind the text.
    bool m_endsWithBodyEdit = false;
};

} // namespace skillwright
