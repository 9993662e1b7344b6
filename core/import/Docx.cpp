#include "core/base/Strings.h"
#include "core/import/OfficeFile.h"

#include <QHash>
#include <QMap>
#include <QRegularExpression>
#include <QSet>

#include <array>

namespace skillwright {

namespace {

using prose::Block;
using prose::Look;
using prose::Spans;

QHash<QString, MarkupNode> indexed(const QList<MarkupNode> &nodes, const char *key)
{
    QHash<QString, MarkupNode> index;
    for (const MarkupNode &node : nodes)
        index.insert(node.attribute(key), node);
    return index;
}

/// By their ids. One that is longer than any browser takes is left out, since each link would hold a copy.
QHash<QString, QString> addressesIn(const MarkupNode &relations)
{
    constexpr qsizetype maxLength = 2083;
    QHash<QString, QString> addresses;
    for (const MarkupNode &relation : relations.children()) {
        if (const QString address = relation.attribute("Target"); address.size() <= maxLength)
            addresses.insert(relation.attribute("Id"), address);
    }
    return addresses;
}

bool isRevisedAway(const MarkupNode &properties)
{
    return properties.child("del") || properties.child("moveFrom");
}

QString addressInField(const QString &instruction)
{
    static const QRegularExpression link(uR"re(\A\s*HYPERLINK\s+"([^"]+)")re"_s);
    return link.match(instruction).captured(1);
}

class DocxReader
{
public:
    explicit DocxReader(const OfficeParts &part)
        : m_parts{part(u"word/styles.xml"_s), part(u"word/numbering.xml"_s), part(u"word/_rels/document.xml.rels"_s),
                  part(u"word/footnotes.xml"_s), part(u"word/endnotes.xml"_s)}
        , m_styles(indexed(m_parts[0].root().children("style"), "styleId"))
        , m_lists(indexed(m_parts[1].root().children("num"), "numId"))
        , m_listKinds(indexed(m_parts[1].root().children("abstractNum"), "abstractNumId"))
        , m_addresses(addressesIn(m_parts[2].root()))
        , m_footnotes(indexed(m_parts[3].root().children(), "id"))
        , m_endnotes(indexed(m_parts[4].root().children(), "id"))
    {
    }

    prose::Document read(const MarkupNode &body) { return {blocksIn(body), m_hadPictures}; }

private:
    /// The nearest that is set: on the paragraph or run itself, or else in its style and those that it is based on.
    MarkupNode property(const MarkupNode &own, const char *name) const
    {
        constexpr int maxGenerations = 20;
        const bool isOfRun = own.name() == "rPr"_L1;
        MarkupNode found = own.child(name);
        QString style = own.child(isOfRun ? "rStyle" : "pStyle").attribute("val");
        for (int step = 0; !found && step < maxGenerations && m_styles.contains(style); ++step) {
            found = m_styles[style].child(isOfRun ? "rPr" : "pPr").child(name);
            style = m_styles[style].child("basedOn").attribute("val");
        }
        return found;
    }

    bool isOn(const MarkupNode &own, const char *name) const
    {
        const MarkupNode toggle = property(own, name);
        return toggle && !QStringList{u"0"_s, u"false"_s, u"off"_s}.contains(toggle.attribute("val"));
    }

    /// A style's name is English in the file, whatever language Word shows it in.
    QString styleName(const MarkupNode &reference) const
    {
        const QString id = reference.attribute("val");
        return (m_styles.contains(id) ? m_styles[id].child("name").attribute("val") : id).toLower();
    }

    QList<Block> blocksIn(const MarkupNode &parent)
    {
        QList<Block> blocks;
        Spans carried;
        for (const MarkupNode &node : parent.children()) {
            if (node.name() == "tbl"_L1) {
                blocks += tableIn(node);
            } else if (node.name() != "p"_L1) {
                blocks += node.name() == "del"_L1 || node.name() == "moveFrom"_L1 ? QList<Block>() : blocksIn(node);
            } else if (const MarkupNode own = node.child("pPr"); !styleName(own.child("pStyle")).startsWith(u"toc ")) {
                QList<Block> boxes;
                addSpans(node, {}, carried, boxes);
                // A paragraph whose end was deleted runs on into the next.
                if (!isRevisedAway(own.child("rPr")))
                    blocks += paragraphOf(own, std::exchange(carried, {}));
                blocks += boxes;
            }
        }
        return carried.isEmpty() ? blocks : blocks << Block{.spans = carried};
    }

    Block paragraphOf(const MarkupNode &own, const Spans &spans)
    {
        static const QRegularExpression heading(uR"(\Aheading ?(\d)\z)"_s);
        static const QRegularExpression code(u"source code|preformatted"_s);
        const QString style = styleName(own.child("pStyle"));
        const MarkupNode outline = property(own, "outlineLvl");
        const int level =
            outline ? std::min(outline.attribute("val").toInt(), 9) + 1 : heading.match(style).captured(1).toInt();
        Block block{.spans = spans};
        if (style == u"title")
            block.kind = Block::Kind::Title;
        else if (level > 0 && level < 10)
            block = {Block::Kind::Heading, level, -1, spans};
        else if (style.contains(code))
            block.kind = Block::Kind::Code;
        else if (style.contains(u"quot") || style == u"block text")
            block.kind = Block::Kind::Quote;
        number(block, property(own, "numPr"));
        return block;
    }

    void number(Block &block, const MarkupNode &numbering)
    {
        const QString id = numbering.child("numId").attribute("val");
        const QString depth =
            QString::number(std::clamp(numbering.child("ilvl").attribute("val").toInt(), 0, prose::DeepestLevel));
        const MarkupNode list = m_lists.value(id);
        const QString kind = list.child("abstractNumId").attribute("val");
        const MarkupNode level = indexed(m_listKinds.value(kind).children("lvl"), "ilvl").value(depth);
        const QString format = level.child("numFmt").attribute("val");
        if (!list || format == u"none")
            return;

        // Lists of one kind count on from each other, unless one says where it starts.
        QMap<int, int> &counts = m_counts[kind];
        const MarkupNode restart = indexed(list.children("lvlOverride"), "ilvl").value(depth).child("startOverride");
        const MarkupNode start = restart ? restart : level.child("start");
        const bool isFirst = !counts.contains(depth.toInt()) || (restart && !m_started.contains(id + u' ' + depth));
        m_started += id + u' ' + depth;
        counts.erase(counts.upperBound(depth.toInt()), counts.end());
        int &count = counts[depth.toInt()];
        const int first = start ? std::clamp(start.attribute("val").toInt(), 0, 99'999) : 1;
        count = isFirst ? first : count + 1;

        if (block.kind == Block::Kind::Paragraph) {
            block = {Block::Kind::Item, depth.toInt(), format == u"bullet" ? -1 : count, block.spans};
        } else if (block.kind == Block::Kind::Heading && format == u"decimal") {
            // A policy refers to its sections by number.
            QString label = level.child("lvlText").attribute("val");
            for (const auto &[each, value] : counts.asKeyValueRange())
                label.replace(u'%' + QString::number(each + 1), QString::number(value));
            block.spans.prepend({label + u' '});
        }
    }

    QList<Block> tableIn(const MarkupNode &table)
    {
        QList<QList<QList<Block>>> rows;
        for (const MarkupNode &row : partsCalled("tr", table)) {
            if (isRevisedAway(row.child("trPr")))
                continue;
            QList<QList<Block>> &cells = rows.emplace_back();
            for (const MarkupNode &cell : partsCalled("tc", row)) {
                const int span = cell.child("tcPr").child("gridSpan").attribute("val").toInt();
                cells += blocksIn(cell);
                cells.resize(std::max(cells.size(), std::min<qsizetype>(cells.size() + span - 1, prose::MaxColumns)));
            }
        }
        return prose::tableOf(rows);
    }

    /// Rows and cells may be wrapped in form fields.
    static QList<MarkupNode> partsCalled(const char *name, const MarkupNode &parent)
    {
        QList<MarkupNode> parts;
        for (const MarkupNode &node : parent.children())
            parts += node.name() == QLatin1StringView(name) ? QList{node} : partsCalled(name, node);
        return parts;
    }

    void addSpans(const MarkupNode &parent, const Look &outer, Spans &spans, QList<Block> &boxes)
    {
        static const QStringList passedOver{u"del"_s, u"moveFrom"_s, u"pPr"_s, u"rPr"_s, u"Fallback"_s, u"sdtPr"_s};
        static const QHash<QString, QString> characters{
            {u"tab"_s, u"\t"_s}, {u"br"_s, u"\n"_s}, {u"cr"_s, u"\n"_s}, {u"noBreakHyphen"_s, u"-"_s}};
        for (const MarkupNode &node : parent.children()) {
            const QString name = node.name();
            Look look = outer;
            if (look.address.isEmpty())
                look.address = m_fieldAddress;
            if (name == u"t" || characters.contains(name))
                spans += prose::Span{characters.value(name, node.text()), look};
            else if (name == u"txbxContent")
                boxes += blocksIn(node);
            else if (name == u"footnoteReference" || name == u"endnoteReference")
                addNote((name.startsWith(u'f') ? m_footnotes : m_endnotes).take(node.attribute("id")), spans);
            else if (!passedOver.contains(name) && enter(node, look))
                addSpans(node, look, spans, boxes);
        }
    }

    /// Takes note of what an element means for the text inside and after it. False if that is hidden.
    bool enter(const MarkupNode &node, Look &look)
    {
        const QLatin1StringView name = node.name();
        m_hadPictures |= name == "blip"_L1 || name == "imagedata"_L1;
        if (name == "hyperlink"_L1) {
            look.address = m_addresses.value(node.attribute("id"));
            if (const QString anchor = node.attribute("anchor"); !anchor.isEmpty())
                look.address += u'#' + anchor;
        } else if (name == "fldSimple"_L1) {
            look.address = addressInField(node.attribute("instr"));
        } else if (name == "instrText"_L1) {
            m_instruction += node.text();
        } else if (name == "fldChar"_L1) {
            const QString instruction = std::exchange(m_instruction, {});
            m_fieldAddress = node.attribute("fldCharType") == u"separate" ? addressInField(instruction) : QString();
        } else if (const MarkupNode own = node.child("rPr"); own && name == "r"_L1) {
            look.isBold = isOn(own, "b");
            look.isItalic = isOn(own, "i");
            look.isStruck = isOn(own, "strike") || isOn(own, "dstrike");
            look.isCode = QStringList{u"verbatim char"_s, u"source text"_s}.contains(styleName(own.child("rStyle")));
            return !isOn(own, "vanish");
        }
        return true;
    }

    void addNote(const MarkupNode &note, Spans &spans)
    {
        if (note && !std::exchange(m_isInNote, true)) {
            prose::addNote(blocksIn(note), spans);
            m_isInNote = false;
        }
    }

    std::array<Markup, 5> m_parts;
    QHash<QString, MarkupNode> m_styles;
    QHash<QString, MarkupNode> m_lists;
    QHash<QString, MarkupNode> m_listKinds;
    QHash<QString, QString> m_addresses;
    QHash<QString, MarkupNode> m_footnotes;
    QHash<QString, MarkupNode> m_endnotes;
    QHash<QString, QMap<int, int>> m_counts;
    QSet<QString> m_started;
    QString m_instruction;
    QString m_fieldAddress;
    bool m_isInNote = false;
    bool m_hadPictures = false;
};

} // namespace

std::optional<prose::Document> readDocx(const OfficeParts &part)
{
    const Markup document = part(u"word/document.xml"_s);
    const MarkupNode body = document.root().child("body");
    return body ? std::optional(DocxReader(part).read(body)) : std::nullopt;
}

} // namespace skillwright
