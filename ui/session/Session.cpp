#include "ui/session/Session.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/changes/Authoring.h"
#include "core/files/Disk.h"
#include "core/files/Preferences.h"
#include "core/skill/Names.h"
#include "ui/session/Applying.h"
#include "ui/session/OverviewWatch.h"
#include "ui/session/RememberedChoice.h"

#include <QThread>

#include <algorithm>

namespace skillwright {

Session::Session(const Choice &choice)
    : m_scanner(choice)
    , m_documents(choice.environment)
    , m_overview(std::make_unique<OverviewWatch>(*this))
{
    connect(&m_scanner, &Scanner::setupChanged, this, &Session::setupChanged);
    connect(&m_scanner, &Scanner::scanned, this, &Session::followScan);
    connect(&m_previewer, &Previewer::findingsChanged, this, &Session::findingsChanged);
    connect(&m_previewer, &Previewer::previewChanged, this, [this] {
        m_indexer.setPreview(preview());
        emit previewChanged();
    });
    connect(&m_indexer, &Indexer::refined, &m_previewer, &Previewer::evaluate);
    connect(&m_historyKeeper, &HistoryKeeper::failed, this,
            [this](const Error &error) { emit noticed({Tone::Warning, error.message}); });
    connect(&m_documents, &Documents::noticed, this, &Session::noticed);
    connect(&m_documents, &Documents::currentChanged, this, &Session::updateWatches);
    connect(&m_documents, &Documents::draftsWritten, this, [this, wasKept = true](const QString &failure) mutable {
        if (std::exchange(wasKept, failure.isEmpty()) && !failure.isEmpty())
            emit noticed({Tone::Warning, Tr::tr("No draft could be kept, so save soon. %1").arg(failure)});
    });
    // Long work, such as a download, must leave a thread for the preview.
    QThreadPool::globalInstance()->setMaxThreadCount(QThread::idealThreadCount() + 4);
    lookAtMachineAgain();
}

Session::~Session() = default;

const Skill *Session::skill() const
{
    if (!preview() || !document())
        return nullptr;
    // Just after the first key, the copy of a built-in skill is not in the library yet.
    const Skill *const found = preview()->library->at(document()->path());
    return found ? found : preview()->library->at(document()->originalPath());
}

const Verdict *Session::verdictOf(const Skill &skill) const
{
    return preview() && preview()->turn ? &preview()->turn->verdicts[preview()->library->indexOf(skill)] : nullptr;
}

QString Session::skillFileOf(const Document &document) const
{
    if (document.kind() == Document::Kind::Skill)
        return document.originalPath();
    for (QString folder = folderOf(document.path()); libraryOnDisk() && folder != folderOf(folder);
         folder = folderOf(folder)) {
        if (const Skill *const skill = libraryOnDisk()->at(mainFileIn(folder)))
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
    return !m_scanner.isBusy() && !m_previewer.isBusy() && !m_changes.isBusy() && !m_copies.isBusy()
           && !m_overview->isBusy() && !m_indexer.isBusy();
}

void Session::choose(const Choice &choice)
{
    m_scanner.choose(choice);
    setRequest({request().message});
    succeeded(*this, remember(choice));
    emit setupChanged();
}

void Session::prefer(const QString &key, const QJsonValue &value)
{
    succeeded(*this, Preferences(environment()).set(key, value));
    emit preferencesChanged();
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
    if (ownsItsFolder(path) || (libraryOnDisk() && libraryOnDisk()->at(path)))
        return Document::Kind::Skill;
    const bool isWorkspaceFile = std::ranges::count(setup().workspace, path, &WorkspaceFile::path) > 0;
    const bool isFlatSkill = std::ranges::count(setup().rules.roots, folderOf(path), &Root::path) > 0;
    return isFlatSkill && !isWorkspaceFile ? Document::Kind::Skill : Document::Kind::PlainText;
}

void Session::markIfManaged(Document &document) const
{
    const QString &path = document.originalPath();
    const auto holdsIt = [&](const Root &root) { return root.isManaged() && isWithin(path, root.path); };
    const bool isManaged = inventory() ? inventory()->whyReadOnly(isBuiltIn(path) ? path : realPathOf(path)).has_value()
                                       : isBuiltIn(path) || std::ranges::any_of(setup().rules.roots, holdsIt);
    if (!isManaged || document.path() != path)
        return;
    const Result<Root> root = document.kind() == Document::Kind::Skill ? setup().writableRoot() : Error{};
    const auto isUsed = [&](const QString &name) {
        return isTaken(root->path + u'/' + name) || m_documents.find(pathForSkill(*root, name));
    };
    document.markManaged(root ? pathForSkill(*root, unusedName(nameFromPath(path), isUsed)) : QString());
}

void Session::followScan()
{
    // Halfway through a change of our own, a file would seem to be gone or to be another program's work.
    if (!m_changes.isChanging())
        m_documents.checkDisk();
    if (document())
        markIfManaged(*document());
    if (inventory())
        m_historyKeeper.follow(inventory());
    updateWatches();
    m_previewer.evaluate();
    emit scanned();
}

void Session::updateWatches()
{
    QStringList openPaths;
    for (const Document *open : m_documents.all())
        openPaths << open->originalPath() << folderOf(open->originalPath());
    m_scanner.watchAlso(openPaths);
}

} // namespace skillwright
