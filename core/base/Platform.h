#pragma once

#include <QStringList>

#include <optional>
#include <system_error>
#include <vector>

class QProcess;

// Where the operating system is called directly, with one implementation for Unix and one for Windows.
// On Windows a junction counts as a link. A shortcut does not, nor does a file that OneDrive keeps.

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

/// The path with every link resolved; empty if it leads nowhere. Qt's own does not see through a junction.
QString canonicalPathOf(const QString &path);

/// What a link holds, as it was written; nothing for what is no link.
std::optional<QString> linkTextOf(const QString &path);

/// `target` is where the text leads once the link is in its final place. Windows lets few people make a symbolic
/// link, so there a link to a folder may become a junction, whose text is the whole target.
std::error_code makeLink(const QString &path, const QString &text, const QString &target);

/// Why Windows does not move or copy a file that another program has open, after two seconds of waiting for it.
constexpr auto HeldByAnotherProgram = std::errc::text_file_busy;

/// One rename, which replaces a file that is in the way and cannot leave its disk.
std::error_code renamePath(const QString &from, const QString &to);

/// Gives two files or folders each other's names in one step. False where the system or the disk cannot.
bool exchangePaths(const QString &one, const QString &other);

/// Copies a file or folder with its permissions. Links stay links.
std::error_code copyTree(const QString &from, const QString &to);

/// Deletes a file or folder for good; of a link, only the link.
void deletePath(const QString &path);

/// On Windows, a virus scanner or OneDrive holds a new file for a moment. Waits up to two seconds for that to end,
/// and tells whether it is worth trying again what has just failed.
bool outwaitLock(const QString &path);

/// Waits until what was written to an open file is on the disk.
bool syncToDisk(int handle);

/// Sets what a process runs, so that each argument arrives as it is. A `.cmd` or `.bat` program is run by cmd.exe,
/// which nothing can keep from interpreting a percent sign or a line break: then the result is false.
[[nodiscard]] bool setCommand(QProcess &process, const QString &program, const QStringList &arguments);

/// While it lives, the standard streams carry UTF-8 unchanged. Windows would turn each LF into CRLF, and its console
/// would show the bytes in an old code page.
class StandardStreams
{
public:
    StandardStreams();
    ~StandardStreams();
    Q_DISABLE_COPY_MOVE(StandardStreams)

    /// Whether a person reads the output, in a terminal that knows colours.
    bool isTerminal() const { return m_isTerminal; }

private:
    bool m_isTerminal = false;
#ifdef Q_OS_WIN
    uint m_inputCodePage;
    uint m_outputCodePage;
#endif
};

/// For a program that runs for hours. By itself, the C library keeps all that any of its threads has ever needed.
void economiseOnMemory();

/// For a program that ends soon. By itself, the C library asks the system for memory in many small steps.
void takeMemoryInLargeSteps();

/// glibc keeps what was freed in the middle of its heap, such as an older library, until it is told otherwise.
void returnFreeMemory();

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
#ifdef Q_OS_WIN
    int m_previousScope;
    QByteArray m_previous;
#else
    void *m_own;
    void *m_previous;
#endif
};

} // namespace skillwright
