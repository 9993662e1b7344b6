#include "core/sources/Archive.h"

#include "core/base/Encodings.h"
#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/files/ArchiveReader.h"
#include "core/files/Disk.h"
#include "core/secrets/PrivateFiles.h"
#include "core/sources/RelativePaths.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QSaveFile>
#include <QSet>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <memory>

namespace skillwright {
namespace {

constexpr std::size_t BlockSize = 0x10000;

/// Older zip programs write names in the code page of their system, and do not say which.
QString guessedName(QByteArrayView raw)
{
    const auto isHigh = [](char byte) { return uchar(byte) >= 0x80; };
    const bool comesInPairs =
        std::ranges::adjacent_find(raw, [&](char a, char b) { return isHigh(a) && isHigh(b); }) != raw.end();
    const char *const doubleByte = QLocale().language() == QLocale::Japanese ? "Shift_JIS" : "GB18030";
    return decodedFrom(comesInPairs ? doubleByte : "IBM850", raw).value_or(QString::fromLatin1(raw));
}

/// A survey reads only names and sizes, and writes no file.
enum class Pass { Survey, Unpack };

class Unpacker
{
public:
    Unpacker(Pass pass, QString path, QString folder, Intake &intake, QString part)
        : m_pass(pass)
        , m_path(std::move(path))
        , m_folder(std::move(folder))
        , m_part(std::move(part))
        , m_intake(intake)
    {
    }

    Result<Unpacked> run()
    {
        QFile file(m_path);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)
            || archive_read_open_fd(m_archive.get(), file.handle(), BlockSize) != ARCHIVE_OK)
            return Error{ErrorCode::Invalid,
                         Tr::tr("%1 is not a zip or tar archive.").arg(inQuotes(fileNameOf(m_path)))};
        QDir().mkpath(m_folder);
        archive_entry *entry = nullptr;
        for (int status = 0; (status = archive_read_next_header(m_archive.get(), &entry)) != ARCHIVE_EOF;) {
            if (status < ARCHIVE_WARN || !archive_entry_pathname(entry))
                return Error{
                    ErrorCode::Refused,
                    Tr::tr("%1 is damaged or incomplete. Ask for it again.").arg(inQuotes(fileNameOf(m_path)))};
            if (const Result<> taken = take(entry); !taken)
                return taken.error();
        }
        return m_result;
    }

private:
    QString nameFrom(const char *raw)
    {
        const QByteArrayView bytes(raw);
        // macOS stores "é" as two characters, and links in a skill's text have it as one.
        if (bytes.isValidUtf8())
            return QString::fromUtf8(bytes).normalized(QString::NormalizationForm_C);
        m_result.doubtfulNames += guessedName(bytes);
        return m_result.doubtfulNames.last();
    }

    Result<> take(archive_entry *entry)
    {
        const QString stored = nameFrom(archive_entry_pathname(entry));
        if (!m_part.isEmpty() && !isWithin(stored.section(u'/', 1), m_part))
            return Done{};
        if (archive_entry_is_encrypted(entry) != 0)
            return Error{ErrorCode::Refused,
                         Tr::tr("%1 has a password, so it cannot be looked over. Nothing was installed.")
                             .arg(inQuotes(fileNameOf(m_path)))};
        // Also for litter, which has to be read to be skipped.
        m_announced += std::clamp<qint64>(archive_entry_size(entry), 0, MaxIncomingBytes + 1);
        const Result<QString> name = m_announced > MaxIncomingBytes ? Intake::isTooLarge() : m_intake.admit(stored);
        if (!name && name.error().code == ErrorCode::Invalid)
            return leaveOut(QDir::cleanPath(QString(stored).replace(u'\\', u'/')), name.error());
        if (!name)
            return name.error();
        // Windows marks a folder only by its last backslash.
        if (m_pass == Pass::Survey || name->isEmpty() || archive_entry_filetype(entry) == AE_IFDIR
            || stored.endsWith(u'\\'))
            return Done{};

        if (const char *const earlier = archive_entry_hardlink(entry)) {
            m_result.links.insert(*name, wayFrom(parentOf(*name), pathFrom({}, nameFrom(earlier))));
            return Done{};
        }
        if (archive_entry_filetype(entry) == AE_IFLNK) {
            m_result.links.insert(*name, nameFrom(archive_entry_symlink(entry)));
            return Done{};
        }
        if (archive_entry_filetype(entry) != AE_IFREG)
            return leaveOut(*name, Intake::isNoFile(*name));
        Result<> written = m_intake.writeFile(
            m_folder + u'/' + *name,
            [this](char *buffer, qint64 size) { return archive_read_data(m_archive.get(), buffer, size); },
            (archive_entry_perm(entry) & 0100) != 0);
        const bool isRepeated = m_written.contains(*name);
        m_written += *name;
        if (written || written.error().code != ErrorCode::Conflict)
            return written;
        // Names that differ only in case are one name on some disks, which is no trick of the sender's.
        return leaveOut(*name, {isRepeated ? ErrorCode::Refused : ErrorCode::Invalid, written.error().message});
    }

