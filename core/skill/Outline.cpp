#include "core/skill/Outline.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/skill/Header.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <md4c.h>

#include <algorithm>

namespace skillwright {
namespace {

/// Collects md4c's events. Its text pointers lead into the source wherever nothing had to be unescaped.
class OutlineReader
{
public:
    OutlineReader(const QString &text, qsizetype bodyStart)
        : m_text(text)
        , m_bodyStart(bodyStart)
        , m_bytes(QStringView(text).sliced(bodyStart).toUtf8())
    {
        breakLongParagraphs();
        m_bodySize = m_bytes.size();
        // md4c ends an open fence silently; whether this paragraph arrives as code tells.
        m_bytes += "\n\nend\n";
        m_positions = Utf8Positions(m_bytes);
    }

    Outline read()
    {
        MD_PARSER parser{};
        parser.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS;
        parser.enter_block = [](MD_BLOCKTYPE type, void *detail, void *self) {
            return from(self).enterBlock(type, detail);
        };
        parser.leave_block = [](MD_BLOCKTYPE, void *, void *self) { return from(self).leaveBlock(); };
        parser.enter_span = [](MD_SPANTYPE type, void *detail, void *self) {
            return from(self).enterSpan(type, detail);
        };
        parser.leave_span = [](MD_SPANTYPE, void *, void *) { return 0; };
        parser.text = [](MD_TEXTTYPE, const MD_CHAR *text, MD_SIZE size, void *self) {
            return from(self).addText({text, size});
        };
        md_parse(m_bytes.constData(), MD_SIZE(m_bytes.size()), &parser, this);
        return m_outline;
    }

private:
    static OutlineReader &from(void *self) { return *static_cast<OutlineReader *>(self); }

    /// For each link, md4c goes through its paragraph's lines from the first.
    void breakLongParagraphs()
    {
        constexpr int maxLines = 1000;
        const QByteArray whole = std::exchange(m_bytes, {});
        qsizetype copied = 0;
        int lines = 0;
        for (qsizetype end = whole.indexOf('\n'), last = -1; end >= 0; last = end, end = whole.indexOf('\n', end + 1)) {
            lines = end == last + 1 ? 0 : lines + 1;
            if (lines == maxLines) {
                lines = 0;
                m_bytes += QByteArrayView(whole).sliced(copied, end + 1 - copied);
                copied = end + 1;
                m_addedBreaks += m_bytes.size();
                m_bytes += '\n';
            }
        }
        m_bytes += QByteArrayView(whole).sliced(copied);
    }

    bool isInSource(QByteArrayView piece) const
    {
        return std::less_equal()(m_bytes.constData(), piece.data()) && std::less()(piece.data(), m_bytes.constEnd());
    }

    qsizetype positionOf(const char *byte)
    {
        const qsizetype offset = std::min<qsizetype>(byte - m_bytes.constData(), m_bodySize);
        const qsizetype added = std::ranges::lower_bound(std::as_const(m_addedBreaks), offset) - m_addedBreaks.cbegin();
        return m_bodyStart + m_positions.at(offset) - added;
    }

    int enterBlock(MD_BLOCKTYPE type, void *detail)
    {
        m_inHeading = type == MD_BLOCK_H;
        m_inFence = type == MD_BLOCK_CODE && static_cast<MD_BLOCK_CODE_DETAIL *>(detail)->fence_char != 0;
        m_blockStart = nullptr;
        if (m_inHeading)
            m_outline.headings +=
                Outline::Heading{int(static_cast<MD_BLOCK_H_DETAIL *>(detail)->level), {}, m_bodyStart};
        return 0;
    }

    int leaveBlock()
    {
        m_inHeading = m_inFence = false;
        return 0;
    }

    int enterSpan(MD_SPANTYPE type, void *detail)
    {
        if (type != MD_SPAN_A && type != MD_SPAN_IMG)
            return 0;
        const MD_ATTRIBUTE &attribute = type == MD_SPAN_A ? static_cast<MD_SPAN_A_DETAIL *>(detail)->href
                                                          : static_cast<MD_SPAN_IMG_DETAIL *>(detail)->src;
        const QByteArrayView target(attribute.text, attribute.size);
        if (!target.isEmpty() && isInSource(target))
            m_outline.links +=
                Outline::Link{QString::fromUtf8(target), {positionOf(target.begin()), positionOf(target.end())}};
        return 0;
    }

    int addText(QByteArrayView piece)
    {
        if (m_inHeading)
            m_outline.headings.last().title += QString::fromUtf8(piece);
        if (!isInSource(piece))
            return 0;
        if (!m_blockStart) {
            m_blockStart = piece.data();
            if (m_inHeading)
                m_outline.headings.last().position = positionOf(m_blockStart);
        }
        if (m_inFence && piece.data() - m_bytes.constData() > m_bodySize + 1)
            noteUnclosedFence();
        return 0;
    }

    void noteUnclosedFence()
    {
        static const QRegularExpression fence(uR"(^ {0,3}(`{3,}|~{3,}).*$)"_s, QRegularExpression::MultilineOption);
        const qsizetype content = positionOf(m_blockStart);
        const qsizetype from = content == m_text.size() ? content : lineAround(m_text, content).start - 1;
        QRegularExpressionMatch match;
        if (QStringView(m_text).first(std::max<qsizetype>(from, 0)).lastIndexOf(fence, &match) >= 0)
            m_outline.unclosedFence = {{match.capturedStart(), match.capturedEnd()}, match.captured(1)};
    }

    const QString &m_text;
    qsizetype m_bodyStart;
    QByteArray m_bytes;
    qsizetype m_bodySize = 0;
    QList<qsizetype> m_addedBreaks; ///< Offsets of the line feeds in m_bytes that the text does not have.
    Utf8Positions m_positions{{}};
    Outline m_outline;
    const char *m_blockStart = nullptr;
    bool m_inHeading = false;
    bool m_inFence = false;
};

} // namespace

Outline outlineOf(const QString &text, qsizetype bodyStart)
{
    return OutlineReader(text, bodyStart).read();
}

QString linkTargetFor(const QString &file)
{
    QString target;
    for (const QChar c : file)
        target +=
            QStringView(u" %()<>#?\\").contains(c) ? QString::fromLatin1(QString(c).toLatin1().toPercentEncoding()) : c;
    return target;
}

QString withLinksMoved(const QString &text, const QString &from, const QString &to)
{
    QList<TextEdit> edits;
    for (const Outline::Link &link : outlineOf(text, readHeader(text).bodyStart()).links) {
        const QString target = link.target.section(u'#', 0, 0);
        const Range range{link.range.start, link.range.start + target.size()};
        if (QDir::cleanPath(QUrl::fromPercentEncoding(target.toUtf8())) == from
            && std::ranges::count(edits, range, &TextEdit::range) == 0)
            edits += TextEdit{range, linkTargetFor(to)};
    }
    return applied(text, edits);
}

QString markdownLinkTo(const QString &file)
{
    static const QRegularExpression special(uR"([\[\]\\])"_s);
    return u'[' + fileNameOf(file).replace(special, u" "_s) + u"](" + linkTargetFor(file) + u')';
}

} // namespace skillwright
