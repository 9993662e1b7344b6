#include "core/agents/codex/CodexFlags.h"

#include "core/agents/kit/ConfigStack.h"
#include "core/base/Strings.h"
#include "core/files/JsonEdit.h"
#include "core/files/Toml.h"

#include <QRegularExpression>

#include <ranges>

namespace skillwright::codex {
namespace {

QString spelledKey(const QString &key)
{
    static const QRegularExpression bare(uR"(^[\w-]+\z)"_s);
    return key.contains(bare) ? key : compactJson(key);
}

/// TOML has several ways to write a table, so each place where the flag could go is tried, and read back.
QList<TextEdit> possibleEdits(const QString &toml, const QStringList &table, const QString &key, const QString &value)
{
    const auto after = [&](const QString &word, const QString &rest) {
        return QRegularExpression(QRegularExpression::escape(word) + uR"(["']?[ \t]*)" + rest).globalMatch(toml);
    };
    QStringList keys;
    std::ranges::transform(table, std::back_inserter(keys), spelledKey);
    const QString name = keys.join(u'.');
    const QString entry = spelledKey(key) + u" = " + value;

    QList<TextEdit> edits;
    for (const QRegularExpressionMatch &match : after(key, uR"(=[ \t]*(true|false))"_s))
        edits += TextEdit{{match.capturedStart(1), match.capturedEnd(1)}, value};
    for (const QRegularExpressionMatch &match : after(table.last(), uR"(\][^\n]*)"_s))
        edits += TextEdit::insert(match.capturedEnd(), u'\n' + entry);
    for (const QRegularExpressionMatch &match : after(table.last(), uR"(=[ \t]*\{(?=\s*(\})?))"_s))
        edits += TextEdit::insert(match.capturedEnd(), u' ' + entry + (match.hasCaptured(1) ? u" " : u","));
    edits += TextEdit::insert(toml.size(), (toml.isEmpty() ? u"[" : u"\n[") + name + u"]\n" + entry + u'\n');
    edits += TextEdit::insert(0, name + u'.' + entry + u'\n');
    return edits;
}

} // namespace

Result<> setFlag(ConfigEdits &edits, const QStringList &files, const QStringList &table, const QString &key, bool value)
{
    QJsonValue change = QJsonObject{{key, value}};
    for (const QString &part : table | std::views::reverse)
        change = QJsonObject{{part, change}};
    QString deciding = files.first();
    for (const QString &file : files) {
        if (valueAt(parseToml(edits.textOf(file).valueOr({})).root, table + QStringList{key}).isBool())
            deciding = file;
    }
    return edits.edit(deciding, [&](const QString &toml) -> Result<QString> {
        const QJsonValue wanted = mergedJson(parseToml(toml).root, change);
        for (const TextEdit &edit : possibleEdits(toml, table, key, compactJson(value))) {
            const QString edited = applied(toml, {edit});
            if (const TomlParse parse = parseToml(edited); !parse.failure && wanted == parse.root)
                return edited;
        }
        return configNotEditable();
    });
}

} // namespace skillwright::codex
