#include "core/base/Strings.h"
#include "core/import/OfficeFile.h"

#include <QHash>

namespace skillwright {

namespace {

using prose::Block;
using prose::Look;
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
    }

    prose::Document read(const MarkupNode &text) { return {blocksIn(text), m_hadPictures}; }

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
    static bool isPassedOver(const MarkupNode &node)
    {
        static const QStringList names{
            u"tracked-changes"_s, u"annotation"_s, u"table-of-content"_s, u"desc"_s, u"title"_s,
            u"forms"_s,           u"number"_s};
        return names.contains(node.name()) || node.attribute("display") == u"none";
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
        QList<Block> boxes;
        addSpans(node, {}, block.spans, boxes);
        return QList{block} + boxes;
    }

    QList<Block> listIn(const MarkupNode &list)
    {
        const QString outerStyle = m_listStyle;
        if (!list.attribute("style-name").isEmpty())
            m_listStyle = list.attribute("style-name");
        const int level = m_depth++;
        MarkupNode form;
        for (const MarkupNode &each : m_listStyles.value(m_listStyle).children()) {
            if (each.attribute("level").toInt() == level + 1)
                form = each;
        }
        const QString counter = m_listStyle + QString::number(level);
        const bool continues =
            list.attribute("continue-numbering") == u"true" || !list.attribute("continue-list").isEmpty();
        int next = continues ? m_nextNumbers.value(counter, 1) : startOf(form, 1);

        QList<Block> blocks;
        for (const MarkupNode &item : list.children()) {
            QList<Block> inside = blocksIn(item);
            if (item.name() == "list-item"_L1 && !inside.isEmpty() && inside[0].kind == Block::Kind::Paragraph) {
                next = startOf(item, next);
                const bool isNumbered = !form.attribute("num-format").isEmpty();
                inside[0] = {Block::Kind::Item, level, isNumbered ? next++ : -1, inside[0].spans};
            }
            blocks += inside;
        }
        m_nextNumbers[counter] = next;
        --m_depth;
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
        for (const MarkupNode &node : parent.children()) {
            if (node.name() != "table-row"_L1) {
                rows += rowsIn(node);
                continue;
            }
            QList<QList<Block>> &cells = rows.emplace_back();
            for (const MarkupNode &cell : node.children()) {
                if (cell.name().endsWith("table-cell"_L1))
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
        if (node.name() == "a"_L1)
            look.address = node.attribute("href");
        return look;
    }

    void addSpans(const MarkupNode &parent, const Look &outer, Spans &spans, QList<Block> &boxes)
    {
        if (isPassedOver(parent) || textProperty(parent, "display") == u"none")
            return;
        const Look look = lookOf(parent, outer);
        for (const MarkupNode &node : parent.children()) {
            const QLatin1StringView name = node.name();
            m_hadPictures |= name == "image"_L1;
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
            else if (name != "image"_L1)
                addSpans(node, look, spans, boxes);
        }
    }

    QHash<QString, MarkupNode> m_styles;
    QHash<QString, MarkupNode> m_listStyles;
    QHash<QString, int> m_nextNumbers;
    QString m_listStyle;
    int m_depth = 0;
    bool m_hadPictures = false;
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
