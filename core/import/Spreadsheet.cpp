#include "core/import/Spreadsheet.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/TextFile.h"
#include "core/import/Material.h"
#include "core/markdown/Tables.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

namespace skillwright {
namespace {

constexpr qsizetype LongestCellShown = 300;

/// Rows that are empty, as far as they are shown, are passed over.
void addSheetRow(Worksheet &sheet, QStringList row)
{
    row = row.mid(0, MaxColumnsShown);
    while (!row.isEmpty() && row.last().isEmpty())
        row.removeLast();
    if (!row.isEmpty() && sheet.rows.size() < MaxRowsShown)
        sheet.rows += row;
}

QList<QStringList> withoutEmptyColumns(QList<QStringList> rows)
{
    for (qsizetype column = MaxColumnsShown - 1; column >= 0; --column) {
        if (!std::ranges::all_of(rows, [&](const QStringList &row) { return row.value(column).isEmpty(); }))
            continue;
        for (QStringList &row : rows)
            row = row.mid(0, column) + row.mid(column + 1);
    }
    return rows;
}

class XlsxReader
{
public:
    XlsxReader(const OfficeParts &part, const MarkupNode &workbook)
        : m_stringPart(part(u"xl/sharedStrings.xml"_s))
        , m_strings(m_stringPart.root().children("si"))
        , m_countsFrom1904(QStringList{u"1"_s, u"true"_s}.contains(workbook.child("workbookPr").attribute("date1904")))
    {
        QHash<int, QString> codes{{9, u"%"_s}, {10, u"%"_s}, {22, u"dh"_s}};
        for (const int id : {14, 15, 16, 17})
            codes[id] = u"d"_s;
        for (const int id : {18, 19, 20, 21})
            codes[id] = u"h"_s;
        static const QRegularExpression literal(uR"("[^"]*"|\[[^\]]*\]|[\\_*].)"_s);
        const Markup styles = part(u"xl/styles.xml"_s);
        for (const MarkupNode &format : styles.root().child("numFmts").children("numFmt"))
            codes[format.attribute("numFmtId").toInt()] =
                format.attribute("formatCode").left(255).remove(literal).toLower();
        for (const MarkupNode &style : styles.root().child("cellXfs").children("xf"))
            m_formats += codes.value(style.attribute("numFmtId").toInt());
    }

    void addRows(Worksheet &sheet, const MarkupNode &worksheet) const
    {
        for (const MarkupNode &row : worksheet.child("sheetData").children("row")) {
            QStringList cells;
            for (const MarkupNode &cell : row.children("c").mid(0, MaxColumnsShown)) {
                // Empty cells are left out of the file, and the others say where they are: B7.
                const QString place = cell.attribute("r") + u"  ";
                const qsizetype column = place[1].isLetter() ? MaxColumnsShown : place[0].unicode() - u'A';
                cells.resize(std::max(cells.size(), std::min<qsizetype>(column, MaxColumnsShown)));
                cells += textOf(cell);
            }
            addSheetRow(sheet, cells);
            if (sheet.rows.size() == MaxRowsShown)
                return;
        }
    }

private:
    /// Without the hints for reading Japanese.
    static QString stringIn(const MarkupNode &item)
    {
        QString text = item.child("t").text();
        for (const MarkupNode &run : item.children("r"))
            text += run.child("t").text();
        return text.left(LongestCellShown + 1);
    }

    QString textOf(const MarkupNode &cell) const
    {
        const QString type = cell.attribute("t");
        const QString value = cell.child("v").text();
        if (type == u"s" || type == u"inlineStr")
            return stringIn(type == u"s" ? m_strings.value(value.toInt()) : cell.child("is"));
        if (type == u"b")
            return value == u"1" ? u"TRUE"_s : u"FALSE"_s;
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        return isNumber && type != u"str" ? shown(number, m_formats.value(cell.attribute("s").toInt())) : value;
    }

    /// Dates and shares are numbers too, and only their format tells them apart.
    QString shown(double number, const QString &format) const
    {
        constexpr double lastDay = 2'958'465;
        constexpr int digits = 12;
        const bool hasDay = format.contains(u'd') || format.contains(u'y');
        const bool hasTime = format.contains(u'h');
        if (format.contains(u'%'))
            return QLocale().toString(100 * number, 'g', digits) + u'%';
        if (!(number >= 0 && number <= lastDay) || !(hasDay || hasTime))
            return QLocale().toString(number, 'g', digits).remove(QLocale().groupSeparator());
        const QDate start = m_countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
        const QDateTime moment = start.startOfDay(QTimeZone::utc()).addSecs(std::llround(number * 24 * 60 * 60));
        return moment.toString(QString(hasDay ? u"yyyy-MM-dd "_s : QString()) + (hasTime ? u"HH:mm" : u"")).trimmed();
    }

