#include "core/files/ArchiveReader.h"

#include <archive.h>
#include <archive_entry.h>

#include <array>

namespace skillwright {

ArchiveHandle newArchiveHandle(ArchiveFormats formats)
{
    ArchiveHandle handle(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(handle.get());
    if (formats >= ArchiveFormats::Tar) {
        // Named one by one, since libarchive would start outside programs for some of the others.
        for (const auto enable :
             {archive_read_support_format_tar, archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
              archive_read_support_filter_xz, archive_read_support_filter_zstd})
            enable(handle.get());
    }
    if (formats >= ArchiveFormats::SingleFile)
        archive_read_support_format_raw(handle.get());
    return handle;
}

ArchiveReader::ArchiveReader(QByteArray bytes, ArchiveFormats formats)
    : m_bytes(std::move(bytes))
    , m_archive(newArchiveHandle(formats))
    , m_status(archive_read_open_memory(m_archive.get(), m_bytes.constData(), std::size_t(m_bytes.size())))
{
}

bool ArchiveReader::next()
{
    const auto isSound = [this] { return m_status == ARCHIVE_OK || m_status == ARCHIVE_WARN; };
    if (isSound())
        m_status = archive_read_next_header(m_archive.get(), &m_entry);
    return isSound();
}

bool ArchiveReader::hasReachedEnd() const
{
    return m_status == ARCHIVE_EOF;
}

QString ArchiveReader::name() const
{
    return archive_format(m_archive.get()) == ARCHIVE_FORMAT_RAW ? QString()
                                                                 : QString::fromUtf8(archive_entry_pathname(m_entry));
}

ArchiveReader::Content ArchiveReader::content(qsizetype limit)
{
    QByteArray bytes;
    std::array<char, 0x4000> block{};
    la_ssize_t size = 0;
    while (bytes.size() <= limit && (size = archive_read_data(m_archive.get(), block.data(), block.size())) > 0)
        bytes.append(block.data(), size);
    return {bytes, size == 0 && bytes.size() <= limit};
}

} // namespace skillwright
