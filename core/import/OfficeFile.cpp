#include "core/import/OfficeFile.h"

#include "core/base/Strings.h"
#include "core/files/ArchiveReader.h"
#include "core/import/Material.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace skillwright {
namespace {

/// Empty if it is not there. One that is past the limit is cut off soon after it.
QByteArray memberOfZip(const QByteArray &zip, const QString &name)
{
    for (ArchiveReader reader(zip, ArchiveFormats::Zip); reader.next();) {
        if (reader.name() == name)
            return reader.content(MaxDocumentMarkupBytes).bytes;
    }
    return {};
}

} // namespace

OfficeParts partsOfZip(const QByteArray &zip, bool &isPastLimit)
{
    return [zip, &isPastLimit, tags = qsizetype(0)](const QString &name) mutable {
        const QByteArray xml = memberOfZip(zip, name);
        isPastLimit |= xml.size() > MaxDocumentMarkupBytes || (tags += xml.count('<')) > MaxMarkupTags;
        return Markup::fromXml(isPastLimit ? QByteArray() : xml);
    };
}

std::optional<QString> allTextInPart(const QByteArray &xml)
{
    static const QStringList lineEnds = u"p h br line-break si c"_s.split(u' ');
    QString text;
    QString addresses;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        // Office files have none, and its entities could make any amount of text.
        if (reader.readNext() == QXmlStreamReader::DTD)
            return std::nullopt;
        if (reader.isCharacters())
            text += reader.text();
        else if (reader.isEndElement() && lineEnds.contains(reader.name()))
            text += u'\n';
        else if (reader.isEndElement() && (reader.name() == u"tab" || reader.name() == u"s"))
            text += u' ';
        for (const QXmlStreamAttribute &attribute : reader.attributes()) {
            if (attribute.name() == u"Target" || attribute.name() == u"href")
                addresses += u'\n' + attribute.value().toString();
        }
    }
    return reader.hasError() && !xml.isEmpty() ? std::nullopt : std::optional(text + addresses);
}

bool isOfficeFile(const QByteArray &bytes)
{
    for (ArchiveReader reader(bytes, ArchiveFormats::Zip); reader.next();) {
        if (reader.name() == u"[Content_Types].xml" || reader.name() == u"content.xml")
            return true;
    }
    return false;
}

QString mainPartOf(const OfficeParts &part, const QString &usual)
{
    const Markup relations = part(u"_rels/.rels"_s);
    for (const MarkupNode &relation : relations.root().children()) {
        if (const QString target = relation.attribute("Target");
            relation.attribute("Type").endsWith(u"/officeDocument"))
            return target.mid(target.startsWith(u'/') ? 1 : 0);
    }
    return usual;
}

QHash<QString, MarkupNode> indexed(const QList<MarkupNode> &nodes, const char *key)
{
    QHash<QString, MarkupNode> index;
    for (const MarkupNode &node : nodes)
        index.insert(node.attribute(key), node);
    return index;
}

bool isSet(const MarkupNode &toggle)
{
    return toggle && !QStringList{u"0"_s, u"false"_s, u"off"_s}.contains(toggle.attribute("val"));
}

bool hasWords(const MarkupNode &node, const char *element)
{
    if (node.name() == QLatin1StringView(element))
        return std::ranges::any_of(node.text(), [](QChar c) { return c.isLetterOrNumber(); });
    return std::ranges::any_of(node.children(), [&](const MarkupNode &child) { return hasWords(child, element); });
}

} // namespace skillwright
