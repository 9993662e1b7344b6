#pragma once

#include "core/base/Result.h"
#include "core/base/TextEdit.h"

#include <QByteArray>
#include <QStringConverter>

namespace skillwright {

/// CRLF and a lone CR both become LF.
QString withLineFeeds(QString text);

/// For showing or comparing; empty if the file cannot be read.
QString readText(const QString &path);

/// A file's text together with the form that it has on disk, so that an edit gives back every other byte.
class TextFile
{
public:
    /// An empty file in UTF-8.
    TextFile() = default;
    explicit TextFile(QByteArray bytes);

    const QByteArray &bytes() const { return m_bytes; }

    /// Without a byte order mark, and with LF for every line end. All positions in the engine refer to this.
    const QString &text() const { return m_text; }

    /// Without a byte order mark, but with the line ends as they are on disk.
    const QString &textAsStored() const { return m_stored; }

    bool isUtf8() const { return m_encoding == QStringConverter::Utf8; }
    bool hasByteOrderMark() const { return m_hasMark; }

    /// False if some bytes are not text in this encoding. Such a file can be shown, but not edited.
    bool isIntact() const { return m_intact; }

    /// The bytes for an edited text: same encoding, same mark, and each remaining line with the end that it had.
    Result<QByteArray> encode(const QString &edited) const;
    Result<QByteArray> encodeWith(const Result<TextEdit> &edit) const;

private:
    QString withStoredLineEnds(const QString &edited) const;

    QByteArray m_bytes;
    QString m_stored;
    QString m_text;
    QStringConverter::Encoding m_encoding = QStringConverter::Utf8;
    bool m_hasMark = false;
    bool m_intact = true;
};

} // namespace skillwright
