#include "core/base/Strings.h"
#include "core/import/OfficeFile.h"

#include <QHash>

namespace skillwright {

namespace {

using prose::Block;
using prose::Look;
using prose::Loss;
using prose::Spans;

class OdtReader
{
public:
    OdtReader(const MarkupNode &styles, const MarkupNode &content)
    {
        for (const MarkupNode &group : {styles.child("styles"), content.child("automatic-styles")}) {
            for (const MarkupNode &style : group.children())
                (style.name() == "list-style"_L1 ? m_listStyles : m_styles).insert(style.attribute("name"), style);
        }
        m_outlineStyle = styles.child("styles").child("outline-style");
        if (hasWords(styles.child("master-styles"), "p"))
            m_losses.insert(Loss::Margins);
    }

    prose::Document read(const MarkupNode &text) { return {blocksIn(text), m_losses}; }

private:
    /// An element's style, then those that it is based on.
    QList<MarkupNode> stylesOf(const MarkupNode &node) const
    {
        constexpr qsizetype maxGenerations = 20;
        QList<MarkupNode> styles;
        for (QString name = node.attribute("style-name");
             !name.isEmpty() && m_styles.contains(name) && styles.size() < maxGenerations;
             name = styles.last().attribute("parent-style-name"))
            styles += m_styles[name];
        return styles;
    }

    bool hasStyle(const MarkupNode &node, QStringView name) const
    {
        return node.attribute("style-name") == name
               || std::ranges::any_of(stylesOf(node), [&](const MarkupNode &style) {
                      return style.attribute("parent-style-name") == name;
                  });
    }

    QString textProperty(const MarkupNode &node, const char *name) const
    {
        for (const MarkupNode &style : stylesOf(node)) {
            if (QString value = style.child("text-properties").attribute(name); !value.isEmpty())
                return value;
        }
        return {};
    }

    /// Deleted text is kept apart from the document's own, in `tracked-changes`.
    bool isPassedOver(const MarkupNode &node)
    {
        static const QHash<QString, Loss> losses{{u"image"_s, Loss::Pictures},
                                                 {u"object"_s, Loss::Objects},
                                                 {u"object-ole"_s, Loss::Objects},
                                                 {u"annotation"_s, Loss::Comments},
                                                 {u"hidden-text"_s, Loss::HiddenText}};
        const bool isHidden = node.attribute("display") == u"none" || textProperty(node, "display") == u"none";
        if (isHidden || losses.contains(node.name())) {
            m_losses.insert(losses.value(node.name(), Loss::HiddenText));
            // Text that is hidden on a condition holds what is shown now.
            return isHidden || node.name() != "hidden-text"_L1;
        }
        static const QStringList names{u"tracked-changes"_s, u"table-of-content"_s, u"desc"_s, u"title"_s, u"forms"_s,
                                       u"number"_s};
        return names.contains(node.name());
    }

    QList<Block> blocksIn(const MarkupNode &parent)
    {
        QList<Block> blocks;
        for (const MarkupNode &node : parent.children()) {
            if (node.name() == "p"_L1 || node.name() == "h"_L1)
                blocks += paragraphIn(node);
            else if (node.name() == "list"_L1)
                blocks += listIn(node);
            else if (node.name() == "table"_L1)
                blocks += prose::tableOf(rowsIn(node));
            else if (!isPassedOver(node))
                blocks += blocksIn(node);
        }
        return blocks;
    }

    QList<Block> paragraphIn(const MarkupNode &node)
    {
        Block block;
        if (hasStyle(node, u"Title"))
            block.kind = Block::Kind::Title;
        else if (node.name() == "h"_L1)
            block = {Block::Kind::Heading, std::clamp(node.attribute("outline-level").toInt(), 1, 6)};
        else if (hasStyle(node, u"Preformatted_20_Text"))
            block.kind = Block::Kind::Code;
        else if (hasStyle(node, u"Quotations"))
            block.kind = Block::Kind::Quote;
        if (block.kind == Block::Kind::Heading && m_itemNumbers.isEmpty()
            && node.attribute("is-list-header") != u"true") {
            m_headingNumbers.resize(block.level);
            ++m_headingNumbers.last();
            block.spans += prose::Span{labelOf(m_outlineStyle, m_headingNumbers) + u' '};
        }
        QList<Block> boxes;
        addSpans(node, {}, block.spans, boxes);
        return QList{block} + boxes;
    }

