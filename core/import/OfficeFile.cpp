#include "core/import/OfficeFile.h"

#include "core/base/Strings.h"
#include "core/import/Material.h"

#include <QXmlStreamReader>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>

namespace skillwright {
namespace {

using ZipReader = std::unique_ptr<archive, int (*)(archive *)>;

ZipReader readerOf(const QByteArray &zip)
{
    ZipReader reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(reader.get());
    archive_read_open_memory(reader.get(), zip.constData(), std::size_t(zip.size()));
    return reader;
}

/// Nothing if it is larger than the limit.
std::optional<QByteArray> currentMemberOf(const ZipReader &reader, qsizetype limit)
{
    QByteArray bytes;
    QByteArray block(0x10000, 0);
    for (la_ssize_t size = 0; (size = archive_read_data(reader.get(), block.data(), std::size_t(block.size()))) > 0;) {
        if (bytes.append(block.first(size)).size() > limit)
            return std::nullopt;
    }
    return bytes;
}

/// Empty if it is not there. Nothing if it is past the limit.
std::optional<QByteArray> memberOfZip(const QByteArray &zip, const QString &name)
{
    const ZipReader reader = readerOf(zip);
    for (archive_entry *entry = nullptr; archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;) {
        if (QLatin1StringView(archive_entry_pathname(entry)) == name)
            return currentMemberOf(reader, MaxDocumentMarkupBytes);
    }
    return QByteArray();
}

} // namespace

OfficeParts partsOfZip(const QByteArray &zip, bool &isPastLimit)
{
    return [zip, &isPastLimit, tags = qsizetype(0)](const QString &name) mutable {
        const std::optional<QByteArray> xml = memberOfZip(zip, name);
        isPastLimit |= !xml || (tags += xml->count('<')) > MaxMarkupTags;
        return Markup::fromXml(xml && !isPastLimit ? *xml : QByteArray());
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

std::optional<QStringList> allTextInOfficeFile(const QByteArray &zip)
{
    const ZipReader reader = readerOf(zip);
    QStringList texts;
    qsizetype room = MaxDocumentMarkupBytes;
    bool isOfficeFile = false;
    int status = ARCHIVE_OK;
    for (archive_entry *entry = nullptr; (status = archive_read_next_header(reader.get(), &entry)) == ARCHIVE_OK;) {
        const QLatin1StringView name(archive_entry_pathname(entry));
        isOfficeFile = isOfficeFile || name == "[Content_Types].xml"_L1 || name == "content.xml"_L1;
        if (!name.endsWith(".xml"_L1) && !name.endsWith(".rels"_L1))
            continue;
        const std::optional<QByteArray> xml = currentMemberOf(reader, room);
        const std::optional<QString> text =
            xml && archive_entry_is_encrypted(entry) == 0 ? allTextInPart(*xml) : std::nullopt;
        if (!text)
            return std::nullopt;
        room -= xml->size();
        texts += *text;
    }
    return isOfficeFile && status == ARCHIVE_EOF ? std::optional(texts) : std::nullopt;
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
