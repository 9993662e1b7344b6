#pragma once

#include <QString>

#include <vector>

// The only place that calls the operating system directly.

namespace skillwright {

enum class FileKind { Missing, File, Folder, Special };

/// What can be known about a file without reading it. Links are followed.
struct FileStamp
{
    FileKind kind = FileKind::Missing;
    qint64 size = 0;
    qint64 modifiedNs = 0;
    qint64 changedNs = 0; ///< Moves on even when a program sets the time of modification back.
    quint64 identity = 0; ///< Changes when another file takes this one's place; 0 where the system does not tell.

    bool isHardLinked = false;
    bool isLink = false;

    bool operator==(const FileStamp &) const = default;
};

/// QFileInfo converts every time to the local zone and keeps only milliseconds; a scan can afford neither.
FileStamp stampOf(const QString &path);

struct FolderEntry
{
    QString name;
    FileKind kind; ///< Of the target, for a link.
    bool isLink;
};

/// Everything in a folder, hidden entries included, in no particular order.
std::vector<FolderEntry> entriesOf(const QString &folder);

/// Gives two files or folders each other's names in one step. False where the system or the disk cannot.
bool exchangePaths(const QString &one, const QString &other);

/// Waits until what was written to an open file is on the disk.
bool syncToDisk(int handle);

bool outputIsTerminal();

/// Windows would turn each LF of the standard streams into CRLF.
void keepStandardStreamsExact();

/// For a program that runs for hours. By itself, the C library keeps all that any of its threads has ever needed.
void economiseOnMemory();

/// For good. On Linux, the threads that this one starts inherit it.
void lowerThreadPriority();

/// While it lives, C libraries on this thread take text for UTF-8. In the C locale, libarchive drops other names.
class Utf8Locale
{
public:
    Utf8Locale();
    ~Utf8Locale();
    Q_DISABLE_COPY_MOVE(Utf8Locale)

private:
    void *m_own = nullptr;
    void *m_previous = nullptr;
};

} // namespace skillwright
