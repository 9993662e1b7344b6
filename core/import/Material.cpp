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

Error isTooLong(const QString &name)
{
    return {ErrorCode::Refused,
            Tr::tr("%1 is too long to become instructions. Attach it to a skill instead.").arg(name)};
}

Error hasNoText(const QString &name, const QStringList &remarks = {})
{
    return {ErrorCode::Invalid, (QStringList{Tr::tr("There is no text in %1.").arg(name)} + remarks).join(u' ')};
}

Error hasUnknownEncoding(const QString &name)
{
    return {ErrorCode::Invalid,
            Tr::tr("Some letters in %1 cannot be read. Save it again, and choose the encoding UTF-8.").arg(name)};
}

QString remarkOn(prose::Loss loss)
{
    using prose::Loss;
    switch (loss) {
    case Loss::Pictures: return Tr::tr("The pictures in %1 were left out.");
    case Loss::Objects: return Tr::tr("The charts, diagrams or embedded objects in %1 were left out.");
    case Loss::Margins: return Tr::tr("The page headers and footers of %1 were left out.");
    case Loss::Comments: return Tr::tr("The comments in %1 were left out.");
    case Loss::HiddenText: return Tr::tr("The hidden text in %1 was left out.");
    case Loss::Symbols: return Tr::tr("Some symbols in %1 belong to a special font, and were left out.");
    case Loss::FormulaLayout: return Tr::tr("The formulas in %1 lost their layout, so please check them.");
    }
    Q_UNREACHABLE();
}

Result<prose::Document> documentIn(const QByteArray &bytes, const QString &ending, const QString &name)
{
    bool isPastLimit =
        ending.startsWith(u"htm") && (bytes.size() > MaxDocumentMarkupBytes || bytes.count('<') > MaxMarkupTags);
    const OfficeParts part = partsOfZip(bytes, isPastLimit);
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

QStringList documentEndings()
{
    return u"docx odt html htm txt md markdown"_s.split(u' ') + attachedEndings();
}

} // namespace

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
    if (bytes->trimmed().isEmpty())
        return hasNoText(name);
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
        for (const prose::Loss loss : document->losses)
            material.remarks += remarkOn(loss).arg(name);
    } else {
        return document.error();
    }
    if (material.instructions.trimmed().isEmpty())
        return hasNoText(name, material.remarks);
    if (material.instructions.toUtf8().size() > MaxTextFileBytes - 4096)
        return isTooLong(name);
    if (const QList<Outline::Heading> headings = outlineOf(material.instructions).headings;
        !headings.isEmpty() && headings.first().level == 1
        && std::ranges::count(headings, 1, &Outline::Heading::level) == 1)
        material.title = headings.first().title;
    return material;
}

} // namespace skillwright
