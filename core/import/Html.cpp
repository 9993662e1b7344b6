#include "core/import/Html.h"

#include "core/base/Strings.h"
#include "core/files/TextFile.h"
#include "core/import/Markup.h"

#include <QHash>
#include <QRegularExpression>
#include <QUrlQuery>

namespace skillwright {

namespace {

using prose::Block;
using prose::Look;

bool isOneOf(const MarkupNode &node, QLatin1StringView names)
{
    return std::ranges::any_of(names.tokenize(' '_L1), [&](QLatin1StringView name) { return name == node.name(); });
}

/// Google Docs exports its bold and italic as rules for classes.
QHash<QString, QString> classRulesIn(const MarkupNode &head)
{
    static const QRegularExpression rule(uR"((?<![^}])\s*+\.([\w-]++)\s*+\{([^{}]*+)\})"_s);
    QHash<QString, QString> rules;
    for (const MarkupNode &sheet : head.children("style")) {
        for (const QRegularExpressionMatch &match : rule.globalMatch(sheet.text()))
            rules[match.captured(1)] += match.captured(2).left(2000) + u';';
    }
    return rules;
}

/// Google Docs sends each link through an address of its own, which expires.
QString withoutRedirection(const QString &address)
{
    const QString target = address.startsWith(u"https://www.google.com/url?")
                               ? QUrlQuery(address.section(u'?', 1)).queryItemValue(u"q"_s, QUrl::FullyDecoded)
                               : QString();
    return target.startsWith(u"http") ? target : address;
}

class HtmlReader
{
public:
    prose::Document read(const MarkupNode &root)
    {
        m_rules = classRulesIn(root.child("head"));
        return {blocksIn(root, {}), m_losses};
    }

private:
    struct Context
    {
        Look look{};
        Block::Kind kind = Block::Kind::Paragraph;
        int level = 0;
        int listDepth = 0;
        prose::Numerals numerals = prose::Numerals::Decimal;
    };

    QList<Block> blocksIn(const MarkupNode &parent, const Context &context)
    {
        QList<Block> outer = std::exchange(m_blocks, {Block{context.kind}});
        addChildren(parent, context);
        return std::exchange(m_blocks, std::move(outer));
    }

    QString styleOf(const MarkupNode &node) const
    {
        QString style;
        for (const QString &name : node.attribute("class").split(u' ').mid(0, 20))
            style += m_rules.value(name).left(2000);
        return style.append(node.attribute("style")).remove(u' ').toLower();
    }

    static Look lookOf(const MarkupNode &node, const QString &style, Look look)
    {
        static const QRegularExpression weight(uR"((?<![\w-])font-weight:(\w+))"_s);
        static const QRegularExpression slant(uR"((?<![\w-])font-style:(\w+))"_s);
        look.isBold |= isOneOf(node, "b strong"_L1);
        look.isItalic |= isOneOf(node, "i em"_L1);
        look.isCode |= isOneOf(node, "code tt kbd"_L1);
        look.isStruck |= isOneOf(node, "s strike"_L1) || style.contains(u"line-through");
        if (const QString value = weight.match(style).captured(1); !value.isEmpty())
            look.isBold = value.startsWith(u"bold") || value.toInt() > 500;
        if (const QString value = slant.match(style).captured(1); !value.isEmpty())
            look.isItalic = value != u"normal";
        if (node.name() == "sup"_L1 || style.contains(u"vertical-align:super"))
            look.raise = 1;
        else if (node.name() == "sub"_L1 || style.contains(u"vertical-align:sub"))
            look.raise = -1;
        if (node.name() == "a"_L1)
            look.address = withoutRedirection(node.attribute("href").trimmed());
        return look;
    }

