#include "core/base/Encodings.h"
#include "core/import/ChatReply.h"
#include "core/import/Html.h"
#include "core/import/OfficeFile.h"
#include "core/import/Spreadsheet.h"
#include "tests/fuzz/Targets.h"

namespace skillwright::fuzzing {

void fuzzDocument(const QByteArray &input)
{
    // The input stands for every part, so that styles and lists can refer to each other.
    const OfficeParts part = [markup = Markup::fromXml(input)](const QString &) { return markup; };
    const QString text = decodedHtml(input).value_or(QString::fromUtf8(input));
    for (const std::optional<prose::Document> &document : {readDocx(part), readOdt(part), readHtml(text)})
        require(!document || !prose::markdownOf(document->blocks).value_or(QString()).startsWith(u"---\n"),
                "a document's text is never taken for a header");
    for (const Worksheet &sheet : readXlsx(part) + readOds(part))
        require(sheet.rows.size() <= MaxRowsShown, "only the start of a sheet is read");
    require(allTextInPart(input).value_or(QString()).size() <= input.size(),
            "a part's text is no longer than the part");
    const std::optional<QString> skill = skillInsideReply(text);
    require(!skill || (skill->startsWith(u"---") && !skillInsideReply(*skill)),
            "a reply gives a skill that needs no more cutting");
}

} // namespace skillwright::fuzzing
