#include "core/secrets/FileSearch.h"

#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/import/Material.h"
#include "core/import/OfficeFile.h"
#include "core/secrets/Secrets.h"

#include <QBuffer>
#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

namespace skillwright {
namespace {

constexpr qint64 PieceBytes = qint64(1024) * 1024;

/// How much a piece shares with each neighbour, so that neither a secret nor its label is cut off.
constexpr qsizetype Margin = qsizetype(16) * 1024;

bool isPacked(const QByteArray &start)
{
    static const QRegularExpression signature(
        uR"(^(?:PK\x03\x04|\x1F\x8B|BZh\d1AY|\xFD7zXZ|\x28\xB5\x2F\xFD|7z\xBC\xAF|Rar!\x1A|%PDF-)"
        uR"(|\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF....(?:WEBP|WAVE|AVI )|\x00...ftyp|\x1A\x45\xDF\xA3|ID3[\x02-\x04]|OggS\x00|wOF[F2]))"_s,
        QRegularExpression::DotMatchesEverythingOption);
    return QString::fromLatin1(start).contains(signature);
}

std::optional<QList<SecretInFile>> secretsReadFrom(QIODevice &file, qsizetype max)
{
    QStringDecoder decoder(QStringConverter::encodingForData(file.peek(4)).value_or(QStringConverter::Utf8));

    QList<SecretInFile> found;
    QString text;
    qsizetype done = 0; // Where the part of the text ends that the last round has reported on.
    int line = 1;       // The line at that place.
    const auto advanceTo = [&](qsizetype position) {
        line += int(Range{std::exchange(done, position), position}.in(text).count(u'\n'));
    };
    while (!file.atEnd() && found.size() < max) {
        const QByteArray bytes = file.read(PieceBytes);
        if (bytes.isEmpty())
            return std::nullopt;
        text += QString(decoder(bytes));
        const qsizetype end = file.atEnd() ? text.size() : std::max(done, text.size() - Margin);
        const QList<Range> secrets = secretsIn(text);
        for (const Range &secret : secrets) {
            if (secret.start < done || secret.start >= end || found.size() == max)
                continue;
            advanceTo(secret.start);
            found += SecretInFile{line, excerptAround(text, secrets, secret).remove(QChar::Null)};
        }
        advanceTo(end);
        const qsizetype spent = std::max<qsizetype>(done - Margin, 0);
        text.remove(0, spent);
        done -= spent;
    }
    return found;
}

std::optional<QList<SecretInFile>> secretsInOfficeFile(const QByteArray &zip, qsizetype max)
{
    const std::optional<QStringList> parts = allTextInOfficeFile(zip);
    if (!parts)
        return std::nullopt;
    QList<SecretInFile> found;
    for (const QString &part : *parts) {
        QBuffer text;
        text.setData(part.toUtf8());
        text.open(QIODevice::ReadOnly);
        found += secretsReadFrom(text, max - found.size()).value_or(QList<SecretInFile>());
    }
    return found;
}

} // namespace

std::optional<QList<SecretInFile>> secretsInFile(const QString &path, qsizetype max)
{
    QFile file(path);
    // Opening a pipe would wait for ever.
    if (stampOf(path).kind != FileKind::File || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    if (file.peek(4) == "PK\3\4" && file.size() <= MaxDocumentBytes)
        return secretsInOfficeFile(file.readAll(), max);
    return isPacked(file.peek(16)) ? std::nullopt : secretsReadFrom(file, max);
}

} // namespace skillwright
