#include "core/skill/Outline.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/markdown/BlockReader.h"
#include "core/skill/Header.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace skillwright {
namespace {

using markdown::Block;

/// Rows of pipes that are read as a paragraph, because the row of dashes is missing or a blank line cuts them off.
bool isLooseRows(const Block &block, const Block *above, QStringView text)
{
    if (block.kind != Block::Kind::Paragraph || !block.text().startsWith(u'|') || !block.text().endsWith(u'|'))
        return false;
    return block.lines.in(text).contains(u'\n') || (above && above->kind == Block::Kind::Table);
}

void addOverfullRows(Outline &outline, const Block &table)
{
    qsizetype start = table.lines.start + table.prefix.size();
    for (const markdown::Row &row : table.rows) {
        const qsizetype end = start + row.source().size();
        if (row.cells.size() > table.columnCount())
            outline.overfullRows += Range{start + row.lead.size(), end};
        start = end + (&row == table.rows.constData() ? table.delimiter.source().size() : 0);
    }
}

QList<Outline::Link> linksAmong(const markdown::Events &events)
{
    QList<Outline::Link> links;
    for (const markdown::Event &event : events.list) {
        if (event.type == markdown::Event::Type::OpenSpan && event.range.start >= 0)
            links += Outline::Link{event.target, event.range};
    }
    return links;
}

} // namespace

QList<Outline::Link> linksIn(const QString &text, qsizetype bodyStart)
{
    static const QRegularExpression beforeTarget(uR"(\][(:])"_s);
    return text.contains(beforeTarget) ? linksAmong(markdown::eventsOf(text, {bodyStart, text.size()}))
                                       : QList<Outline::Link>();
}

Outline outlineOf(const QString &text, qsizetype bodyStart)
{
    const Range body{bodyStart, text.size()};
    const markdown::Events events = markdown::eventsOf(text, body);
    Outline outline{.links = linksAmong(events)};
    const QList<Block> blocks = markdown::readBlocks(text, body, events);
    const Block *above = nullptr;
    for (const Block &block : blocks) {
        const qsizetype start = block.lines.start + block.prefix.size();
        if (block.kind == Block::Kind::Heading)
            outline.headings += Outline::Heading{block.level, block.text(), start + block.cell().before.size()};
        else if (block.kind == Block::Kind::Table)
            addOverfullRows(outline, block);
        else if (isLooseRows(block, above, text))
            outline.looseRows += Range{start, block.lines.end};
        above = &block;
    }
    if (const Block &last = blocks.last();
        !last.fence().isEmpty() && last.cell().after.isEmpty() && last.containers.isEmpty())
        outline.unclosedFence = {lineAround(text, last.lines.start), last.fence()};
    return outline;
}

bool isMarkdownFile(const QString &path)
{
    return path.endsWith(u".md", Qt::CaseInsensitive) || path.endsWith(u".markdown", Qt::CaseInsensitive);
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
    for (const Outline::Link &link : linksIn(text, readHeader(text).bodyStart())) {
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
