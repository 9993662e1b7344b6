#include "core/import/OfficeFile.h"

#include "core/base/Strings.h"
#include "core/import/Material.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>

namespace skillwright {
namespace {

/// Empty if it is not there. Nothing if it is past the limit.
std::optional<QByteArray> memberOfZip(const QByteArray &zip, const QString &name)
{
    const std::unique_ptr<archive, int (*)(archive *)> reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(reader.get());
    archive_read_open_memory(reader.get(), zip.constData(), std::size_t(zip.size()));
    QByteArray bytes;
    for (archive_entry *entry = nullptr; archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;) {
        if (QLatin1StringView(archive_entry_pathname(entry)) != name)
            continue;
        QByteArray block(0x10000, 0);
        for (la_ssize_t size = 0;
             (size = archive_read_data(reader.get(), block.data(), std::size_t(block.size()))) > 0;) {
            if (bytes.append(block.first(size)).size() > MaxDocumentMarkupBytes)
                return std::nullopt;
        }
        break;
    }
    return bytes;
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