    Result<> leaveOut(const QString &name, const Error &why)
    {
        m_result.oddities.insert(name, why);
        return Done{};
    }

    Utf8Locale m_locale;
    ArchiveHandle m_archive = newArchiveHandle(ArchiveFormats::Tar);
    Pass m_pass;
    QString m_path;
    QString m_folder;
    QString m_part;
    Intake &m_intake;
    Unpacked m_result;
    QSet<QString> m_written;
    qint64 m_announced = 0;
};

bool addToZip(archive *writer, const ZipEntry &entry)
{
    QFile file(entry.source);
    if (!entry.bytes && !file.open(QIODevice::ReadOnly))
        return false;
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> header(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(header.get(), entry.name.toUtf8().constData());
    archive_entry_set_size(header.get(), entry.bytes ? entry.bytes->size() : file.size());
    const int mode = file.permissions().testFlag(QFile::ExeOwner) ? 0755 : 0644;
    archive_entry_set_mode(header.get(), AE_IFREG | (isOwnerOnly(entry.source) ? mode & 0700 : mode));
    archive_entry_set_mtime(header.get(), QFileInfo(file).lastModified().toSecsSinceEpoch(), 0);
    if (archive_write_header(writer, header.get()) != ARCHIVE_OK)
        return false;
    for (QByteArray piece = entry.bytes.value_or(QByteArray()); !piece.isEmpty() || (file.isOpen() && !file.atEnd());) {
        if (piece.isEmpty())
            piece = file.read(BlockSize);
        if (piece.isEmpty() || archive_write_data(writer, piece.constData(), piece.size()) != piece.size())
            return false;
        piece.clear();
    }
    return true;
}

} // namespace

Result<Unpacked> unpackArchive(const QString &path, const QString &folder, Intake &intake, const QString &part)
{
    // Writing and deleting all that fits within a limit takes far longer than finding out that the rest does not.
    const auto unpack = [&](const QString &within) {
        Intake trial = intake;
        const Result<Unpacked> surveyed = Unpacker(Pass::Survey, path, folder, trial, within).run();
        return surveyed ? Unpacker(Pass::Unpack, path, folder, intake, within).run() : surveyed;
    };
    const Result<Unpacked> whole = unpack({});
    const bool isPastLimits =
        !whole && (whole.error() == Intake::isTooLarge() || whole.error() == Intake::hasTooManyFiles());
    return isPastLimits && !part.isEmpty() ? unpack(part) : whole;
}

std::optional<Error> ZipEntry::staleness() const
{
    if (!stamp || *stamp == stampOf(source))
        return std::nullopt;
    return Error{ErrorCode::Conflict,
                 Tr::tr("%1 has changed since it was searched for keys. Share the skill again.").arg(name)};
}

Result<> writeZip(const QString &path, const QList<ZipEntry> &entries, Progress &progress)
{
    const Error failure{ErrorCode::Disk,
                        Tr::tr("%1 could not be written. The disk may be full or read-only.").arg(fileNameOf(path))};
    const Utf8Locale locale;
    QSaveFile file(path);
    const ArchiveHandle writer(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(writer.get());
    archive_write_set_options(writer.get(), "hdrcharset=UTF-8");
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
        || archive_write_open_fd(writer.get(), file.handle()) != ARCHIVE_OK)
        return failure;
    if (std::ranges::any_of(entries, isOwnerOnly, &ZipEntry::source))
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    progress.start(entries.size());
    for (const ZipEntry &entry : entries) {
        if (progress.isCancelled())
            return Progress::cancellation();
        if (!addToZip(writer.get(), entry))
            return failure;
        if (const std::optional<Error> stale = entry.staleness())
            return *stale;
        progress.advance();
    }
    return archive_write_close(writer.get()) == ARCHIVE_OK && file.commit() ? Result<>(Done{}) : failure;
}

} // namespace skillwright
