#include "core/files/Toml.h"

#include "core/base/Strings.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <toml++/toml.h>

#include <sstream>

namespace skillwright {
namespace {

qsizetype positionOfMark(const QString &text, const toml::source_position &mark)
{
    qsizetype start = 0;
    for (toml::source_index line = 1; line < mark.line; ++line)
        start = nextLineStart(text, start);
    return start + leftCodePoints(text.sliced(start), qsizetype(mark.column) - 1).size();
}

/// toml++ limits how deeply brackets nest, but runs out of stack on a key with very many dots.
std::optional<qsizetype> overlongKeyIn(const QString &text)
{
    static const QRegularExpression key(
        uR"((?:^|[\[{,])[ \t]*+(?:(?:[^\s.="'\[\]{},#]++|"(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){32})"_s,
        QRegularExpression::MultilineOption);
    const qsizetype position = text.indexOf(key);
    return position < 0 ? std::nullopt : std::optional(position);
}

} // namespace

TomlParse parseToml(const QString &text)
{
    if (const std::optional<qsizetype> position = overlongKeyIn(text))
        return {{}, position};
    try {
        std::ostringstream json;
        json << toml::json_formatter(toml::parse(text.toStdString()), toml::format_flags::none);
        const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(json.str()));
        return {document.object(), document.isObject() ? std::nullopt : std::optional<qsizetype>(0)};
    } catch (const toml::parse_error &error) {
        return {{}, positionOfMark(text, error.source().begin)};
    }
}

std::optional<qsizetype> positionInToml(const QString &text, const QString &path)
{
    if (overlongKeyIn(text))
        return std::nullopt;
    try {
        const toml::table root = toml::parse(text.toStdString());
        const toml::node *const node = root.at_path(path.toStdString()).node();
        return node ? std::optional(positionOfMark(text, node->source().begin)) : std::nullopt;
    } catch (const toml::parse_error &) {
        return std::nullopt;
    }
}

} // namespace skillwright
