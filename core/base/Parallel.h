#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace skillwright {

/// Calls `work` with each index below `count`, on all cores, and returns when all are done.
///
/// The callers are themselves on Qt's thread pool, where QtConcurrent's blocking map can wait for ever for a
/// thread that another blocking map is holding.
template <typename Work>
void inParallel(std::size_t count, const Work &work)
{
    constexpr std::size_t minPerThread = 16;
    // Neighbours share cache lines, so a long list is handed out in runs.
    const std::size_t run = 1 + count / 1024;
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t first = next.fetch_add(run); first < count; first = next.fetch_add(run)) {
            for (std::size_t index = first; index < std::min(first + run, count); ++index)
                work(index);
        }
    };
    std::vector<std::future<void>> helpers;
    static const std::size_t cores = std::thread::hardware_concurrency();
    while (helpers.size() + 1 < std::min(cores, count / minPerThread))
        helpers.push_back(std::async(std::launch::async, takeTurns));
    takeTurns();
    for (std::future<void> &helper : helpers)
        helper.get();
}

/// What `work` gives for each item, in their order.
template <typename Items, typename Work>
auto mappedInParallel(const Items &items, const Work &work)
{
    std::vector<decltype(work(*items.begin()))> results(std::size_t(items.size()));
    inParallel(results.size(),
               [&](std::size_t index) { results[index] = work(*std::next(items.begin(), std::ptrdiff_t(index))); });
    return results;
}

} // namespace skillwright
