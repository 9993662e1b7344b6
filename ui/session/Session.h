#pragma once

#include "core/agents/Agent.h"
#include "core/changes/Install.h"
#include "core/files/Watcher.h"
#include "ui/common/LatestTask.h"
#include "ui/common/NoticeBar.h"
#include "ui/session/CopyWatch.h"
#include "ui/session/Documents.h"
#include "ui/session/HistoryKeeper.h"
#include "ui/session/Indexer.h"
#include "ui/session/Place.h"

namespace skillwright {

class OverviewWatch;
class Page;

/// The library with unsaved text laid over it, and the turn that was worked out from just that library.
struct Preview
{
    std::shared_ptr<const Setup> setup; ///< The one that goes with them. The session's may be a later one.
    std::shared_ptr<const Library> library;
    Request request;
    Result<Turn> turn;
};

/// The problems of the current document, with the bytes that their positions and fixes refer to.
struct Findings
{
    QByteArray bytes;
    QList<Problem> problems;
};

/// What has been typed into New skill. It outlives the page, which any click on a skill closes.
struct NewSkillAnswers
{
    QString title;
    QString purpose;
    QString examples;
};

/// What the panes of one window share. Folders become a library, library and message become a turn, all off the
/// window's thread; the panes only listen.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(const Choice &choice);
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    const Setup &setup() const { return *m_setup; }
    std::shared_ptr<const Setup> sharedSetup() const { return m_setup; }
    const Agent &agent() const { return *m_setup->agent; }
    const Environment &environment() const { return m_setup->environment; }
    History history() const { return History(environment()); }
    Documents &documents() { return m_documents; }
    Indexer &indexer() { return m_indexer; }
    Document *document() const { return m_documents.current(); }
    ChangeQueue &changes() { return m_changes; }
    CopyWatch &copies() { return m_copies; }
    OverviewWatch &overview() { return *m_overview; }
    NewSkillAnswers &newSkillAnswers() { return m_newSkillAnswers; }

    /// Nothing until the first scan has ended.
    std::shared_ptr<const Preview> preview() const { return m_preview; }
    std::shared_ptr<const Library> libraryOnDisk() const { return m_onDisk; }
    /// All agents' skills. Nothing until the second scan has ended, since the first is for the chosen agent alone.
    std::shared_ptr<const Inventory> inventory() const { return m_inventory; }
    const Findings &findings() const { return m_findings; }

    /// The current document as the library has it.
    const Skill *skill() const;
    const Verdict *verdictOf(const Skill &skill) const;

    /// The skill's own file, for that or for an attachment; otherwise empty.
    QString skillFileOf(const Document &document) const;

    /// The open files of the skill that the document belongs to, its own file first; else just the document.
    QList<Document *> documentsOfSkill(Document &document) const;

    /// Whether everything that was asked for has been worked out.
    bool isSettled() const;

    void choose(const Choice &choice);
    /// After changing files: nothing more is shown until the change has been seen.
    void rescan();

    /// When files may have changed.
    void scanQuietly();

    /// Takes up programs and variables that have been added since, by asking the login shell where that is needed.
    void lookAtMachineAgain();

    /// Runs work that writes a file which is no skill's, such as a zip. Its result arrives whatever has become of the
    /// pane that asked.
    template <typename Work, typename Delivery>
    void inBackground(const Work &work, const Delivery &deliver)
    {
        using Outcome = std::invoke_result_t<Work>;
        auto *const watcher = new QFutureWatcher<std::optional<Outcome>>(this);
        connect(watcher, &QFutureWatcherBase::finished, this, [watcher, deliver] {
            watcher->deleteLater();
            deliver(*watcher->future().takeResult());
        });
        watcher->setFuture(QtConcurrent::run([work] { return std::optional<Outcome>(work()); }));
    }

    /// Stores one of the window's preferences, and tells the panes.
    void prefer(const QString &key, const QJsonValue &value);

    const Request &request() const { return m_request; }
    void setRequest(const Request &request);

    /// At the user's wish, so it also brings the editor to the front.
    Document *open(const QString &path);

    /// The same, behind whatever page is open.
    Document *show(const QString &path);
    void resumeDrafts();

signals:
    void preferencesChanged();
    void setupChanged();
    void previewChanged();
    void findingsChanged();

    /// The files on disk may have changed.
    void scanned();

    /// The user asked for a document, even if it was the current one.
    void opened();
    void saved();

    /// For the window to show; any pane may emit these.
    void noticed(const skillwright::Notice &notice);
    void writingRequested();
    void placeRequested(skillwright::Place place);
    void pageRequested(skillwright::Page *page);
    void installRequested(const skillwright::InstallRequest &request);

private:
    struct Scan
    {
        std::shared_ptr<const Setup> setup;
        std::shared_ptr<const Library> library;
        std::shared_ptr<const Inventory> inventory;
        QStringList pathsToWatch;
    };

    Document::Kind kindOf(const QString &path) const;
    void markIfManaged(Document &document) const;
    void takeScan(const Scan &scan);
    void updateWatches();
    void evaluate();
    void check();

    std::shared_ptr<const Setup> m_setup;
    std::shared_ptr<const Library> m_onDisk;
    std::shared_ptr<const Inventory> m_inventory;
    QStringList m_libraryPaths;
    bool m_awaitsScan = false;
    std::shared_ptr<const Preview> m_preview;
    Findings m_findings;
    Request m_request;
    NewSkillAnswers m_newSkillAnswers;

    Documents m_documents;
    ChangeQueue m_changes;
    HistoryKeeper m_historyKeeper{m_changes};
    CopyWatch m_copies{*this};
    std::unique_ptr<OverviewWatch> m_overview;
    Indexer m_indexer;
    Watcher m_watcher;
    LatestTask<Scan> m_scan;
    LatestTask<Preview> m_evaluation;
    LatestTask<Findings> m_check;
    LatestTask<Environment> m_login;
};

} // namespace skillwright
