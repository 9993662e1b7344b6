#include "ui/session/Document.h"

#include "core/base/Diff.h"
#include "core/base/Merge.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/changes/SkillMerge.h"
#include "core/files/Disk.h"
#include "core/skill/Outline.h"
#include "core/skill/SkillText.h"

#include <QPlainTextDocumentLayout>
#include <QSignalBlocker>
#include <QTextCursor>

namespace skillwright {

Document::Document(QString path, Kind kind, History history, QObject *parent)
    : QObject(parent)
    , m_path(std::move(path))
    , m_kind(kind)
    , m_history(std::move(history))
{
    // Without a layout, a document does not report its changes.
    m_text.setDocumentLayout(new QPlainTextDocumentLayout(&m_text));
    m_text.setDocumentMargin(12);
    // Unlike `contentsChanged`, this stays silent when only the highlighting changes.
    connect(&m_text, &QTextDocument::contentsChange, this, [this] {
        m_cachedText.reset();
        m_typing.reset();
        m_endsWithBodyEdit = false;
        // The document is in the middle of its edit here; views may act only once it is done.
        connect(&m_text, &QTextDocument::contentsChanged, this, &Document::changed, Qt::SingleShotConnection);
    });
    m_text.setUndoRedoEnabled(false);
    checkDisk();
    m_text.setUndoRedoEnabled(true);
}

QString Document::title() const
{
    return m_kind == Kind::Skill ? nameFromPath(path()) : fileNameOf(path());
}

QString Document::path() const
{
    return m_copyPath && !m_copyPath->isEmpty() && isModified() ? *m_copyPath : m_path;
}

void Document::markManaged(const QString &copyPath)
{
    if (std::exchange(m_copyPath, copyPath) != copyPath)
        emit changed();
}

std::optional<QByteArray> Document::base() const
{
    return m_isOnDisk && path() == m_path ? std::optional(m_file.bytes()) : std::nullopt;
}

bool Document::isModified() const
{
    return text() != m_file.text() || (isGone() && m_text.availableUndoSteps() > 0);
}

const QString &Document::text() const
{
    if (!m_cachedText) {
        // `toPlainText` would turn non-breaking spaces into ordinary ones.
        m_cachedText = m_text.toRawText().replace(QChar::ParagraphSeparator, u'\n');
        for (const auto &[real, standIn] : m_standIns.asKeyValueRange())
            m_cachedText->replace(standIn, real);
    }
    return *m_cachedText;
}

Result<QByteArray> Document::bytes() const
{
    return m_failure ? *m_failure : m_file.encode(text());
}

void Document::setText(const QString &text)
{
    replaceText(text, false);
}

bool Document::isMarkdown() const
{
    return m_kind == Kind::Skill || isMarkdownFile(m_path);
}

const markdown::Body &Document::body() const
{
    using Header = markdown::Body::Header;
    m_body = m_body ? m_body->withText(text())
                    : markdown::Body(text(), m_kind == Kind::Skill ? Header::Hidden : Header::Shown);
    return *m_body;
}

void Document::setBody(const markdown::Body &body, bool goesOnTyping)
{
    m_body = body;
    replaceText(body.text(), goesOnTyping && m_endsWithBodyEdit);
    m_endsWithBodyEdit = true;
}

Result<> Document::typeInField(const FieldKeys &keys, const HeaderValue &value, Spelling spelling)
{
    Typing typing = m_typing && m_typing->field == keys.field ? *m_typing : Typing{keys.field, text(), false};
    const Result<TextEdit> edit = editField(typing.textBefore, keys, value, spelling);
    if (!edit)
        return edit.error();
    if (const QString edited = applied(typing.textBefore, {*edit}); edited != text())
        replaceText(edited, std::exchange(typing.hasUndoStep, true));
    m_typing = typing;
    return Done{};
}

void Document::checkDisk()
{
    const Result<QByteArray> disk = readFile(m_path);
    const auto standing = [this] { return std::tuple(m_isOnDisk, m_failure, m_theirs, m_file.bytes()); };
    const auto before = standing();
    if (!disk && disk.error().code == ErrorCode::NotFound) {
        if (m_isOnDisk)
            keepVersion(m_file.bytes(), VersionReason::ChangedElsewhere);
        m_isOnDisk = false;
        m_theirs.reset();
        m_failure.reset();
    } else if (!disk) {
        if (!isModified())
            m_failure = disk.error();
    } else if (*disk == m_file.bytes()) {
        m_isOnDisk = true;
        m_theirs.reset();
        m_failure.reset();
    } else if (m_theirs != *disk || !isModified()) {
        takeOutsideChange(*disk);
    }
    if (standing() != before)
        emit changed();
}

void Document::takeOutsideChange(const QByteArray &disk)
{
    if (m_isOnDisk && !m_theirs)
        keepVersion(m_file.bytes(), VersionReason::ChangedElsewhere);
    if (m_history.lastSeen(m_path) == m_file.bytes())
        m_history.markSeen(m_path, disk);
    const TextFile theirs(disk);
    if (!isModified() || theirs.text() == text()) {
        adopt(disk);
        return;
    }
    // Lines added to a text that has since been rewritten from scratch are no edit of the new one.
    const TextMerge merge =
        m_isOnDisk && theirs.isIntact() && areAlike(m_file.text(), theirs.text())
            ? mergeLines(m_file.text(), text(), theirs.text(), soundnessCheckFor(m_path, text(), theirs.text()))
            : TextMerge{{}, false};
    if (merge.isWhole) {
        m_file = theirs;
        m_theirs.reset();
        setText(merge.text);
        emit noticed(
            {Tone::Neutral,
             Tr::tr("%1 was changed elsewhere too, in other lines. Both changes are here.").arg(inQuotes(title()))});
        return;
    }
    // Kept at once, since the other program may write again before the user has chosen.
    keepVersion(disk, VersionReason::WrittenElsewhere);
    m_theirs = disk;
}

void Document::keepVersion(const QByteArray &bytes, VersionReason reason)
{
    if (const Result<> kept = m_copyPath ? Done{} : m_history.keep(m_path, bytes, reason); !kept)
        emit noticed({Tone::Warning, kept.error().message});
}

void Document::keepMine()
{
    if (!m_theirs)
        return;
    m_file = TextFile(*std::exchange(m_theirs, std::nullopt));
    m_isOnDisk = true;
    emit changed();
}

Result<> Document::takeTheirs()
{
    if (Result<> discarded = discardChanges(); !discarded)
        return discarded;
    checkDisk();
    return Done{};
}

Result<> Document::discardChanges()
{
    if (Result<> kept = m_history.keep(path(), bytes().valueOr(text().toUtf8()), VersionReason::Discarded); !kept)
        return kept;
    if (isGone())
        m_file = {};
    setText(m_file.text());
    return Done{};
}

void Document::markSaved(const QString &path, const QByteArray &bytes)
{
    m_path = path;
    m_copyPath.reset();
    m_file = TextFile(bytes);
    m_isOnDisk = true;
    m_theirs.reset();
    m_failure.reset();
    endTyping();
    // Typing after a save must not merge with the step before it, or undo would skip the saved text.
    m_endsWithBodyEdit = false;
    m_text.setModified(false);
    emit changed();
}

void Document::movedTo(const QString &path)
{
    m_path = path;
    emit changed();
}

void Document::resume(const Draft &draft)
{
    const QSignalBlocker blocker(this);
    m_file = TextFile(draft.base.value_or(QByteArray()));
    m_isOnDisk = draft.base.has_value();
    m_failure.reset();
    setText(draft.text);
    checkDisk();
}

void Document::adopt(const QByteArray &bytes)
{
    m_file = TextFile(bytes);
    m_isOnDisk = true;
    m_theirs.reset();
    m_failure.reset();
    setText(m_file.text());
}

void Document::replaceText(const QString &text, bool joinsPreviousStep)
{
    const TextEdit edit = TextEdit::between(this->text(), text);
    if (edit.changesNothing())
        return;
    QTextCursor cursor(&m_text);
    cursor.setPosition(int(edit.range.start));
    cursor.setPosition(int(edit.range.end), QTextCursor::KeepAnchor);
    joinsPreviousStep ? cursor.joinPreviousEditBlock() : cursor.beginEditBlock();
    cursor.insertText(withStandIns(edit.replacement));
    cursor.endEditBlock();
}

QString Document::withStandIns(QString text)
{
    for (const QChar reserved : {QChar(0x2029), QChar(0xFDD0), QChar(0xFDD1)}) {
        if (!text.contains(reserved))
            continue;
        // Any character for private use will do that is not in use here.
        for (char16_t candidate = 0xF8FF; !m_standIns.contains(reserved); --candidate) {
            if (!text.contains(candidate) && !this->text().contains(candidate)
                && !m_standIns.values().contains(candidate))
                m_standIns.insert(reserved, candidate);
        }
        text.replace(reserved, m_standIns[reserved]);
    }
    return text;
}

} // namespace skillwright