    static MarkupNode levelIn(const MarkupNode &listStyle, qsizetype level)
    {
        const QList<MarkupNode> levels = listStyle.children();
        const auto found = std::ranges::find(levels, level + 1,
                                             [](const MarkupNode &each) { return each.attribute("level").toInt(); });
        return found == levels.end() ? MarkupNode() : *found;
    }

    /// Such as `4.2` or `(b)`; empty for a bullet.
    static QString labelOf(const MarkupNode &listStyle, const QList<int> &numbers)
    {
        const MarkupNode own = levelIn(listStyle, numbers.size() - 1);
        if (own.attribute("num-format").isEmpty())
            return {};
        const auto shown = std::clamp<qsizetype>(own.attribute("display-levels").toInt(), 1, numbers.size());
        QStringList parts;
        for (qsizetype level = numbers.size() - shown; level < numbers.size(); ++level)
            parts += prose::numeralFor(numbers[level],
                                       prose::numeralsLike(levelIn(listStyle, level).attribute("num-format")));
        return (own.attribute("num-prefix").left(50) + parts.join(u'.') + own.attribute("num-suffix").left(50))
            .trimmed();
    }

    QList<Block> listIn(const MarkupNode &list)
    {
        const QString outerStyle = m_listStyle;
        if (!list.attribute("style-name").isEmpty())
            m_listStyle = list.attribute("style-name");
        const int level = int(m_itemNumbers.size());
        m_itemNumbers += 0;
        const MarkupNode style = m_listStyles.value(m_listStyle);
        const MarkupNode form = levelIn(style, level);
        const QString counter = m_listStyle + QString::number(level);
        const bool continues =
            list.attribute("continue-numbering") == u"true" || !list.attribute("continue-list").isEmpty();
        int next = continues ? m_nextNumbers.value(counter, 1) : startOf(form, 1);

        QList<Block> blocks;
        for (const MarkupNode &item : list.children()) {
            // An item that only holds a deeper list has no number of its own.
            const bool counts = item.name() == "list-item"_L1 && (item.child("p") || item.child("h"));
            next = startOf(item, next);
            m_itemNumbers.last() = counts ? next++ : std::max(next - 1, 1);
            const QString label = labelOf(style, m_itemNumbers);
            QList<Block> inside = blocksIn(item);
            if (counts && !inside.isEmpty() && inside[0].kind == Block::Kind::Paragraph)
                inside[0] = label.isEmpty() ? Block{Block::Kind::Item, level, -1, inside[0].spans}
                                            : prose::numberedItem(level, m_itemNumbers.last(), label, inside[0].spans);
            else if (counts && !inside.isEmpty())
                inside[0].spans.prepend({label + u' '});
            blocks += inside;
        }
        m_nextNumbers[counter] = next;
        m_itemNumbers.removeLast();
        m_listStyle = outerStyle;
        return blocks;
    }

