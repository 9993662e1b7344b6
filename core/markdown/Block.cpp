#include "core/markdown/Block.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <atomic>

namespace skillwright::markdown {
namespace {

QString prefixOf(const Container &container, bool showsMark)
{
    return showsMark || !container.isItem()
               ? QString(container.indent, u' ') + container.mark + QString(container.gap, u' ')
               : QString(container.width(), u' ');
}

bool rowsLookAlike(const Row &left, const Row &right)
{
    for (qsizetype i = 0; i < std::max(left.cells.size(), right.cells.size()); ++i) {
        if (!left.cells.value(i).content.looksLike(right.cells.value(i).content))
            return false;
    }
    return true;
}

/// A blank line does not say whether it is still inside a list item.
QList<Container> certainContainersOf(const Block &block)
{
    QList<Container> containers = block.containers;
    while (block.isEmptyParagraph() && !containers.isEmpty() && containers.constLast().isItem()
           && !containers.constLast().opens)
        containers.removeLast();
    return containers;
}

} // namespace

quint64 Container::newId()
{
    static std::atomic<quint64> last;
    return ++last;
}

QString Row::source() const
{
    QString written = lead;
    for (const Cell &cell : cells)
        written += cell.source();
    return written + tail;
}

qsizetype Block::itemDepth() const
{
    return std::find_if(containers.rbegin(), containers.rend(), std::mem_fn(&Container::isItem)).base()
           - containers.begin() - 1;
}

QString Block::fence() const
{
    const QString &opener = cell().before;
    if (kind != Kind::Code || opener.isEmpty())
        return {};
    return opener.first(std::ranges::find_if(opener, [&](QChar c) { return c != opener[0]; }) - opener.begin());
}

QString Block::info() const
{
    return kind == Kind::Code ? cell().before.section(u'\n', 0, 0).sliced(fence().size()).trimmed() : QString();
}

QString Block::source() const
{
    QString written = rows[0].source() + delimiter.source();
    for (qsizetype row = 1; row < rows.size(); ++row)
        written += rows[row].source();
    return written;
}

qsizetype Block::sourceOffsetOf(qsizetype row, qsizetype column) const
{
    qsizetype offset = row > 0 ? delimiter.source().size() : 0;
    for (qsizetype above = 0; above < row; ++above)
        offset += rows[above].source().size();
    for (qsizetype left = 0; left < column; ++left)
        offset += cell(row, left).source().size();
    return offset + rows[row].lead.size() + cell(row, column).before.size();
}

QString Block::properPrefix() const
{
    QString written;
    for (const Container &container : containers) {
        written += prefixOf(container, container.opens);
        if (container.opens && container.task != Container::Task::None)
            written += container.task == Container::Task::Done ? u"[x] " : u"[ ] ";
    }
    return written + QString(margin, u' ');
}

QString Block::properContinuation() const
{
    QString written;
    for (const Container &container : containers)
        written += prefixOf(container, false);
    return written + QString(margin, u' ');
}

bool Block::looksLike(const Block &other) const
{
    // A tag alone on its line is a block of HTML, and is shown with the same letters.
    const auto plainKind = [](const Block &block) {
        return block.kind == Kind::Literal && block.text().startsWith(u'<') ? Kind::Paragraph : block.kind;
    };
    const auto look = [](const Container &container) {
        return std::tuple(container.kind, container.opens, container.opens ? container.task : Container::Task::None);
    };
    return plainKind(*this) == plainKind(other) && level == other.level && columnCount() == other.columnCount()
           && std::ranges::equal(certainContainersOf(*this), certainContainersOf(other), {}, look, look)
           && (rows.constData() == other.rows.constData() || std::ranges::equal(rows, other.rows, rowsLookAlike));
}

} // namespace skillwright::markdown
