#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/import/DocxNumbering.h"
#include "core/import/OfficeFile.h"

#include <QHash>
#include <QRegularExpression>

#include <array>

namespace skillwright {

namespace {

using prose::Block;
using prose::Look;
using prose::Loss;
using prose::Spans;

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

bool holdsNoText(const MarkupNode &node)
{
    static const QStringList names = u"del moveFrom pPr rPr Fallback sdtPr"_s.split(u' ');
    return names.contains(node.name());
}

QString addressInField(const QString &instruction)
{
    static const QRegularExpression link(uR"re(\A\s*HYPERLINK\s+"([^"]+)")re"_s);
    return link.match(instruction).captured(1);
}

/// A character from a font of symbols, if it is one of those that forms and prices are written with.
QString symbolIn(const MarkupNode &symbol)
{
    // A font's codes as Latin-1, and what each looks like.
    static const QHash<QString, std::array<QString, 2>> fonts{{u"Wingdings"_s, {u"oq¨þýxüûàèßJ"_s, u"☐☐☐☑☒☒✓✗→→←☺"_s}},
                                                              {u"Symbol"_s, {u"£³±´°¹»®m·"_s, u"≤≥±×°≠≈→µ•"_s}}};
    const auto [codes, looks] = fonts.value(symbol.attribute("font"));
    const qsizetype index = codes.indexOf(QChar(symbol.attribute("char").right(2).toInt(nullptr, 16) & 0xFF));
    return index < 0 ? QString() : looks.sliced(index, 1);
}

/// The tick or the choice in one of Word's older form fields, which is not among its text.
QString answerIn(const MarkupNode &field)
{
    if (const MarkupNode box = field.child("checkBox"))
        return isSet(box.child(box.child("checked") ? "checked" : "default")) ? u"☒"_s : u"☐"_s;
    const MarkupNode list = field.child("ddList");
    return list.children("listEntry").value(list.child("result").attribute("val").toInt()).attribute("val");
}

class DocxReader
{
public:
    DocxReader(const OfficeParts &part, const QString &mainPart)
        : m_parts{part(u"word/styles.xml"_s), part(u"word/numbering.xml"_s),
                  part(u"word/_rels/" + fileNameOf(mainPart) + u".rels"), part(u"word/footnotes.xml"_s),
                  part(u"word/endnotes.xml"_s)}
        , m_styles(indexed(m_parts[0].root().children("style"), "styleId"))
        , m_numbering(m_parts[1].root(), m_styles)
        , m_addresses(addressesIn(m_parts[2].root()))
        , m_footnotes(indexed(m_parts[3].root().children(), "id"))
        , m_endnotes(indexed(m_parts[4].root().children(), "id"))
    {
        constexpr int maxMargins = 12;
        int margins = 0;
        for (const MarkupNode &relation : m_parts[2].root().children()) {
            const QString type = fileNameOf(relation.attribute("Type"));
            if ((type == u"header" || type == u"footer") && ++margins <= maxMargins
                && hasWords(part(u"word/" + fileNameOf(relation.attribute("Target"))).root(), "t"))
                m_losses.insert(Loss::Margins);
        }
    }

    prose::Document read(const MarkupNode &document) { return {blocksIn(document), m_losses}; }

private:
    struct Field
    {
        QString instruction;
        QString address;
    };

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

    bool isOn(const MarkupNode &own, const char *name) const { return isSet(property(own, name)); }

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
            } else if (node.name() == "altChunk"_L1) {
                m_losses.insert(Loss::Objects);
            } else if (node.name() != "p"_L1) {
                blocks += holdsNoText(node) ? QList<Block>() : blocksIn(node);
            } else if (const MarkupNode own = node.child("pPr"); !styleName(own.child("pStyle")).startsWith(u"toc ")) {
                QList<Block> boxes;
                addSpans(node, {}, carried, boxes);
                // A paragraph whose end was deleted runs on into the next, and so does a large first letter.
                if (!isRevisedAway(own.child("rPr"))
                    && !QStringList{u"drop"_s, u"margin"_s}.contains(own.child("framePr").attribute("dropCap")))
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
        m_numbering.apply(block, property(own, "numPr"));
        return block;
    }

    QList<Block> tableIn(const MarkupNode &table)
    {
        QList<QList<QList<Block>>> rows;
        for (const MarkupNode &row : partsCalled("tr", table)) {
            if (isRevisedAway(row.child("trPr")))
                continue;
            const int skipped = row.child("trPr").child("gridBefore").attribute("val").toInt();
            QList<QList<Block>> &cells = rows.emplace_back(std::clamp(skipped, 0, prose::MaxColumns));
            for (const MarkupNode &cell : partsCalled("tc", row)) {
                const int span = cell.child("tcPr").child("gridSpan").attribute("val").toInt();
                const MarkupNode merge = cell.child("tcPr").child("vMerge");
                const bool isCovered = merge && merge.attribute("val") != u"restart" && !hasWords(cell, "t");
                cells += isCovered ? QList{Block{Block::Kind::MergedCell}} : blocksIn(cell);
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
        static const QHash<QString, QString> characters{{u"tab"_s, u"\t"_s},
                                                        {u"ptab"_s, u"\t"_s},
                                                        {u"br"_s, u"\n"_s},
                                                        {u"cr"_s, u"\n"_s},
                                                        {u"noBreakHyphen"_s, u"-"_s}};
        for (const MarkupNode &node : parent.children()) {
            const QString name = node.name();
            Look look = outer;
            if (look.address.isEmpty() && !m_fields.isEmpty())
                look.address = m_fields.last().address;
            if (name == u"t" || characters.contains(name))
                spans += prose::Span{characters.value(name, node.text()), look};
            else if (name == u"sym" || name == u"ffData")
                spans += prose::Span{name == u"sym" ? symbolOf(node) : answerIn(node), look};
            else if (name == u"num" || name == u"den" || name == u"sup" || name == u"sub")
                addPartOfFormula(node, spans, boxes);
            else if (name == u"txbxContent")
                boxes += blocksIn(node);
            else if (name == u"footnoteReference" || name == u"endnoteReference")
                addNote((name.startsWith(u'f') ? m_footnotes : m_endnotes).take(node.attribute("id")), spans);
            else if (!holdsNoText(node) && enter(node, look))
                addSpans(node, look, spans, boxes);
        }
    }

    QString symbolOf(const MarkupNode &node)
    {
        const QString symbol = symbolIn(node);
        if (symbol.isEmpty())
            m_losses.insert(Loss::Symbols);
        return symbol;
    }

    void addPartOfFormula(const MarkupNode &part, Spans &spans, QList<Block> &boxes)
    {
        static const QHash<QString, QString> signs{{u"den"_s, u"/"_s}, {u"sup"_s, u"^"_s}, {u"sub"_s, u"_"_s}};
        if (part.text().isEmpty())
            return;
        spans += prose::Span{signs.value(part.name()) + u'('};
        addSpans(part, {}, spans, boxes);
        spans += prose::Span{u")"_s};
    }

    /// Fields lie in each other: a page number inside a link, a date inside a condition.
    void followField(const QString &step)
    {
        if (step == u"begin")
            m_fields.emplace_back();
        else if (step == u"end" && !m_fields.isEmpty())
            m_fields.removeLast();
        else if (!m_fields.isEmpty())
            m_fields.last().address = addressInField(m_fields.last().instruction);
    }

    /// Takes note of what an element means for the text inside and after it. False if that is hidden.
    bool enter(const MarkupNode &node, Look &look)
    {
        const QLatin1StringView name = node.name();
        static const QHash<QString, Loss> losses{
            {u"blip"_s, Loss::Pictures},      {u"imagedata"_s, Loss::Pictures}, {u"chart"_s, Loss::Objects},
            {u"relIds"_s, Loss::Objects},     {u"OLEObject"_s, Loss::Objects},  {u"commentReference"_s, Loss::Comments},
            {u"oMath"_s, Loss::FormulaLayout}};
        if (const auto loss = losses.find(name); loss != losses.end())
            m_losses.insert(*loss);
        if (name == "hyperlink"_L1) {
            look.address = m_addresses.value(node.attribute("id"));
            if (const QString anchor = node.attribute("anchor"); !anchor.isEmpty())
                look.address += u'#' + anchor;
        } else if (name == "fldSimple"_L1) {
            look.address = addressInField(node.attribute("instr"));
        } else if (name == "instrText"_L1 && !m_fields.isEmpty()) {
            m_fields.last().instruction += node.text();
        } else if (name == "fldChar"_L1) {
            followField(node.attribute("fldCharType"));
        } else if (const MarkupNode own = node.child("rPr"); own && name == "r"_L1) {
            look.isBold = isOn(own, "b");
            look.isItalic = isOn(own, "i");
            look.isStruck = isOn(own, "strike") || isOn(own, "dstrike");
            look.isCode = QStringList{u"verbatim char"_s, u"source text"_s}.contains(styleName(own.child("rStyle")));
            const QString position = property(own, "vertAlign").attribute("val");
            look.raise = int(position == u"superscript") - int(position == u"subscript");
            const bool isHidden = isOn(own, "vanish");
            if (isHidden && hasWords(node, "t"))
                m_losses.insert(Loss::HiddenText);
            return !isHidden;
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
    DocxNumbering m_numbering;
    QHash<QString, QString> m_addresses;
    QHash<QString, MarkupNode> m_footnotes;
    QHash<QString, MarkupNode> m_endnotes;
    QList<Field> m_fields;
    bool m_isInNote = false;
    std::set<Loss> m_losses;
};

} // namespace

std::optional<prose::Document> readDocx(const OfficeParts &part)
{
    // Word on the web calls it document2.xml.
    const QString mainPart = mainPartOf(part, u"word/document.xml"_s);
    const Markup document = part(mainPart);
    return document.root().child("body") ? std::optional(DocxReader(part, mainPart).read(document.root()))
                                         : std::nullopt;
}

} // namespace skillwright
