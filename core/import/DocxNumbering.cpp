#include "core/import/DocxNumbering.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace skillwright {
namespace {

using prose::Block;

prose::Numerals numeralsCalled(const QString &format)
{
    static const QStringList names = u"lowerLetter upperLetter lowerRoman upperRoman"_s.split(u' ');
    return prose::Numerals(names.indexOf(format) + 1);
}

} // namespace

DocxNumbering::DocxNumbering(const MarkupNode &numbering, QHash<QString, MarkupNode> styles)
    : m_styles(std::move(styles))
    , m_lists(indexed(numbering.children("num"), "numId"))
    , m_listKinds(indexed(numbering.children("abstractNum"), "abstractNumId"))
{
}

MarkupNode DocxNumbering::levelOf(const MarkupNode &list, const QString &depth) const
{
    if (const MarkupNode own = indexed(list.children("lvlOverride"), "ilvl").value(depth).child("lvl"))
        return own;
    const auto kindOf = [this](const MarkupNode &one) {
        return m_listKinds.value(one.child("abstractNumId").attribute("val"));
    };
    MarkupNode kind = kindOf(list);
    // A list in a named style has its levels there.
    if (const MarkupNode link = kind.child("numStyleLink")) {
        const MarkupNode numbering = m_styles.value(link.attribute("val")).child("pPr").child("numPr");
        kind = kindOf(m_lists.value(numbering.child("numId").attribute("val")));
    }
    return indexed(kind.children("lvl"), "ilvl").value(depth);
}

QString DocxNumbering::labelOf(const MarkupNode &list, const MarkupNode &level, const QMap<int, int> &counts) const
{
    constexpr int levels = 9;
    QString label = level.child("lvlText").attribute("val").left(100);
    for (int each = 0; each < levels && label.contains(u'%'); ++each) {
        const MarkupNode outer = levelOf(list, QString::number(each));
        const QString format = isSet(level.child("isLgl")) ? QString() : outer.child("numFmt").attribute("val");
        const int count = counts.value(each, std::max(outer.child("start").attribute("val").toInt(), 1));
        label.replace(u'%' + QString::number(each + 1), prose::numeralFor(count, numeralsCalled(format)));
    }
    return label.trimmed();
}

void DocxNumbering::apply(Block &block, const MarkupNode &numbering)
{
    const QString id = numbering.child("numId").attribute("val");
    const QString depth =
        QString::number(std::clamp(numbering.child("ilvl").attribute("val").toInt(), 0, prose::DeepestLevel));
    const MarkupNode list = m_lists.value(id);
    const QString kind = list.child("abstractNumId").attribute("val");
    const MarkupNode level = levelOf(list, depth);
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

    const QString label = labelOf(list, level, counts);
    const bool isBullet = format == u"bullet";
    if (block.kind == Block::Kind::Paragraph && !isBullet) {
        block = prose::numberedItem(depth.toInt(), count, label, block.spans);
        return;
    }
    if (block.kind == Block::Kind::Paragraph)
        block = {Block::Kind::Item, depth.toInt(), -1, block.spans};
    // A policy refers to its sections by number, and a checklist has its ticks for bullets.
    if (!isBullet || QStringList{u"☐"_s, u"☑"_s, u"☒"_s}.contains(label))
        block.spans.prepend({label + u' '});
}

} // namespace skillwright
