#pragma once

#include "core/changes/Inventory.h"
#include "core/files/Watcher.h"
#include "ui/common/LatestTask.h"

#include <QTimer>

namespace skillwright {

/// Keeps the chosen agent's setup and library in step with the disk.
class Scanner : public QObject
{
    Q_OBJECT

public:
    explicit Scanner(const Choice &choice);

    const std::shared_ptr<const Setup> &setup() const { return m_setup; }
    const std::shared_ptr<const Library> &library() const { return m_library; }
    const std::shared_ptr<const Inventory> &inventory() const { return m_inventory; }

    /// Whether there is a library, and no change of our own that it lacks.
    bool isCurrent() const { return m_library && !m_awaitsScan; }
    bool isBusy() const { return m_scan.isBusy() || m_isScanDue || m_login.isBusy(); }

    void choose(const Choice &choice);

    /// Leaves what the watcher reports to the `rescan` that must follow.
    void expectChange() { m_expectsChange = true; }
    void rescan();
    void scanQuietly();
    void lookAtMachineAgain();

    /// These come first where the system limits the number of watches.
    void watchAlso(const QStringList &paths);

signals:
    void setupChanged();

    /// The library is known to be out of date, until the next `scanned`.
    void outdated();
    void scanned();

private:
    struct Scan
    {
        std::shared_ptr<const Setup> setup;
        std::shared_ptr<const Library> library;
        std::shared_ptr<const Inventory> inventory;
        QStringList pathsToWatch;
    };

    void scanInTurn();
    void takeScan(const Scan &scan);

    std::shared_ptr<const Setup> m_setup;
    std::shared_ptr<const Library> m_library;
    std::shared_ptr<const Inventory> m_inventory;
    QStringList m_libraryPaths;
    bool m_expectsChange = false;
    bool m_awaitsScan = false;
    bool m_isScanDue = false;
    QTimer m_timeToShow; ///< Runs while a library that was waited for is on its way to the screen.
    Watcher m_watcher;
    LatestTask<Scan> m_scan;
    LatestTask<Environment> m_login;
};

} // namespace skillwright