    Markup m_stringPart;
    QList<MarkupNode> m_strings;
    QStringList m_formats;
    bool m_countsFrom1904;
};

void addOdsRows(Worksheet &sheet, const MarkupNode &parent)
{
    const auto timesOf = [](const MarkupNode &node, const char *attribute, int limit) {
        return std::clamp(node.attribute(attribute).toInt(), 1, limit);
    };
    for (const MarkupNode &node : parent.children()) {
        if (node.name() != "table-row"_L1) {
            addOdsRows(sheet, node);
            continue;
        }
        QStringList cells;
        for (const MarkupNode &cell : node.children()) {
            if (!cell.name().endsWith("table-cell"_L1) || cells.size() >= MaxColumnsShown)
                continue;
            QStringList lines;
            for (const MarkupNode &line : cell.children("p"))
                lines += line.text();
            cells.insert(cells.size(), timesOf(cell, "number-columns-repeated", MaxColumnsShown), lines.join(u' '));
        }
        for (int times = timesOf(node, "number-rows-repeated", MaxRowsShown); times > 0; --times)
            addSheetRow(sheet, cells);
        if (sheet.rows.size() == MaxRowsShown)
            return;
    }
}

QList<Worksheet> readSeparated(const QString &text)
{
    // Where the comma is the decimal sign, Excel parts cells with semicolons.
    const QString first = text.section(u'\n', 0, 0);
    const QChar separator = std::ranges::max(u",;\t"_s, {}, [&](QChar c) { return first.count(c); });
    Worksheet sheet;
    for (const QStringList &row : markdown::gridFromText(text, separator))
        addSheetRow(sheet, row);
    return {sheet};
}

} // namespace

QList<Worksheet> readXlsx(const OfficeParts &part)
{
    const Markup workbook = part(u"xl/workbook.xml"_s);
    const Markup relations = part(u"xl/_rels/workbook.xml.rels"_s);
    QHash<QString, QString> targets;
    for (const MarkupNode &relation : relations.root().children())
        targets.insert(relation.attribute("Id"), relation.attribute("Target"));
    const XlsxReader reader(part, workbook.root());
    QList<Worksheet> sheets;
    for (const MarkupNode &entry : workbook.root().child("sheets").children("sheet").mid(0, MaxSheetsShown)) {
        const QString target = targets.value(entry.attribute("id"));
        reader.addRows(sheets.emplace_back(Worksheet{entry.attribute("name")}),
                       part(target.startsWith(u'/') ? target.sliced(1) : u"xl/" + target).root());
    }
    return sheets;
}

QList<Worksheet> readOds(const OfficeParts &part)
{
    const Markup content = part(u"content.xml"_s);
    QList<Worksheet> sheets;
    for (const MarkupNode &table :
         content.root().child("body").child("spreadsheet").children("table").mid(0, MaxSheetsShown))
        addOdsRows(sheets.emplace_back(Worksheet{table.attribute("name")}), table);
    return sheets;
}

QString markdownOfSpreadsheet(const QString &path)
{
    constexpr qsizetype longestTextRead = 200'000;
    const QString ending = QFileInfo(path).suffix().toLower();
    const bool isText = ending == u"csv" || ending == u"tsv";
    if (!isText && ending != u"xlsx" && ending != u"ods")
        return {};
    const QByteArray bytes = readFile(path, MaxDocumentBytes).valueOr({});
    bool isPastLimit = false;
    const QList<Worksheet> sheets = isText ? readSeparated(TextFile(bytes).text().left(longestTextRead))
                                           : (ending == u"ods" ? readOds : readXlsx)(partsOfZip(bytes, isPastLimit));
    QList<prose::Block> blocks;
    for (const Worksheet &sheet : sheets) {
        prose::Block table{prose::Block::Kind::Table};
        for (const QStringList &row : withoutEmptyColumns(sheet.rows)) {
            QList<prose::Spans> &cells = table.rows.emplace_back();
            for (const QString &cell : row)
                cells += prose::Spans{{cell.size() > LongestCellShown ? cell.first(LongestCellShown) + u'…' : cell}};
        }
        if (!table.rows.isEmpty())
            blocks << prose::Block{prose::Block::Kind::Heading, 3, -1, {{sheet.name}}} << table;
    }
    return isPastLimit ? QString() : prose::markdownOf(blocks).value_or(QString());
}

} // namespace skillwright
