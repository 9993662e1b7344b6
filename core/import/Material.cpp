#include "core/import/Material.h"

#include "core/base/Encodings.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/import/ChatReply.h"
#include "core/import/Html.h"
#include "core/import/Markup.h"
#include "core/import/OfficeFile.h"
#include "core/skill/Outline.h"
#include "core/skill/SkillText.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

namespace skillwright {

namespace {

QStringList attachedEndings()
{
    return u"pdf xlsx xls ods csv tsv pptx odp"_s.split(u' ');
}

QStringList unreadableEndings()
{
    return u"doc rtf pages gdoc"_s.split(u' ');
}

QString endingOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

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

Error isTooLong(const QString &name)
{
    return {ErrorCode::Refused,
            Tr::tr("%1 is too long to become instructions. Attach it to a skill instead.").arg(name)};
}

Error hasUnknownEncoding(const QString &name)
{
    return {ErrorCode::Invalid,
            Tr::tr("Some letters in %1 cannot be read. Save it again, and choose the encoding UTF-8.").arg(name)};
}

Result<prose::Document> documentIn(const QByteArray &bytes, const QString &ending, const QString &name)
{
    qsizetype tags = ending.startsWith(u"htm") ? bytes.count('<') : 0;
    bool isPastLimit = ending.startsWith(u"htm") && (bytes.size() > MaxDocumentMarkupBytes || tags > MaxMarkupTags);
    const OfficeParts part = [&](const QString &member) {
        const std::optional<QByteArray> xml = memberOfZip(bytes, member);
        isPastLimit |= !xml || (tags += xml->count('<')) > MaxMarkupTags;
        return Markup::fromXml(isPastLimit ? QByteArray() : *xml);
    };
    std::optional<prose::Document> document;
    if (!ending.startsWith(u"htm")) {
        document = ending == u"docx" ? readDocx(part) : readOdt(part);
    } else if (!isPastLimit) {
        const std::optional<QString> html = decodedHtml(bytes);
        if (!html)
            return hasUnknownEncoding(name);
        document = readHtml(*html);
    }
    if (isPastLimit)
        return isTooLong(name);
    if (!document)
        return Error{
            ErrorCode::Invalid,
            Tr::tr(
                "%1 could not be read. It may be damaged, or protected by a password. Open it, and save it again without one.")
                .arg(name)};
    return *document;
}

Result<> takeText(const QByteArray &bytes, const QString &path, Material &material)
{
    static const QRegularExpression typedBullet(uR"(^([ \t]*)[•·▪◦][ \t]*)"_s, QRegularExpression::MultilineOption);
    if (bytes.size() > MaxTextFileBytes)
        return isTooLong(fileNameOf(path));
    const TextFile file(bytes);
    if (!file.isIntact() || file.text().contains(QChar::Null))
        return hasUnknownEncoding(fileNameOf(path));
    // A long document may show a header as an example; a reply comes to it after a few words.
    const std::optional<QString> inside = skillInsideReply(file.text());
    const bool isReply = inside && inside->size() * 2 > file.text().size();
    const SkillText text({}, (isReply ? *inside : file.text()).toUtf8());
    const bool hasHeader = text.text().startsWith(u"---\n") && !text.header().hasFlaw(Rule::HeaderUnclosed);
    material.description = hasHeader ? text.valueOf(Field::Description) : QString();
    material.instructions = hasHeader ? text.body().toString() : text.text();
    if (endingOf(path) == u"txt")
        material.instructions.replace(typedBullet, u"\\1- "_s);
    return Done{};
}

} // namespace

QStringList documentEndings()
{
    return u"docx odt html htm txt md markdown"_s.split(u' ') + attachedEndings();
}

bool isDocumentName(const QString &path)
{
    return (documentEndings() + unreadableEndings()).contains(endingOf(path));
}

Result<Material> materialFrom(const QString &path)
{
    const QString name = fileNameOf(path);
    const QString ending = endingOf(path);
    if (!documentEndings().contains(ending))
        return Error{ErrorCode::Invalid,
                     Tr::tr("%1 cannot be read here. Open it, and save it as a Word document (.docx).").arg(name)};
    const Result<QByteArray> bytes = readFile(path, MaxDocumentBytes);
    if (!bytes)
        return bytes.error();
    Material material{QFileInfo(path).completeBaseName().replace(u'_', u' ')};
    if (attachedEndings().contains(ending)) {
        material.attachments += path;
        return material;
    }

    if (ending == u"txt" || ending.startsWith(u'm')) {
        if (const Result<> taken = takeText(*bytes, path, material); !taken)
            return taken.error();
    } else if (const Result<prose::Document> document = documentIn(*bytes, ending, name)) {
        const std::optional<QString> markdown = prose::markdownOf(document->blocks);
        if (!markdown)
            return isTooLong(name);
        material.instructions = *markdown;
        if (document->hadPictures)
            material.remarks += Tr::tr("The pictures in %1 were left out.").arg(name);
    } else {
        return document.error();
    }
    if (material.instructions.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("There is no text in %1.").arg(name)};
    if (material.instructions.toUtf8().size() > MaxTextFileBytes - 4096)
        return isTooLong(name);
    if (const QList<Outline::Heading> headings = outlineOf(material.instructions).headings;
        !headings.isEmpty() && headings.first().level == 1
        && std::ranges::count(headings, 1, &Outline::Heading::level) == 1)
        material.title = headings.first().title;
    return material;
}

} // namespace skillwright
