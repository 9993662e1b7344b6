#include "ui/session/Session.h"

#include "core/base/LoginShell.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/changes/Authoring.h"
#include "core/checks/Checks.h"
#include "core/files/Disk.h"
#include "core/files/Preferences.h"
#include "core/skill/Names.h"
#include "core/store/Ledger.h"
#include "ui/session/Applying.h"
#include "ui/session/OverviewWatch.h"
#include "ui/session/RememberedChoice.h"

#include <QCoreApplication>
#include <QThread>

#include <algorithm>

namespace skillwright {

namespace {

/// Freeing a large library takes long enough to be felt, so whoever lets go last leaves that to the pool.
template <typename T>
std::shared_ptr<const T> sharedOffThread(T value)
{
    return {new T(std::move(value)), [](const T *unused) {
                if (qApp && QThread::currentThread() == qApp->thread())
                    QThreadPool::globalInstance()->start([unused] { delete unused; });
                else
                    delete unused;
            }};
}

} // namespace

Session::Session(const Choice &choice)
    : m_setup(std::make_shared<Setup>(choice.agent->setUp(choice.environment)))
    , m_documents(choice.environment)
    , m_overview(std::make_unique<OverviewWatch>(*this))
{
    connect(&m_watcher, &Watcher::changed, this, &Session::scanQuietly);
    connect(&m_historyKeeper, &HistoryKeeper::failed, this,
            [this](const Error &error) { emit noticed({Tone::Warning, error.message}); });
    connect(&m_documents, &Documents::noticed, this, &Session::noticed);
    connect(&m_indexer, &Indexer::refined, this, &Session::evaluate);
    connect(&m_documents, &Documents::changed, this, &Session::evaluate);
    connect(&m_documents, &Documents::currentChanged, this, [this] {
        m_findings = {};
        emit findingsChanged();
        evaluate();
        updateWatches();
    });
    // Long work, such as a download, must leave a thread for the preview.
    QThreadPool::globalInstance()->setMaxThreadCount(QThread::idealThreadCount() + 4);
    lookAtMachineAgain();
}

Session::~Session() = default;

const Skill *Session::skill() const
{
    if (!m_preview || !document())
        return nullptr;
    // Just after the first key, the copy of a built-in skill is not in the library yet.
    const Skill *const found = m_preview->library->at(document()->path());
    return found ? found : m_preview->library->at(document()->originalPath());
}

const Verdict *Session::verdictOf(const Skill &skill) const
{
    return m_preview && m_preview->turn ? &m_preview->turn->verdicts[m_preview->library->indexOf(skill)] : nullptr;
}

QString Session::skillFileOf(const Document &document) const
{
    if (document.kind() == Document::Kind::Skill)
        return document.originalPath();
    for (QString folder = folderOf(document.path()); m_onDisk && folder != folderOf(folder);
         folder = folderOf(folder)) {
        if (const Skill *const skill = m_onDisk->at(folder + u"/SKILL.md"))
            return skill->path();
    }
    return {};
}

QList<Document *> Session::documentsOfSkill(Document &document) const
{
    const QString skillFile = skillFileOf(document);
    QList<Document *> documents = m_documents.all();
    documents.removeIf([&](const Document *open) {
        return open != &document && (skillFile.isEmpty() || skillFileOf(*open) != skillFile);
    });
    std::ranges::stable_sort(documents, {}, &Document::kind);
    return documents;
}

bool Session::isSettled() const
{
    return !m_scan.isBusy() && !m_evaluation.isBusy() && !m_check.isBusy() && !m_login.isBusy() && !m_changes.isBusy()
           && !m_copies.isBusy() && !m_overview->isBusy() && !m_indexer.isBusy();
}

void Session::choose(const Choice &choice)
{
    m_setup = std::make_shared<Setup>(choice.agent->setUp(choice.environment));
    m_onDisk.reset();
    m_inventory.reset();
    m_request.options.clear();
    succeeded(*this, remember(choice));
    emit setupChanged();
    rescan();
}

void Session::rescan()
{
    m_awaitsScan = true;
    m_scan.abandon();
    m_evaluation.abandon();
    scanQuietly();
}

void Session::scanQuietly()
{
    m_scan.run(
        [agent = m_setup->agent, environment = environment(), previous = m_onDisk] {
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

void Session::lookAtMachineAgain()
{
    rescan();
    if (!lacksLoginVariables(environment()))
        return;
    m_login.run([environment = environment()] { return withLoginVariables(environment); },
                [this](const Environment &login) {
                    Environment current = environment();
                    current.variables = login.variables;
                    m_setup = std::make_shared<Setup>(agent().setUp(current));
                    rescan();
                });
}

void Session::prefer(const QString &key, const QJsonValue &value)
{
    succeeded(*this, Preferences(environment()).set(key, value));
    emit preferencesChanged();
}

void Session::setRequest(const Request &request)
{
    m_request = request;
    evaluate();
}

Document *Session::open(const QString &path)
{
    Document *const document = show(path);
    emit opened();
    return document;
}

Document *Session::show(const QString &path)
{
    Document *const document = m_documents.open(path, kindOf(path));
    markIfManaged(*document);
    return document;
}

void Session::resumeDrafts()
{
    QStringList names;
    for (const Document *resumed : m_documents.resumeDrafts([this](const QString &path) { return kindOf(path); }))
        names += resumed->title();
    // Word of a damaged draft matters more, and there is one bar.
    if (!names.isEmpty() && !m_documents.hasDamagedDrafts())
        emit noticed(
            {Tone::Accent,
             Tr::tr("Your unsaved changes to %1 are back. The agent gets them once you save.").arg(allOf(names))});
}

Document::Kind Session::kindOf(const QString &path) const
{
    if (ownsItsFolder(path) || (m_onDisk && m_onDisk->at(path)))
        return Document::Kind::Skill;
    const bool isWorkspaceFile = std::ranges::count(m_setup->workspace, path, &WorkspaceFile::path) > 0;
    const bool isFlatSkill = std::ranges::count(m_setup->rules.roots, folderOf(path), &Root::path) > 0;
    return isFlatSkill && !isWorkspaceFile ? Document::Kind::Skill : Document::Kind::PlainText;
}

void Session::markIfManaged(Document &document) const
{
    const QString &path = document.originalPath();
    const auto holdsIt = [&](const Root &root) { return root.isManaged() && isWithin(path, root.path); };
    const bool isManaged = m_inventory ? m_inventory->whyReadOnly(isBuiltIn(path) ? path : realPathOf(path)).has_value()
                                       : isBuiltIn(path) || std::ranges::any_of(m_setup->rules.roots, holdsIt);
    if (!isManaged || document.path() != path)
        return;
    const Result<Root> root = document.kind() == Document::Kind::Skill ? m_setup->writableRoot() : Error{};
    const auto isUsed = [&](const QString &name) {
        return isTaken(root->path + u'/' + name) || m_documents.find(pathForSkill(*root, name));
    };
    document.markManaged(root ? pathForSkill(*root, unusedName(nameFromPath(path), isUsed)) : QString());
}

void Session::takeScan(const Scan &scan)
{
    const auto shown = [](const Setup &setup) {
        return std::tie(setup.configError, setup.rules.roots, setup.profiles, setup.options);
    };
    const bool looksDifferent = shown(*m_setup) != shown(*scan.setup);
    m_setup = scan.setup;
    m_onDisk = scan.library;
    m_inventory = scan.inventory;
    m_libraryPaths = scan.pathsToWatch;
    m_awaitsScan = false;
    if (looksDifferent)
        emit setupChanged();
    // Halfway through a change of our own, a file would seem to be gone or to be another program's work.
    if (!m_changes.isChanging())
        m_documents.checkDisk();
    if (document())
        markIfManaged(*document());
    if (m_inventory)
        m_historyKeeper.follow(m_inventory);
    else
        scanQuietly();
    updateWatches();
    evaluate();
    emit scanned();
}

void Session::updateWatches()
{
    QStringList openPaths;
    for (const Document *open : m_documents.all())
        openPaths << open->originalPath() << folderOf(open->originalPath());
    m_watcher.watch({openPaths, m_libraryPaths});
}

void Session::evaluate()
{
    // A scan that is under way may hold what was just saved; evaluating before it ends would flash the old text.
    if (!m_onDisk || m_awaitsScan)
        return;
    m_request.focus = document() ? document()->path() : QString();
    m_evaluation.run(
        [setup = m_setup, library = m_onDisk, unsaved = m_documents.unsaved(), request = m_request] {
            const auto overlaid = unsaved.isEmpty() ? library : sharedOffThread(library->withUnsaved(unsaved));
            return Preview{setup, overlaid, request, setup->turnFor(*overlaid, request)};
        },
        [this](Preview preview) {
            m_preview = sharedOffThread(std::move(preview));
            m_indexer.setPreview(m_preview);
            emit previewChanged();
            check();
        });
}

void Session::check()
{
    m_check.abandon();
    const Document *const current = document();
    if (!current || !m_preview)
        return;
    m_check.run(
        [preview = m_preview, kind = current->kind(), path = current->path(), bytes = current->bytes()] {
            if (kind == Document::Kind::Skill || !bytes)
                return Findings{bytes.valueOr({}), checkSkill(*preview->setup, path, bytes, preview->library.get())};
            return Findings{*bytes, checkPlainText(path, *bytes, preview->turn)};
        },
        [this](Findings findings) {
            m_findings = std::move(findings);
            emit findingsChanged();
        });
}

} // namespace skillwright
