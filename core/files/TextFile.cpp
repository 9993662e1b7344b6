#include "core/files/TextFile.h"

#include "core/base/Diff.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <string_view>

namespace skillwright {
namespace {

/// The end of each line but the last, as views into the text.
QList<QStringView> lineEndsOf(QStringView text)
{
    QList<QStringView> ends;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == u'\r' || text[i] == u'\n') {
            ends += text.sliced(i, text.sliced(i).startsWith(u"\r\n") ? 2 : 1);
            i += ends.last().size() - 1;
        }
    }
    return ends;
}

} // namespace

QString withLineFeeds(QString text)
{
    return text.contains(u'\r') ? text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n') : text;
}

QString readText(const QString &path)
{
    return TextFile(readFile(path).valueOr({})).text();
}

TextFile::TextFile(QByteArray bytes)
    : m_bytes(std::move(bytes))
    , m_encoding(QStringConverter::encodingForData(m_bytes).value_or(QStringConverter::Utf8))
{
    // Without Stateless, a truncated last character is dropped and no error is reported.
    QStringDecoder decoder(m_encoding, QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
    m_stored = decoder(m_bytes);
    // UTF-16 is decoded unchecked, and no regular expression matches a text that holds half a character.
    const bool hasHalves = !isUtf8() && !m_stored.isValidUtf16();
    if (hasHalves) {
        const QList<uint> points = m_stored.toUcs4();
        m_stored = QString::fromStdU32String({points.begin(), points.end()});
    }
    m_hasMark = m_stored.startsWith(QChar::ByteOrderMark);
    if (m_hasMark)
        m_stored.remove(0, 1);
    // In every encoding these two leave their byte, and searching bytes is four times as fast.
    const std::string_view raw(m_bytes.constData(), std::size_t(m_bytes.size()));
    m_text = raw.find('\r') == std::string_view::npos ? m_stored : withLineFeeds(m_stored);
    const bool hasNull = raw.find('\0') != std::string_view::npos && m_stored.contains(QChar::Null);
    m_intact = !decoder.hasError() && !hasHalves && !hasNull && (isUtf8() || m_bytes.size() % 2 == 0);
}

Result<QByteArray> TextFile::encode(const QString &edited) const
{
    if (edited == m_text)
        return m_bytes;
    if (!m_intact)
        return Error{ErrorCode::Refused,
                     Tr::tr("This file is not UTF-8 text, so changing it would damage it. Convert it first.")};
    QStringEncoder encoder(m_encoding, QStringConverter::Flag::Stateless);
    const QString text = withStoredLineEnds(edited);
    QByteArray bytes = encoder(m_hasMark ? QChar(QChar::ByteOrderMark) + text : text);
    if (encoder.hasError())
        return Error{ErrorCode::Refused, Tr::tr("The text holds half of a character, which cannot be saved.")};
    return bytes;
}

Result<QByteArray> TextFile::encodeWith(const Result<TextEdit> &edit) const
{
    return edit ? encode(applied(m_text, {*edit})) : edit.error();
}

QString TextFile::withStoredLineEnds(const QString &edited) const
{
    if (!m_stored.contains(u'\r'))
        return edited;

    const QList<QStringView> ends = lineEndsOf(m_stored);
    const QList<QStringView> oldLines = QStringView(m_text).split(u'\n');
    const QList<QStringView> newLines = QStringView(edited).split(u'\n');
    QString result;
    qsizetype next = 0;
    // A new line borrows the end of its neighbour.
    const auto appendEndingLike = [&](qsizetype oldLine) {
        result += newLines[next];
        if (++next == newLines.size())
            return;
        const QStringView end = ends[std::clamp<qsizetype>(oldLine, 0, ends.size() - 1)];
        // CR and then LF would read as a single line end.
        result += result.endsWith(u'\r') && end == u"\n" ? u"\r" : end;
    };
    qsizetype shift = 0;
    for (const Hunk &hunk : differences(oldLines, newLines)) {
        while (next < hunk.after.start)
            appendEndingLike(next + shift);
        while (next < hunk.after.end)
            appendEndingLike(std::min(next + shift, hunk.before.end - 1));
        shift = hunk.before.end - hunk.after.end;
    }
    while (next < newLines.size())
        appendEndingLike(next + shift);
    return result;
}

} // namespace skillwright
