#include "core/secrets/FileSearch.h"

#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/files/ArchiveReader.h"
#include "core/import/Material.h"
#include "core/import/OfficeFile.h"
#include "core/secrets/PrivateFiles.h"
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

/// A tar file's first header, which ends with its signature. Each member is charged that much for being there.
constexpr qsizetype HeaderBytes = 512;

constexpr int MaxArchivesInOneAnother = 4;

bool startsLike(QByteArrayView start, const QRegularExpression &signature)
{
    return QString::fromLatin1(start.first(std::min(start.size(), HeaderBytes))).contains(signature);
}

bool isReadableArchive(QByteArrayView start)
{
    static const QRegularExpression signature(
        uR"((?s)^(?:PK\x03\x04|\x1F\x8B|BZh\d1AY|\xFD7zXZ|\x28\xB5\x2F\xFD|.{257}ustar(?:\x00|  \x00)))"_s);
    return startsLike(start, signature);
}

FileSearch secretsReadFrom(QIODevice &file, qsizetype max)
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
            return {found, false};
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
    return {found, true};
}

/// Goes through an archive and those in it, with one limit for all that is unpacked.
class ArchiveSearch
{
public:
    explicit ArchiveSearch(qsizetype max)
        : m_max(max)
    {
    }

    FileSearch run(const QByteArray &archive)
    {
        searchArchive(archive, {}, 1);
        return m_result;
    }

private:
    /// A member is named after the archives that it lies in.
    static QString shown(const QStringList &member) { return withoutSecrets(member.join(u'/')); }

    void searchArchive(const QByteArray &archive, const QStringList &place, int depth)
    {
        const bool isDocument = isOfficeFile(archive);
        ArchiveReader reader(archive, ArchiveFormats::SingleFile);
        const qsizetype roomBefore = m_room;
        while (m_room > 0 && m_result.secrets.size() < m_max && reader.next()) {
            const QString name = reader.name();
            const auto [bytes, isWhole] = reader.content(m_room);
            m_room -= HeaderBytes + bytes.size();
            m_result.isWhole &= isWhole;
            // The names of a document's parts mean nothing to its author.
            const QStringList member = isDocument || name.isEmpty() ? place : place + QStringList{name};
            const bool isPart = isDocument && (name.endsWith(u".xml") || name.endsWith(u".rels"));
            if (isSettingsFile(name) && (!bytes.isEmpty() || !isWhole))
                m_result.secrets += SecretInFile{1, shown(member)};
            else if (const std::optional<QString> text = isPart ? allTextInPart(bytes) : std::nullopt)
                searchText(text->toUtf8(), member);
            else if (isReadableArchive(bytes) && depth < MaxArchivesInOneAnother)
                searchArchive(bytes, member, depth + 1);
            else if (!isPacked(bytes))
                searchText(bytes, member);
            else // Nearly every document holds a picture, if only of its own first page.
                m_result.isWhole &= isDocument && !isReadableArchive(bytes);
        }
        // Any compressed file that starts with zeros passes for an empty tar file.
        m_result.isWhole &= reader.hasReachedEnd() && m_room < roomBefore;
    }

    void searchText(const QByteArray &bytes, const QStringList &member)
    {
        QBuffer text;
        text.setData(bytes);
        text.open(QIODevice::ReadOnly);
        for (const auto &[line, excerpt] : secretsReadFrom(text, m_max - m_result.secrets.size()).secrets)
            m_result.secrets +=
                SecretInFile{line, member.isEmpty() ? excerpt : u"%1 (%2)"_s.arg(excerpt, shown(member))};
    }

    qsizetype m_max;
    qsizetype m_room = MaxDocumentBytes;
    FileSearch m_result;
};

} // namespace

bool isPacked(QByteArrayView start)
{
    static const QRegularExpression signature(
        uR"((?s)^(?:7z\xBC\xAF|Rar!\x1A|%PDF-|\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF....(?:WEBP|WAVE|AVI ))"
        uR"(|\x00...ftyp|\x1A\x45\xDF\xA3|ID3[\x02-\x04]|OggS\x00|wOF[F2]))"_s);
    return isReadableArchive(start) || startsLike(start, signature);
}

FileSearch secretsInFile(const QString &path, qsizetype max, Unpacking unpacking)
{
    QFile file(path);
    // Opening a pipe would wait for ever.
    if (stampOf(path).kind != FileKind::File || !file.open(QIODevice::ReadOnly))
        return {.secrets = {}, .isWhole = false};
    const QByteArray start = file.peek(HeaderBytes);
    if (unpacking == Unpacking::Yes && isReadableArchive(start) && file.size() <= MaxDocumentBytes)
        return ArchiveSearch(max).run(file.readAll());
    return isPacked(start) ? FileSearch{.secrets = {}, .isWhole = false} : secretsReadFrom(file, max);
}

} // namespace skillwright
