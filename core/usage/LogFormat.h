#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>
#include <string_view>

namespace skillwright {

/// What one line of an agent's log tells.
struct LogEvent
{
    enum class Kind : quint8 {
        Message, ///< The person typed something.
        Load,    ///< The model loaded a skill.
        Call,    ///< The person asked for a skill by name.
    };

    Kind kind;
    QString text;   ///< The message, or the skill's name.
    QString id;     ///< The same wherever the event is repeated, as in a copied session.
    QString turn{}; ///< Ties a use to its message, also from a sub-agent's file. Empty if it is not known.
};

/// How an agent logs its sessions: as files of JSON lines, each line with a `timestamp`. The formats are private
/// and change, so whatever is not known gives no event.
struct LogFormat
{
    QStringList folders; ///< As `expandedPath` takes them.

    /// A quick look, since parsing every line would take most of the time.
    bool (*mayMatter)(std::string_view line);

    /// `state` is kept from line to line of one file. Its `cwd` is the folder in which the session runs.
    QList<LogEvent> (*eventsIn)(const QJsonObject &line, QJsonObject &state);
};

inline bool lineHas(std::string_view line, std::string_view part)
{
    return line.find(part) != std::string_view::npos;
}

/// A message's content, which is a string or a list of blocks, as text.
QString textOfContent(const QJsonValue &content);

/// What lies between `<tag>` and `</tag>`; empty without them.
QString textInTag(const QString &text, const QString &tag);

} // namespace skillwright
