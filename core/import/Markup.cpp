#include "core/import/Markup.h"

#include <libxml/HTMLparser.h>
#include <libxml/parser.h>

namespace skillwright {

namespace {

constexpr int QuietAndOffline = XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING;

QString stringOf(const xmlChar *text)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(text));
}

void initialiseOnce()
{
    [[maybe_unused]] static const bool isDone = (xmlInitParser(), true);
}

} // namespace

bool MarkupNode::isText() const
{
    return m_node && (m_node->type == XML_TEXT_NODE || m_node->type == XML_CDATA_SECTION_NODE);
}

QLatin1StringView MarkupNode::name() const
{
    return QLatin1StringView(m_node && !isText() ? reinterpret_cast<const char *>(m_node->name) : "");
}

QString MarkupNode::attribute(const char *name) const
{
    for (const xmlAttr *each = m_node && !isText() ? m_node->properties : nullptr; each; each = each->next) {
        if (qstrcmp(reinterpret_cast<const char *>(each->name), name) == 0)
            return MarkupNode(each->children).text();
    }
    return {};
}

QString MarkupNode::text() const
{
    if (isText())
        return stringOf(m_node->content);
    QString text;
    for (const MarkupNode &node : children())
        text += node.text();
    return text;
}

QList<MarkupNode> MarkupNode::children() const
{
    QList<MarkupNode> nodes;
    const bool isElement = m_node && m_node->type == XML_ELEMENT_NODE;
    for (const xmlNode *each = isElement ? m_node->children : nullptr; each; each = each->next) {
        if (const MarkupNode node(each); node.isText() || each->type == XML_ELEMENT_NODE)
            nodes += node;
    }
    return nodes;
}

QList<MarkupNode> MarkupNode::children(const char *name) const
{
    QList<MarkupNode> nodes = children();
    nodes.removeIf([&](const MarkupNode &node) { return node.name() != QLatin1StringView(name); });
    return nodes;
}

MarkupNode MarkupNode::child(const char *name) const
{
    return children(name).value(0);
}

Markup Markup::fromXml(const QByteArray &xml)
{
    initialiseOnce();
    Markup markup;
    markup.m_document.reset(xmlReadMemory(xml.constData(), int(xml.size()), nullptr, nullptr, QuietAndOffline),
                            xmlFreeDoc);
    return markup;
}

Markup Markup::fromHtml(const QString &html)
{
    initialiseOnce();
    const QByteArray bytes = html.toUtf8();
    const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxt *)> parser(htmlNewParserCtxt(), htmlFreeParserCtxt);
    Markup markup;
    markup.m_document.reset(htmlCtxtReadMemory(parser.get(), bytes.constData(), int(bytes.size()), nullptr, "UTF-8",
                                               QuietAndOffline | HTML_PARSE_IGNORE_ENC),
                            xmlFreeDoc);
    // Past its limit of depth the parser stops, and gives what it has.
    if (const xmlError *const error = xmlCtxtGetLastError(parser.get()); error && error->level == XML_ERR_FATAL)
        markup.m_document.reset();
    return markup;
}

MarkupNode Markup::root() const
{
    return MarkupNode(m_document ? xmlDocGetRootElement(m_document.get()) : nullptr);
}

} // namespace skillwright
