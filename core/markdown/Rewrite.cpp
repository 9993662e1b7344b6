#include "core/markdown/Rewrite.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace skillwright::markdown {
namespace {

qsizetype sharedDepth(const Block &left, const Block &right)
{
    return std::ranges::mismatch(left.containers, right.containers, {}, &Container::id, &Container::id).in1
           - left.containers.begin();
}

/// A container's mark stands before whichever block is now its first.
void placeMarks(QList<Block> &blocks)
{
    for (qsizetype i = 0; i < blocks.size(); ++i) {
        const qsizetype shared = i > 0 ? sharedDepth(blocks.at(i - 1), blocks.at(i)) : 0;
        for (qsizetype depth = 0; depth < blocks.at(i).containers.size(); ++depth) {
            if (blocks.at(i).containers.at(depth).opens != (depth >= shared))
                blocks[i].containers[depth].opens = depth >= shared;
        }
    }
}

/// The block's source, with its further lines moved into the containers that it now has.
QString movedSourceOf(const Block &block)
{
    const QString proper = block.properContinuation();
    if (proper == block.continuation)
        return block.source();
    QStringList lines = block.source().split(u'\n');
    for (qsizetype i = 1; i < lines.size(); ++i) {
        qsizetype length = 0;
        for (const QChar c : block.continuation)
            length += length < lines[i].size() && lines[i][length] == c ? 1 : 0;
        const QString rest = block.isProse() ? trimmedAtStart(lines[i].sliced(length)) : lines[i].sliced(length);
        lines[i] = rest.isEmpty() ? trimmedAtEnd(proper) : proper + rest;
    }
    return lines.join(u'\n');
}

QString blankLineBetween(const Block &above, const Block &below)
{
    Block between;
    between.containers = above.containers.first(sharedDepth(above, below));
    return u'\n' + trimmedAtEnd(between.properContinuation()) + u'\n';
}

QString usualGapBetween(const Block &above, const Block &below)
{
    const qsizetype depth = sharedDepth(above, below);
    const auto isItemAt = [](const Block &block, qsizetype at) {
        return at >= 0 && at < block.containers.size() && block.containers[at].isItem();
    };
    const bool isSibling = isItemAt(above, depth) && isItemAt(below, depth)
                           && above.containers[depth].kind == below.containers[depth].kind;
    const bool isTight =
        isItemAt(below, depth) && !below.containers[depth].isLoose && (isSibling || isItemAt(above, depth - 1));
    return isTight ? u"\n"_s : blankLineBetween(above, below);
}

bool isBlankLine(const Block &block)
{
    return block.isEmptyParagraph() && (block.containers.isEmpty() || !block.containers.last().opens);
}

/// Writes the blocks that differ from those of a body, with what lies between them.
class Rewriter
{
public:
    Rewriter(const Body &body, const QList<Block> &blocks)
        : m_body(body)
        , m_old(body.blocks())
        , m_new(blocks)
    {
        const auto isKept = [](const Block &old, const Block &now) {
            return old.lines == now.lines && old.kind == now.kind && old.margin == now.margin
                   && old.containers == now.containers && old.rows == now.rows && old.delimiter == now.delimiter;
        };
        m_first = std::ranges::mismatch(m_old, m_new, isKept).in1 - m_old.begin();
        m_kept =
            std::mismatch(m_old.rbegin(), m_old.rend() - m_first, m_new.rbegin(), m_new.rend() - m_first, isKept).first
            - m_old.rbegin();
    }

    std::optional<Rewritten> run(const Place &caret)
    {
        if (m_first == m_old.size() && m_first == m_new.size())
            return Rewritten{m_body, caret};
        // Two blocks that would run together are parted by a blank line: at one joint, or failing that at all.
        constexpr qsizetype maxSingleJoints = 6;
        QList<Range> attempts{{}};
        for (qsizetype joint = m_first; joint <= std::min(end(), m_first + maxSingleJoints); ++joint)
            attempts += Range{joint, joint + 1};
        attempts += Range{m_first, end() + 1};
        QString previous;
        for (const Range parted : std::as_const(attempts)) {
            const QString text = write(parted, caret);
            if (text == std::exchange(previous, text) && !text.isEmpty())
                continue;
            Body body = m_body.withText(text);
            if (std::ranges::equal(body.blocks(), m_new, &Block::looksLike))
                return Rewritten{std::move(body), caret};
            if (changesLiteralText()) {
                const Place place = body.placeAt(m_caretPosition);
                return Rewritten{std::move(body), place};
            }
        }
        return std::nullopt;
    }

private:
    qsizetype end() const { return m_new.size() - m_kept; }

    const Block *originOf(const Block &block) const
    {
        const auto found = std::ranges::lower_bound(m_old, block.lines, {}, &Block::lines);
        return found != m_old.end() && found->lines == block.lines ? &*found : nullptr;
    }

    bool staysInPlace(const Block &block) const
    {
        const auto standing = [](const Container &container) { return std::pair(container.id, container.kind); };
        const Block *const origin = originOf(block);
        return origin && std::ranges::equal(origin->containers, block.containers, {}, standing, standing);
    }

    bool changesLiteralText() const
    {
        const auto isDefinition = std::mem_fn(&Block::isDefinition);
        const auto isEditedLiteral = [this](const Block &block) {
            const Block *const origin = originOf(block);
            return block.kind == Block::Kind::Literal && (!origin || origin->rows != block.rows);
        };
        return std::any_of(m_new.begin() + m_first, m_new.end() - m_kept, isEditedLiteral)
               || std::count_if(m_old.begin() + m_first, m_old.end() - m_kept, isDefinition)
                      > std::count_if(m_new.begin() + m_first, m_new.end() - m_kept, isDefinition);
    }

