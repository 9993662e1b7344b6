#include "core/files/Toml.h"

#include "core/base/Strings.h"
#include "core/files/TomlLibrary.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <sstream>

namespace skillwright {
namespace {

/// Turns the parser's lines and columns, which count code points, into positions.
class MarkPositions
{
public:
    explicit MarkPositions(const QString &text)
        : m_text(text)
    {
        for (qsizetype end = text.indexOf(u'\n'); end >= 0; end = text.indexOf(u'\n', end + 1))
            m_lineStarts += end + 1;
    }

    /// Cheap along one long line too, when calls move forwards.
    qsizetype at(const toml::source_position &mark)
    {
        if (mark.line != m_mark.line || mark.column < m_mark.column) {
            m_mark = {mark.line, 1};
            m_position = m_lineStarts.value(qsizetype(mark.line) - 1, m_text.size());
        }
        for (; m_mark.column < mark.column && m_position < m_text.size(); ++m_mark.column)
            m_position += m_text[m_position].isHighSurrogate() ? 2 : 1;
        return m_position;
    }

private:
    const QString &m_text;
    QList<qsizetype> m_lineStarts{0};
    toml::source_position m_mark{1, 1};
    qsizetype m_position = 0;
};

TomlTables::Table layoutOfTable(const toml::node &node, MarkPositions &positions)
{
    TomlTables::Table layout{positions.at(node.source().begin), {}};
    std::map<toml::source_position, std::pair<QString, toml::source_position>> inOrder;
    if (const toml::table *const table = node.as_table()) {
        for (const auto &[key, value] : *table)
            inOrder[value.source().begin] = {QString::fromStdString(std::string(key.str())), value.source().end};
    }
    for (const auto &[begin, member] : inOrder)
        layout.values.insert(member.first, {positions.at(begin), positions.at(member.second)});
    return layout;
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
        json << toml::json_formatter(toml::parse(text.toStdString()),
                                     toml::format_flags::allow_unicode_strings
                                         | toml::format_flags::quote_infinities_and_nans
                                         | toml::format_flags::quote_dates_and_times);
        const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(json.str()));
        return {document.object(), document.isObject() ? std::nullopt : std::optional<qsizetype>(0)};
    } catch (const toml::parse_error &error) {
        return {{}, MarkPositions(text).at(error.source().begin)};
    }
}

TomlTables layoutOfTomlTables(const QString &text, const QString &path)
{
    if (overlongKeyIn(text))
        return {};
    try {
        const toml::table root = toml::parse(text.toStdString());
        const toml::array *const array = root.at_path(path.toStdString()).as_array();
        if (!array)
            return {};
        MarkPositions positions(text);
        TomlTables layout;
        for (const toml::node &node : *array)
            layout.tables += layoutOfTable(node, positions);
        if (array->empty())
            layout.inlineEnd = positions.at(array->source().begin) + 1;
        else if (!array->back().is_table() || array->back().as_table()->is_inline())
            layout.inlineEnd = positions.at(array->back().source().end);
        return layout;
    } catch (const toml::parse_error &) {
        return {};
    }
}

} // namespace skillwright