    static int startOf(const MarkupNode &node, int otherwise)
    {
        const QString start = node.attribute("start-value");
        return start.isEmpty() ? otherwise : std::clamp(start.toInt(), 0, 99'999);
    }

    QList<QList<QList<Block>>> rowsIn(const MarkupNode &parent)
    {
        QList<QList<QList<Block>>> rows;
        QHash<qsizetype, qsizetype> lastRowSpanned; // By column.
        for (const MarkupNode &node : parent.children()) {
            if (node.name() != "table-row"_L1) {
                rows += rowsIn(node);
                continue;
            }
            QList<QList<Block>> &cells = rows.emplace_back();
            for (const MarkupNode &cell : node.children()) {
                if (!cell.name().endsWith("table-cell"_L1))
                    continue;
                const bool isCovered = rows.size() <= lastRowSpanned.value(cells.size());
                if (const int span = cell.attribute("number-rows-spanned").toInt(); span > 1)
                    lastRowSpanned[cells.size()] = rows.size() + span - 1;
                if (isCovered && cell.text().isEmpty() && cell.attribute("number-columns-repeated").isEmpty())
                    cells += QList{Block{Block::Kind::MergedCell}};
                else
                    addCell(cell, cells);
            }
        }
        return rows;
    }

    /// Only a simple cell is repeated. Tables in repeated cells would multiply with each level.
    void addCell(const MarkupNode &cell, QList<QList<Block>> &cells)
    {
        constexpr qsizetype maxRepeatedSpans = 4;
        const QList<Block> blocks = blocksIn(cell);
        const bool isSimple =
            blocks.size() == 1 && blocks.first().rows.isEmpty() && blocks.first().spans.size() <= maxRepeatedSpans;
        cells += blocks;
        for (int times = cell.attribute("number-columns-repeated").toInt();
             times > 1 && cells.size() < prose::MaxColumns; --times)
            cells += isSimple ? blocks : QList<Block>();
    }

    Look lookOf(const MarkupNode &node, Look look) const
    {
        const auto take = [&](bool &flag, const char *property, QStringView plain) {
            if (const QString value = textProperty(node, property); !value.isEmpty())
                flag = value != plain;
        };
        take(look.isBold, "font-weight", u"normal");
        take(look.isItalic, "font-style", u"normal");
        take(look.isStruck, "text-line-through-style", u"none");
        look.isCode |= hasStyle(node, u"Source_20_Text") || hasStyle(node, u"Source_Text");
        if (const QString position = textProperty(node, "text-position"); !position.isEmpty())
            look.raise =
                position.startsWith(u"sub") || position.startsWith(u'-') ? -1 : int(!position.startsWith(u'0'));
        if (node.name() == "a"_L1)
            look.address = node.attribute("href");
        return look;
    }

    void addSpans(const MarkupNode &parent, const Look &outer, Spans &spans, QList<Block> &boxes)
    {
        if (isPassedOver(parent))
            return;
        const Look look = lookOf(parent, outer);
        for (const MarkupNode &node : parent.children()) {
            const QLatin1StringView name = node.name();
            if (node.isText())
                spans += prose::Span{node.text().replace(u'\n', u' '), look};
            else if (name == "s"_L1)
                spans += prose::Span{QString(std::clamp(node.attribute("c").toInt(), 1, 100), u' '), look};
            else if (name == "tab"_L1 || name == "line-break"_L1)
                spans += prose::Span{name == "tab"_L1 ? u"\t"_s : u"\n"_s, look};
            else if (name == "note"_L1)
                prose::addNote(blocksIn(node.child("note-body")), spans);
            else if (name == "text-box"_L1 || name == "custom-shape"_L1)
                boxes += blocksIn(node);
            else
                addSpans(node, look, spans, boxes);
        }
    }

    QHash<QString, MarkupNode> m_styles;
    QHash<QString, MarkupNode> m_listStyles;
    QHash<QString, int> m_nextNumbers;
    QString m_listStyle;
    QList<int> m_itemNumbers; ///< Of the items that are open.
    QList<int> m_headingNumbers;
    MarkupNode m_outlineStyle;
    std::set<Loss> m_losses;
};

} // namespace

std::optional<prose::Document> readOdt(const OfficeParts &part)
{
    const Markup styles = part(u"styles.xml"_s);
    const Markup content = part(u"content.xml"_s);
    const MarkupNode text = content.root().child("body").child("text");
    return text ? std::optional(OdtReader(styles.root(), content.root()).read(text)) : std::nullopt;
}

} // namespace skillwright