    void addChildren(const MarkupNode &parent, const Context &context)
    {
        static const QRegularExpression whitespace(uR"([ \t\r\n]+)"_s);
        int number = parent.name() == "ol"_L1 ? std::clamp(parent.attribute("start").toInt(), 1, 99'999) : -1;
        for (const MarkupNode &node : parent.children()) {
            if (!node.isText())
                add(node, context, number >= 0 && node.name() == "li"_L1 ? number++ : -1);
            else if (context.kind == Block::Kind::Code)
                m_blocks.last().spans += prose::Span{withLineFeeds(node.text())};
            else
                m_blocks.last().spans += prose::Span{node.text().replace(whitespace, u" "_s), context.look};
        }
    }

    void add(const MarkupNode &node, const Context &outer, int number)
    {
        const QString style = styleOf(node);
        const bool isHidden = style.contains(u"display:none");
        if (isHidden && !node.text().trimmed().isEmpty())
            m_losses.insert(prose::Loss::HiddenText);
        if (isOneOf(node, "img svg"_L1))
            m_losses.insert(prose::Loss::Pictures);
        if (isHidden || isOneOf(node, "head script style template nav svg del button select noscript"_L1))
            return;
        Context context = outer;
        context.look = lookOf(node, style, outer.look);
        if (isOneOf(node, "ul ol"_L1)) {
            // A page that Google Docs exports names each list's depth in its class.
            static const QRegularExpression notedDepth(uR"(\blst-kix_\w+-(\d))"_s);
            context.listDepth =
                std::max(context.listDepth, notedDepth.match(node.attribute("class")).captured(1).toInt()) + 1;
            context.numerals = prose::numeralsLike(node.attribute("type"));
        }
        if (node.name() == "br"_L1) {
            m_blocks.last().spans += prose::Span{u"\n"_s};
        } else if (node.name() == "table"_L1) {
            m_blocks << blocksIn(node.child("caption"), context) << prose::tableOf(rowsIn(node, {context.look}));
            m_blocks += Block{outer.kind, outer.level};
        } else if (outer.kind == Block::Kind::Code
                   || !isOneOf(node, "p div li h1 h2 h3 h4 h5 h6 pre blockquote dt dd ul ol hr section article header "
                                     "footer main aside figure figcaption address details summary"_L1)) {
            addChildren(node, context);
        } else {
            startBlock(node, style, context, number);
            addChildren(node, context);
            m_blocks += Block{outer.kind, outer.level};
        }
    }

    void startBlock(const MarkupNode &node, const QString &style, Context &context, int number)
    {
        // Word and Google Docs do not nest their lists, but note each item's depth.
        static const QRegularExpression notedDepth(uR"(mso-list:l\d+level(\d))"_s);
        const int depth = std::max(notedDepth.match(style).captured(1).toInt(), node.attribute("aria-level").toInt());
        if (isOneOf(node, "h1 h2 h3 h4 h5 h6"_L1)) {
            context.kind = Block::Kind::Heading;
            context.level = node.name().back().toLatin1() - '0';
        } else if (isOneOf(node, "pre blockquote"_L1)) {
            context.kind = node.name() == "pre"_L1 ? Block::Kind::Code : Block::Kind::Quote;
        }
        const Block &open = m_blocks.last();
        const bool isInEmptyItem =
            open.kind == Block::Kind::Item
            && std::ranges::all_of(open.spans.mid(context.numerals == prose::Numerals::Decimal ? 0 : 1),
                                   [](const prose::Span &span) { return span.text.trimmed().isEmpty(); });
        const int level = std::max(depth, context.listDepth) - 1;
        if (number >= 0)
            m_blocks += prose::numberedItem(level, number, prose::numeralFor(number, context.numerals) + u'.', {});
        else if (node.name() == "li"_L1)
            m_blocks += Block{Block::Kind::Item, level};
        else if (QStringList{u"MsoTitle"_s, u"title"_s}.contains(node.attribute("class").section(u' ', -1)))
            m_blocks += Block{Block::Kind::Title};
        else if (!isInEmptyItem || context.kind == Block::Kind::Code)
            m_blocks += Block{context.kind, context.kind == Block::Kind::Heading ? context.level : depth - 1};
    }

    QList<QList<QList<Block>>> rowsIn(const MarkupNode &parent, const Context &context)
    {
        QList<QList<QList<Block>>> rows;
        QHash<qsizetype, int> covered;
        for (const MarkupNode &node : parent.children())
            rows += node.name() == "tr"_L1 ? QList<QList<QList<Block>>>{cellsIn(node, context, covered)}
                                           : rowsIn(node, context);
        return rows;
    }

    /// `covered` counts, for each column, the rows that a cell above still spans.
    QList<QList<Block>> cellsIn(const MarkupNode &row, const Context &context, QHash<qsizetype, int> &covered)
    {
        QList<QList<Block>> cells;
        const auto skipCovered = [&] {
            for (; cells.size() < prose::MaxColumns && covered.value(cells.size()) > 0;
                 cells += QList{Block{Block::Kind::MergedCell}})
                --covered[cells.size()];
        };
        for (const MarkupNode &cell : row.children()) {
            if (!isOneOf(cell, "td th"_L1))
                continue;
            skipCovered();
            const qsizetype first = cells.size();
            cells += blocksIn(cell, context);
            cells.resize(std::max(cells.size(),
                                  std::min<qsizetype>(first + cell.attribute("colspan").toInt(), prose::MaxColumns)));
            for (qsizetype column = first; column < cells.size(); ++column)
                covered[column] = std::max(cell.attribute("rowspan").toInt(), 1) - 1;
        }
        skipCovered();
        return cells;
    }

    QHash<QString, QString> m_rules;
    QList<Block> m_blocks;
    std::set<prose::Loss> m_losses;
};

} // namespace

std::optional<prose::Document> readHtml(QString html)
{
    // Word marks its bullets with tags that are not HTML, and Google Docs its code with private characters.
    static const QRegularExpression ownMarks(uR"(<!\[(?:if [^\]]{0,100}|endif)\]>|[\x{EC02}\x{EC03}]|&#6041[89];)"_s);
    const Markup markup = Markup::fromHtml(html.remove(ownMarks));
    return markup.root() ? std::optional(HtmlReader().read(markup.root())) : std::nullopt;
}

std::optional<QString> markdownFromHtml(const QString &html)
{
    // A code editor's HTML has only colours, and its plain text is the better copy.
    static const QRegularExpression formatting(uR"(<(?:h[1-6]|[uo]l|table|a|b|i|strong|em)[\s>]|mso-list)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    const bool isWorthReading = html.count(u'<') <= MaxMarkupTags && html.contains(formatting);
    const std::optional<prose::Document> document = isWorthReading ? readHtml(html) : std::nullopt;
    const QString markdown = document ? prose::markdownOf(document->blocks).value_or(QString()) : QString();
    return markdown.isEmpty() ? std::nullopt : std::optional(markdown);
}

} // namespace skillwright
