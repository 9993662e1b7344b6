#include "core/agents/odysseus/OdysseusReader.h"

#include "core/agents/Descriptions.h"
#include "core/agents/kit/Framing.h"
#include "core/base/Digest.h"
#include "core/base/Strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace skillwright::odysseus {
namespace {

constexpr qsizetype LongestSlug = 60;
constexpr double DefaultConfidence = 0.8;

/// A value as Python prints it.
struct Value
{
    QString text;
    bool isString = false;
    std::optional<QStringList> items{};
};

QString pythonRepr(const Value &value)
{
    if (!value.isString)
        return value.text.isEmpty() ? u"None"_s : value.text;
    const QChar quote = value.text.contains(u'\'') && !value.text.contains(u'"') ? u'"' : u'\'';
    return quote + QString(value.text).replace(u'\\', u"\\\\"_s).replace(quote, u'\\' + QString(quote)) + quote;
}

Value listFrom(const QList<Value> &values)
{
    QStringList items;
    QStringList printed;
    for (const Value &value : values) {
        printed += pythonRepr(value);
        if (!value.text.isEmpty())
            items += value.text;
    }
    return {values.isEmpty() ? QString() : u'[' + printed.join(u", ") + u']', false, items};
}

Value valueFrom(const QString &written)
{
    static const QRegularExpression number(uR"(^[-+]?(\d+\.?\d*|\.\d+)\z)"_s);
    const QString raw = written.trimmed();
    const QString lowered = raw.toLower();
    if (raw.startsWith(u'[') && raw.endsWith(u']')) {
        QList<Value> values;
        for (const QString &item : splitAtCommas(QStringView(raw).sliced(1).chopped(1)))
            values += valueFrom(item.startsWith(u'[') ? u'"' + item + u'"' : item);
        return listFrom(values);
    }
    if (lowered == u"true" || lowered == u"yes" || lowered == u"false" || lowered == u"no")
        return {lowered == u"true" || lowered == u"yes" ? u"True"_s : u"False"_s};
    if (lowered == u"null" || lowered == u"none" || raw == u'~')
        return {};
    if (raw.contains(number)) {
        const QString shortest = QString::number(raw.toDouble(), 'f', QLocale::FloatingPointShortest);
        return {raw.contains(u'.') && !shortest.contains(u'.') ? shortest + u".0" : shortest};
    }
    // Qt's parser takes any character after a backslash; Python's does not.
    static const QRegularExpression jsonText(uR"(^"(?:[^"\\\x00-\x1f]++|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*+"\z)"_s);
    const QJsonArray decoded =
        raw.contains(jsonText) ? QJsonDocument::fromJson('[' + raw.toUtf8() + ']').array() : QJsonArray();
    return {decoded.size() == 1 ? decoded.first().toString() : unquoted(raw), true};
}

QHash<QString, Value> valuesIn(QStringView block)
{
    static const QRegularExpression entry(uR"(^([A-Za-z_][A-Za-z0-9_]*):(.*))"_s);
    static const QRegularExpression item(uR"(^\s*-\s+(.*))"_s);
    QHash<QString, Value> values;
    QString openKey;
    QList<Value> openItems;
    const auto closeList = [&] {
        if (!openKey.isEmpty())
            values.insert(std::exchange(openKey, {}), listFrom(std::exchange(openItems, {})));
    };
    for (const QStringView line : block.tokenize(u'\n')) {
        if (const QRegularExpressionMatch key = entry.match(line.toString()); key.hasMatch()) {
            closeList();
            if (key.capturedView(2).trimmed().isEmpty())
                openKey = key.captured(1);
            else
                values.insert(key.captured(1), valueFrom(key.captured(2)));
        } else if (const QRegularExpressionMatch dash = item.match(line.toString());
                   dash.hasMatch() && !openKey.isEmpty() && openItems.size() < 1000) {
            openItems += valueFrom(dash.captured(1));
        }
    }
    closeList();
    return values;
}

QString slugOf(const QString &text)
{
    static const QRegularExpression gaps(u"[^a-z0-9]+"_s);
    static const QRegularExpression outerHyphens(uR"(^-|-\z)"_s);
    const QString slug = text.toLower().replace(gaps, u"-"_s).remove(outerHyphens).left(LongestSlug);
    return slug.isEmpty() ? u"skill"_s : slug;
}

QHash<QString, QString> sectionsOf(QStringView body)
{
    QHash<QString, QString> sections;
    QString current;
    for (const QStringView line : body.tokenize(u'\n')) {
        if (line.startsWith(u"## ")) {
            current = line.sliced(3).trimmed().toString().toLower();
            if (current == u"steps")
                current = u"procedure"_s;
            sections.insert(current, {});
        } else if (current == u"when to use" || current == u"procedure" || current == u"pitfalls") {
            (sections[current] += line) += u'\n';
        }
    }
    return sections;
}

QStringList itemsOf(const QString &section)
{
    static const QRegularExpression marker(uR"(^(?:[-*]|\d+[.)])\s+)"_s);
    QStringList items;
    for (const QString &written : section.split(u'\n')) {
        QString line = written.trimmed();
        if (line.contains(marker) || (items.isEmpty() && !line.isEmpty()))
            items += line.remove(marker);
        else if (!line.isEmpty())
            items.last() += u' ' + line;
    }
    return items;
}

} // namespace

Reading read(const SkillText &skill)
{
    if (!skill.file().isIntact() || !skill.file().isUtf8())
        return {{}, {}, skill.refusalFor({Rule::NotUtf8, Rule::Utf16})};
    const QString text = withLineFeeds(asUtf8(skill.file()));
    static const Framing framing{QRegularExpression(uR"(\A---)"_s), QRegularExpression(uR"(\n---)"_s)};
    const FramedText split = splitHeader(text, framing).value_or(FramedText{{}, text});
    const QHash<QString, Value> values = valuesIn(split.yaml);

    Reading reading;
    FieldValues &fields = reading.fields;
    for (const FieldKeys &keys : description().fields) {
        const Value value = values.value(keys.paths.first().first());
        if (!value.text.isEmpty())
            fields.set(keys.field, specOf(keys.field).isList() ? value.items.value_or(QStringList{value.text})
                                                               : QStringList{value.text});
    }
    fields.set(Field::Name, slugOf(fields.text(fields.has(Field::Name) ? Field::Name : Field::Description)));
    fields.set(Field::Confidence,
               QString::number(std::round(fields.number(Field::Confidence).value_or(DefaultConfidence) * 1000) / 1000));
    for (const auto &[field, defaultValue] :
         {std::pair(Field::Category, u"general"_s), std::pair(Field::Status, u"draft"_s)}) {
        if (!fields.has(field))
            fields.set(field, defaultValue);
    }

    const QHash<QString, QString> sections = sectionsOf(split.body);
    const QString when = sections.value(u"when to use"_s).trimmed();
    const QStringList procedure = itemsOf(sections.value(u"procedure"_s));
    const QStringList pitfalls = itemsOf(sections.value(u"pitfalls"_s));
    if (!when.isEmpty())
        reading.body += u"\n_When to use:_ " + when;
    if (!procedure.isEmpty())
        reading.body += u"\nProcedure:";
    for (qsizetype i = 0; i < procedure.size(); ++i)
        reading.body += u"\n  " + QString::number(i + 1) + u". " + procedure[i];
    if (!pitfalls.isEmpty())
        reading.body += u"\nPitfalls: " + pitfalls.join(u"; ");
    reading.terms = termsOf((QStringList{fields.text(Field::Name), fields.text(Field::Description), when}
                             + fields.list(Field::Keywords) + procedure)
                                .join(u' '));
    return reading;
}

QStringList termsOf(const QString &text)
{
    const auto isStripped = [](QChar c) { return QStringView(u".,!?\";:()[]").contains(c); };
    QStringList terms;
    const QString lowered = text.toLower().simplified();
    for (QStringView word : QStringView(lowered).tokenize(u' ')) {
        if (codePointCount(word) <= 1)
            continue;
        while (!word.isEmpty() && isStripped(word.front()))
            word = word.sliced(1);
        while (!word.isEmpty() && isStripped(word.back()))
            word.chop(1);
        terms += QString::number(digestOf({word}), 36);
    }
    std::ranges::sort(terms);
    terms.erase(std::unique(terms.begin(), terms.end()), terms.end());
    return terms;
}

} // namespace skillwright::odysseus
