#include "ui/session/Indexer.h"

#include "core/base/Platform.h"
#include "core/search/Ranker.h"
#include "ui/common/FreeMemory.h"
#include "ui/session/Session.h"

#include <QtConcurrentRun>

namespace skillwright {
namespace {

void indexForWindow(QPromise<void> &promise, const std::shared_ptr<const Preview> &preview, const QString &search)
{
    lowerThreadPriority();
    const Library &library = *preview->library;
    Request request = preview->request;
    request.indexing = [&](qsizetype, qsizetype) { return !promise.isCanceled(); };
    const auto indexForSearch = [&] {
        // Ordering by headers alone spares reading every body.
        Ranker(library, WordRanker::ofDescriptions(library, WordRanker::Scope::Everything))
            .index(search, request.focus, request.indexing);
    };
    if (!search.isEmpty())
        indexForSearch();
    if (preview->turn && preview->turn->listsSkills() && !promise.isCanceled())
        std::ignore = preview->setup->turnFor(library, request);
    if (search.isEmpty() && !promise.isCanceled())
        indexForSearch();
}

} // namespace

Indexer::Indexer()
{
    using namespace std::chrono_literals;
    m_pool.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(1s);
    m_announcements.setInterval(1s);
    connect(&m_delay, &QTimer::timeout, this, &Indexer::startNow);
    connect(&m_announcements, &QTimer::timeout, this, &Indexer::announce);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Indexer::finish);
}

Indexer::~Indexer()
{
    m_watcher.cancel();
}

void Indexer::setPreview(std::shared_ptr<const Preview> preview)
{
    m_preview = std::move(preview);
    if (m_hasStarted || !m_preview->request.message.isEmpty() || !m_search.isEmpty())
        restart();
    else if (!m_delay.isActive())
        m_delay.start();
}

void Indexer::setSearch(const QString &search)
{
    m_search = search;
    restart();
}

void Indexer::startNow()
{
    if (!m_hasStarted)
        restart();
}

void Indexer::restart()
{
    if (!m_preview)
        return;
    m_hasStarted = true;
    m_isRunning = true;
    m_watcher.cancel();
    m_watcher.setFuture(QtConcurrent::run(&m_pool, indexForWindow, m_preview, m_search));
    if (!m_announcements.isActive())
        m_announcements.start();
}

void Indexer::finish()
{
    m_isRunning = false;
    m_announcements.stop();
    announce();
    returnMemoryAtNextPause();
}

void Indexer::announce()
{
    const quint64 revision = m_preview->library->indexes().embedder->revision();
    if (std::exchange(m_announcedRevision, revision) != revision)
        emit refined();
}

} // namespace skillwright
