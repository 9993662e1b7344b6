#pragma once

#include "core/base/Digest.h"
#include "core/base/Progress.h"
#include "core/usage/LogFormat.h"

#include <vector>

class QDataStream;

namespace skillwright {

/// A longer line, such as one that holds pictures, is passed over.
constexpr qint64 MaxLogLineBytes = qint64(4) * 1024 * 1024;

/// What is kept of one file of a log: when things happened and where they are written, but no message's text.
struct LogFile
{
    struct Entry
    {
        qint64 timeMs;
        qint64 offset; ///< Of its line.
        Digest id;
        Digest turn; ///< 0 if it is not known.
        qint32 name; ///< Among `names`; not for a message.
        LogEvent::Kind kind;
    };

    QString path;
    qint64 readUpTo = 0;
    Digest mark = 0; ///< Of the last bytes that were read, to tell a file that grew from one that was replaced.
    QJsonObject state{};
    QStringList names{};
    std::vector<Entry> entries{};

    /// Reads what has been added since the last call, and says whether there was anything.
    bool catchUp(const LogFormat &format, Progress &progress);

    /// Takes in one line. False if it is no JSON object.
    bool takeLine(const LogFormat &format, std::string_view line, qint64 offset);
};

QDataStream &operator<<(QDataStream &stream, const LogFile &file);
QDataStream &operator>>(QDataStream &stream, LogFile &file);

/// The person's message in the line at that offset; empty if it is no longer there.
QString messageInLog(const LogFormat &format, const QString &path, qint64 offset);

} // namespace skillwright
