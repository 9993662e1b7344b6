#include "tests/support/Archives.h"

#include "core/base/Platform.h"

#include <archive.h>
#include <archive_entry.h>

#include <array>

namespace skillwright::testing {

QByteArray packed(const QList<ArchiveEntry> &entries, Packing packing)
{
    using Type = ArchiveEntry::Type;
    const Utf8Locale locale;
    QByteArray bytes;
    archive *const writer = archive_write_new();
    archive_write_set_format_filter_by_ext(writer, packing >= Packing::TarGz ? ".tar.gz" : ".zip");
    if (packing == Packing::Gzip)
        archive_write_set_format_raw(writer);
    archive_write_set_bytes_in_last_block(writer, 1);
    if (packing == Packing::LockedZip) {
        archive_write_set_options(writer, "zip:encryption=zipcrypt");
        archive_write_set_passphrase(writer, "secret");
    }
    const auto append = [](archive *, void *target, const void *data, std::size_t size) -> la_ssize_t {
        static_cast<QByteArray *>(target)->append(static_cast<const char *>(data), qsizetype(size));
        return la_ssize_t(size);
    };
    archive_write_open(writer, &bytes, nullptr, append, nullptr);
    for (const ArchiveEntry &entry : entries) {
        static constexpr std::array modes{AE_IFREG | 0644, AE_IFREG | 0755, AE_IFDIR | 0755,
                                          AE_IFLNK | 0777, AE_IFREG | 0644, AE_IFCHR | 0644};
        const bool hasData = entry.type == Type::File || entry.type == Type::Executable;
        archive_entry *const header = archive_entry_new();
        archive_entry_set_pathname(header, entry.name.constData());
        archive_entry_set_mode(header, modes.at(std::size_t(entry.type)));
        archive_entry_set_size(header, hasData ? entry.content.size() * entry.repeats : 0);
        if (entry.type == Type::Link)
            archive_entry_set_symlink(header, entry.content.constData());
        if (entry.type == Type::HardLink)
            archive_entry_set_hardlink(header, entry.content.constData());
        archive_write_header(writer, header);
        for (int i = 0; hasData && i < entry.repeats; ++i)
            archive_write_data(writer, entry.content.constData(), entry.content.size());
        archive_entry_free(header);
    }
    // After a fatal error, freeing alone would leak the buffer.
    archive_write_close(writer);
    archive_write_free(writer);
    return bytes;
}

bool extractTar(const QByteArray &bytes, const QString &folder)
{
    const Utf8Locale locale;
    archive *const reader = archive_read_new();
    archive_read_support_filter_gzip(reader);
    archive_read_support_format_tar(reader);
    int status = archive_read_open_memory(reader, bytes.constData(), std::size_t(bytes.size()));
    archive_entry *entry = nullptr;
    while (status == ARCHIVE_OK && (status = archive_read_next_header(reader, &entry)) == ARCHIVE_OK) {
        archive_entry_set_pathname(entry, (folder.toUtf8() + '/' + archive_entry_pathname(entry)).constData());
        status = archive_read_extract(reader, entry, ARCHIVE_EXTRACT_TIME);
    }
    archive_read_free(reader);
    return status == ARCHIVE_EOF;
}

} // namespace skillwright::testing
