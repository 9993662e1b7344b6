#include "ui/session/Scanner.h"

#include "core/base/LoginShell.h"
#include "core/base/Paths.h"
#include "core/store/Ledger.h"
#include "ui/session/OffThread.h"

#include <algorithm>

namespace skillwright {

Scanner::Scanner(const Choice &choice)
    : m_setup(std::make_shared<Setup>(choice.agent->setUp(choice.environment, Setup::Depth::Sketch)))
{
    connect(&m_watcher, &Watcher::changed, this, &Scanner::scanInTurn);
    m_timeToShow.setSingleShot(true);
    connect(&m_timeToShow, &QTimer::timeout, this, [this] {
        if (m_isScanDue)
            scanInTurn();
    });
}

void Scanner::choose(const Choice &choice)
{
    m_setup = std::make_shared<Setup>(choice.agent->setUp(choice.environment, Setup::Depth::Sketch));
    m_library.reset();
    m_inventory.reset();
    rescan();
}

void Scanner::rescan()
{
    m_expectsChange = false;
    m_awaitsScan = true;
    m_scan.abandon();
    emit outdated();
    scanQuietly();
}

/// A scan takes all cores, so one that nobody waits for lets the other go first.
void Scanner::scanInTurn()
{
    m_isScanDue = true;
    if (!m_expectsChange && !m_awaitsScan && !m_timeToShow.isActive())
        scanQuietly();
}

void Scanner::scanQuietly()
{
    m_isScanDue = false;
    m_scan.run(
        [agent = m_setup->agent, environment = m_setup->environment, previous = m_library] {
            Ledger::recover(environment);
            // The configuration may have changed too. Other agents' folders must not hold up the first list.
            const auto inventory = previous ? sharedOffThread(Inventory({agent, environment}, previous)) : nullptr;
            const auto setup =
                inventory ? inventory->sharedSetup() : std::make_shared<const Setup>(agent->setUp(environment));
            const auto library = inventory ? std::shared_ptr<const Library>(inventory, &inventory->library())
                                           : sharedOffThread(setup->scan());
            QStringList paths = setup->configFiles + environment.programFolders();
            std::ranges::transform(setup->workspace, std::back_inserter(paths), &WorkspaceFile::path);
            // A workspace file may appear that the agent reads without having been told of it.
            for (const WorkspaceFile &file : setup->workspace)
                paths += folderOf(file.path);
            return Scan{setup, library, inventory, paths + library->store().pathsToWatch()};
        },
        [this](const Scan &scan) { takeScan(scan); });
}

void Scanner::lookAtMachineAgain()
{
    rescan();
    if (!lacksLoginVariables(m_setup->environment))
        return;
    m_login.run([environment = m_setup->environment] { return withLoginVariables(environment); },
                [this](const Environment &login) {
                    Environment current = m_setup->environment;
                    current.variables = login.variables;
                    m_setup = std::make_shared<Setup>(m_setup->agent->setUp(current, Setup::Depth::Sketch));
                    rescan();
                });
}

void Scanner::watchAlso(const QStringList &paths)
{
    m_watcher.watch({paths, m_libraryPaths});
}

void Scanner::takeScan(const Scan &scan)
{
    const auto shown = [](const Setup &setup) {
        return std::tie(setup.configError, setup.rules.roots, setup.profiles, setup.options);
    };
    const bool looksDifferent = shown(*m_setup) != shown(*scan.setup);
    m_setup = scan.setup;
    m_library = scan.library;
    m_inventory = scan.inventory;
    m_libraryPaths = scan.pathsToWatch;
    constexpr int skillsPerMillisecond = 100;
    if (std::exchange(m_awaitsScan, false))
        m_timeToShow.start(int(m_library->skills().size() / skillsPerMillisecond));
    if (looksDifferent)
        emit setupChanged();
    if (!m_inventory)
        scanInTurn();
    emit scanned();
}

} // namespace skillwright
