#include "core/usage/LogFile.h"

#include "core/files/Cache.h"

#include <QDateTime>
#include <QFile>
#include <QJsonDocument>

#include <string>

namespace skillwright {
namespace {

QJsonDocument parsedLogLine(std::string_view line)
{
    return QJsonDocument::fromJson(QByteArray::fromRawData(line.data(), qsizetype(line.size())));
}

Digest markBefore(QFile &file, qint64 offset)
{
    const qint64 length = std::min<qint64>(offset, 512);
    return offset > 0 && file.seek(offset - length) ? digestOf(file.read(length)) : 0;
}

} // namespace

bool LogFile::takeLine(const LogFormat &format, std::string_view line, qint64 offset)
{
    const QJsonObject object = parsedLogLine(line).object();
    for (const LogEvent &event : format.eventsIn(object, state)) {
        const QString stamp = object[u"timestamp"].toString();
        const QDateTime time = QDateTime::fromString(stamp, Qt::ISODateWithMs);
        const bool isUse = event.kind != LogEvent::Kind::Message;
        if (!time.isValid() || event.text.isEmpty() || (isUse && event.text.size() > 256))
            continue;
        if (isUse && !names.contains(event.text))
            names += event.text;
        entries.push_back({time.toMSecsSinceEpoch(), offset,
                           event.id.isEmpty() ? digestOf({stamp, event.text}, Digest(event.kind))
                                              : digestOf({event.id, isUse ? event.text : QString()}),
                           event.turn.isEmpty() ? 0 : digestOf({event.turn}),
                           isUse ? qint32(names.indexOf(event.text)) : -1, event.kind});
    }
    return !object.isEmpty();
}

bool LogFile::catchUp(const LogFormat &format, Progress &progress)
{
    constexpr qint64 pieceBytes = qint64(256) * 1024;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return false;
    const bool wasReplaced = markBefore(file, readUpTo) != mark;
    if (wasReplaced)
        *this = LogFile{path};
    const qint64 start = readUpTo;
    progress.advance(start);
    file.seek(start);

    std::string pending; // The start of a line, unless that has been found too long.
    qint64 position = start;
    for (QByteArray piece; !progress.isCancelled() && !(piece = file.read(pieceBytes)).isEmpty();) {
        progress.advance(piece.size());
        std::string_view rest(piece.constData(), std::size_t(piece.size()));
        for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos; rest.remove_prefix(end + 1)) {
            position += qint64(end) + 1;
            std::string_view line = rest.substr(0, end);
            if (!pending.empty())
                line = pending.append(line);
            if (position - readUpTo <= MaxLogLineBytes && format.mayMatter(line))
                takeLine(format, line, readUpTo);
            pending.clear();
            readUpTo = position;
        }
        position += qint64(rest.size());
        if (position - readUpTo <= MaxLogLineBytes)
            pending += rest;
    }
    // A last line without its end may be whole, or still being written.
    if (!pending.empty() && takeLine(format, pending, readUpTo))
        readUpTo = position;
    mark = markBefore(file, readUpTo);
    entries.shrink_to_fit();
    // A JSON object keeps the text of each value that has been replaced.
    state = QJsonObject::fromVariantMap(state.toVariantMap());
    return wasReplaced || readUpTo != start;
}

QDataStream &operator<<(QDataStream &stream, const LogFile &file)
{
    stream << file.path << file.readUpTo << file.mark << file.state << file.names;
    writeRaw(stream, file.entries);
    return stream;
}

QDataStream &operator>>(QDataStream &stream, LogFile &file)
{
    stream >> file.path >> file.readUpTo >> file.mark >> file.state >> file.names;
    readRaw(stream, file.entries);
    return stream;
}

QString messageInLog(const LogFormat &format, const QString &path, qint64 offset)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(offset))
        return {};
    QJsonObject state;
    for (const LogEvent &event :
         format.eventsIn(QJsonDocument::fromJson(file.readLine(MaxLogLineBytes)).object(), state)) {
        if (event.kind == LogEvent::Kind::Message)
            return event.text;
    }
    return {};
}

} // namespace skillwright