    QString prefixOf(const Block &block) const
    {
        const Block *const origin = originOf(block);
        const bool isAsItWas = origin && origin->containers == block.containers && origin->margin == block.margin
                               && origin->isEmptyParagraph() == block.isEmptyParagraph();
        if (isAsItWas)
            return origin->prefix;
        return isBlankLine(block) ? trimmedAtEnd(block.properPrefix()) : block.properPrefix();
    }

    /// What stands before the block with that index, or after the last.
    QString gapBefore(qsizetype index, bool isParted) const
    {
        const QString &text = m_body.text();
        if (index == m_new.size())
            return isParted || isBlankLine(m_new.last()) ? text.right(m_old.last().lines.end < text.size() ? 1 : 0)
                                                         : text.sliced(m_old.last().lines.end);
        const Block &below = m_new[index];
        if (index == 0)
            return leadBefore(below, isParted);
        const Block &above = m_new[index - 1];
        const bool wereNeighbours =
            staysInPlace(above) && staysInPlace(below) && originOf(above) + 1 == originOf(below);
        if (isParted)
            return blankLineBetween(above, below);
        return wereNeighbours ? Range{above.lines.end, below.lines.start}.in(text).toString()
                              : usualGapBetween(above, below);
    }

    QString leadBefore(const Block &first, bool isParted) const
    {
        const qsizetype start = m_body.start();
        const QString lead = Range{start, m_old[0].lines.start}.in(m_body.text()).toString();
        // A file may stop at its closing dashes.
        if (start > 0 && m_body.text()[start - 1] != u'\n')
            return u"\n\n"_s;
        return isParted || isBlankLine(first) ? QString(start > 0, u'\n') : lead;
    }

    QString write(Range parted, const Place &caret)
    {
        const QString &old = m_body.text();
        const auto gap = [&](qsizetype index) { return gapBefore(index, parted.start <= index && index < parted.end); };
        QString text = old.first(m_first > 0 ? m_old[m_first - 1].lines.end : m_body.start());
        m_caretPosition = text.size();
        for (qsizetype i = m_first; i < end(); ++i) {
            const Block &block = m_new[i];
            text += gap(i) + prefixOf(block);
            if (i == caret.block)
                m_caretPosition =
                    text.size() + block.sourceOffsetOf(caret.row, caret.column)
                    + block.cell(caret.row, caret.column).content.sourceOffset(caret.offset, Inline::Side::BeforeMarks);
            text += movedSourceOf(block);
        }
        text += gap(end());
        if (m_kept > 0)
            text += QStringView(old).sliced(m_old[m_old.size() - m_kept].lines.start);
        return text;
    }

    const Body &m_body;
    const QList<Block> &m_old;
    const QList<Block> &m_new;
    qsizetype m_first = 0; ///< The blocks before this are as they were,
    qsizetype m_kept = 0;  ///< and so many at the end.
    qsizetype m_caretPosition = 0;
};

/// In some files every item has the same number, and readers count for themselves.
bool repeatsItsNumber(const Container &item)
{
    return item.number != item.firstNumber && item.mark.chopped(1).toInt() == item.firstNumber;
}

} // namespace

std::optional<Rewritten> rewritten(const Body &body, QList<Block> blocks, const Place &caret)
{
    placeMarks(blocks);
    return Rewriter(body, blocks).run(caret);
}

QString written(QList<Block> blocks)
{
    placeMarks(blocks);
    QString text;
    for (qsizetype i = 0; i < blocks.size(); ++i) {
        if (i > 0)
            text += usualGapBetween(blocks[i - 1], blocks[i]);
        text += blocks[i].properPrefix() + movedSourceOf(blocks[i]);
    }
    return text;
}

const Container *previousSibling(const QList<Block> &blocks, qsizetype index, qsizetype depth)
{
    const Block &block = blocks[index];
    const Container &item = block.containers[depth];
    while (--index >= 0) {
        const Block &above = blocks[index];
        const qsizetype shared = sharedDepth(above, block);
        if (shared == depth && above.containers.size() > depth)
            return above.containers[depth].isItem() && item.isItem() ? &above.containers[depth] : nullptr;
        if (shared < depth || (shared == depth && !above.isEmptyParagraph()))
            break;
    }
    return nullptr;
}

void renumber(QList<Block> &blocks, qsizetype from, qsizetype to)
{
    placeMarks(blocks);
    const auto isInList = [&](qsizetype i) {
        return !blocks.at(i).containers.isEmpty() || blocks.at(i).isEmptyParagraph();
    };
    for (qsizetype i = from; i < blocks.size() && (i <= to || isInList(i)); ++i) {
        for (qsizetype depth = 0; depth < blocks.at(i).containers.size(); ++depth) {
            Container item = blocks.at(i).containers[depth];
            if (!item.opens) {
                item = blocks.at(i - 1).containers[depth];
                item.opens = false;
            } else if (item.kind == Container::Kind::Number) {
                const Container *const before = previousSibling(blocks, i, depth);
                const bool follows = before && before->kind == item.kind && before->mark.back() == item.mark.back();
                const int number = follows ? before->number + 1 : item.firstNumber;
                if (number != item.number && !repeatsItsNumber(item))
                    item.mark = QString::number(number) + item.mark.back();
                item.number = number;
            }
            const Container &old = blocks.at(i).containers[depth];
            if (item.mark != old.mark || item.number != old.number)
                blocks[i].containers[depth] = item;
        }
    }
}

} // namespace skillwright::markdown
