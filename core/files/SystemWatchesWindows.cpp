// Windows cannot rename a folder while one below it is open, and QFileSystemWatcher keeps open every folder that it
// watches. So only the outermost are opened here, each to hear of its whole tree, and the news is sifted by name.

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/SystemCallsWindows.h"
#include "core/files/SystemWatches.h"

#include <QSet>
#include <QWinEventNotifier>

#include <array>
#include <functional>
#include <map>

namespace skillwright {
namespace {

enum class Depth { Entries, Tree };

/// Hears of the changes in one folder.
class FolderListener
{
public:
    /// Gets a path relative to the folder; an empty one if anything may have changed.
    using Hear = std::function<void(const QString &)>;

    FolderListener(const QString &folder, Depth depth, Hear hear)
        : m_folder(win32::openShared(folder, FILE_LIST_DIRECTORY, FILE_FLAG_OVERLAPPED))
        , m_identity(stampOf(folder).identity)
        , m_depth(depth)
        , m_hear(std::move(hear))
    {
        QObject::connect(&m_notifier, &QWinEventNotifier::activated, &m_notifier, [this] { takeNews(); });
        listen();
    }

    ~FolderListener()
    {
        // Until the request has ended, Windows may write to the buffer.
        DWORD size = 0;
        if (m_isListening) {
            ::CancelIoEx(m_folder.get(), &m_request);
            ::GetOverlappedResult(m_folder.get(), &m_request, &size, TRUE);
        }
    }

    Q_DISABLE_COPY_MOVE(FolderListener)

    bool isListening() const { return m_isListening; }

    /// A listener goes along when its folder is moved away.
    bool isAt(const QString &folder) const { return m_identity == stampOf(folder).identity; }

private:
    void listen()
    {
        constexpr DWORD changes = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME
                                  | FILE_NOTIFY_CHANGE_ATTRIBUTES | FILE_NOTIFY_CHANGE_SIZE
                                  | FILE_NOTIFY_CHANGE_LAST_WRITE;
        ::ResetEvent(m_event.get());
        m_isListening = m_folder
                        && ::ReadDirectoryChangesW(m_folder.get(), m_buffer.data(), DWORD(m_buffer.size()),
                                                   m_depth == Depth::Tree, changes, nullptr, &m_request, nullptr);
        // A folder that was deleted keeps its name for as long as it is open.
        if (!m_isListening)
            m_folder.reset();
    }

    void takeNews()
    {
        // There are no names if they did not fit, or if the folder is gone.
        DWORD size = 0;
        if (!::GetOverlappedResult(m_folder.get(), &m_request, &size, FALSE)) {
            ::ResetEvent(m_event.get());
            m_isListening = false;
            m_folder.reset();
            m_hear({});
            return;
        }
        for (DWORD offset = 0; offset < size;) {
            const auto *const news = reinterpret_cast<const FILE_NOTIFY_INFORMATION *>(m_buffer.data() + offset);
            m_hear(QDir::fromNativeSeparators(QString::fromWCharArray(news->FileName, news->FileNameLength / 2)));
            offset = news->NextEntryOffset == 0 ? size : offset + news->NextEntryOffset;
        }
        listen();
        if (size == 0 || !m_isListening)
            m_hear({});
    }

    win32::Handle m_folder;
    quint64 m_identity;
    Depth m_depth;
    Hear m_hear;
    win32::Handle m_event{::CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    OVERLAPPED m_request{.hEvent = m_event.get()};
    QWinEventNotifier m_notifier{m_event.get()};
    bool m_isListening = false;
    alignas(DWORD) std::array<char, 0x8000> m_buffer; ///< A share takes at most 64 KiB.
};

/// Whether one of the folders above the path is in the set, whose letter case is folded.
bool isBelowAny(const QString &path, const QSet<QString> &folders)
{
    for (QString above = path.toCaseFolded(); folderOf(above) != above;) {
        above = folderOf(above);
        if (folders.contains(above))
            return true;
    }
    return false;
}

} // namespace

class SystemWatches::State
{
public:
    State(SystemWatches *owner, qsizetype maxWatches)
        : m_owner(owner)
        , m_maxWatches(maxWatches)
    {
    }

    bool watch(const QStringList &paths)
    {
        const QSet<QString> before = std::exchange(m_wanted, {});
        m_folders.clear();
        QSet<QString> needed;
        for (const QString &path : paths.mid(0, m_maxWatches)) {
            if (!isBuiltIn(path))
                want(path, needed);
        }
        const bool hearsAll = listenAt(needed);
        if (!before.contains(m_wanted))
            emit m_owner->mayHaveChanged();
        return hearsAll && paths.size() <= m_maxWatches;
    }

private:
    /// Adds the folder that has to be heard for the path's sake. News does not come through links.
    void want(QString path, QSet<QString> &needed)
    {
        QString missing;
        QString real;
        while ((real = canonicalPathOf(path)).isEmpty() && folderOf(path) != path)
            missing = fileNameOf(std::exchange(path, folderOf(path)));
        if (real.isEmpty())
            return;
        const bool isFolder = stampOf(real).kind == FileKind::Folder;
        m_wanted += QDir::cleanPath(real + u'/' + missing).toCaseFolded();
        if (isFolder && missing.isEmpty())
            m_folders += real.toCaseFolded();
        needed += isFolder ? real : folderOf(real);
    }

    bool listenAt(const QSet<QString> &needed)
    {
        decltype(m_listeners) listeners;
        bool hearsAll = true;
        for (const QString &folder : needed) {
            if (isBelowAny(folder, m_folders))
                continue;
            // The home folder or a whole disk may be needed for one name in it, and their trees are never quiet.
            const Depth depth = m_folders.contains(folder.toCaseFolded()) ? Depth::Tree : Depth::Entries;
            std::unique_ptr<FolderListener> listener = std::move(m_listeners[{folder, depth}]);
            if (!listener || !listener->isListening() || !listener->isAt(folder)) {
                listener = std::make_unique<FolderListener>(
                    folder, depth, [this, folder](const QString &name) { hear(folder, name); });
                if (listener->isListening())
                    emit m_owner->mayHaveChanged();
            }
            hearsAll = hearsAll && listener->isListening();
            listeners[{folder, depth}] = std::move(listener);
        }
        m_listeners = std::move(listeners);
        return hearsAll;
    }

    void hear(const QString &folder, const QString &name) const
    {
        const QString path = QDir::cleanPath(folder + u'/' + name).toCaseFolded();
        // Windows may give a name in its short form, such as `REFUND~1`.
        if (name.isEmpty() || m_wanted.contains(path) || m_folders.contains(folderOf(path)) || name.contains(u'~'))
            emit m_owner->mayHaveChanged();
    }

    SystemWatches *m_owner;
    qsizetype m_maxWatches;
    QSet<QString> m_wanted;  ///< With links resolved and letter case folded; of a missing path, its first missing part.
    QSet<QString> m_folders; ///< Those of them that are folders.
    std::map<std::pair<QString, Depth>, std::unique_ptr<FolderListener>> m_listeners;
};

SystemWatches::SystemWatches(qsizetype maxWatches, QObject *parent)
    : QObject(parent)
    , m_state(std::make_unique<State>(this, maxWatches))
{
}

SystemWatches::~SystemWatches() = default;

bool SystemWatches::watch(const QStringList &paths)
{
    return m_state->watch(paths);
}

} // namespace skillwright
