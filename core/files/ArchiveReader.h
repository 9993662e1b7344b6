#pragma once

#include "core/base/Platform.h"

#include <QByteArray>

#include <memory>

struct archive;
struct archive_entry;

namespace skillwright {

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive *)>;

/// Each includes those before it.
enum class ArchiveFormats {
    Zip,
    Tar,        ///< Plain or compressed.
    SingleFile, ///< One that is only compressed, such as `notes.txt.gz`.
};

ArchiveHandle newArchiveHandle(ArchiveFormats formats);

/// Goes once through the members of an archive that is in memory.
class ArchiveReader
{
public:
    struct Content
    {
        QByteArray bytes;
        bool isWhole = false; ///< Not if it is damaged, locked or past the limit.
    };

    ArchiveReader(QByteArray bytes, ArchiveFormats formats);

    /// False at the end, and where the archive cannot be read on.
    bool next();
    bool hasReachedEnd() const;

    /// Empty for a single compressed file.
    QString name() const;

    /// Stops as soon as it has more than `limit` bytes.
    Content content(qsizetype limit);

private:
    Utf8Locale m_locale;
    QByteArray m_bytes;
    ArchiveHandle m_archive;
    archive_entry *m_entry = nullptr;
    int m_status;
};

} // namespace skillwright
