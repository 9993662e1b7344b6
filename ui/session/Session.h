#pragma once

#include "core/agents/Agent.h"
#include "core/changes/Install.h"
#include "ui/common/LatestTask.h"
#include "ui/common/NoticeBar.h"
#include "ui/session/CopyWatch.h"
#include "ui/session/Documents.h"
#include "ui/session/HistoryKeeper.h"
#include "ui/session/Indexer.h"
#include "ui/session/Place.h"
#include "ui/session/Previewer.h"
#include "ui/session/Scanner.h"

namespace skillwright {

class OverviewWatch;
class Page;

/// What has been typed into New skill. It outlives the page, which any click on a skill closes.
struct NewSkillAnswers
{
    QString title;
    QString purpose;
    QString examples;
};

/// What the panes of one window share, and the way in which they reach one another. It joins parts that each have one
/// job: the scanner makes a library of folders, and the previewer a turn of library, documents and message.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(const Choice &choice);
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    const Setup &setup() const { return *m_scanner.setup(); }
    std::shared_ptr<const Setup> sharedSetup() const { return m_scanner.setup(); }
    const Agent &agent() const { return *setup().agent; }
    const Environment &environment() const { return setup().environment; }
    History history() const { return History(environment()); }
    Documents &documents() { return m_documents; }
    Indexer &indexer() { return m_indexer; }
    Document *document() const { return m_documents.current(); }
    ChangeQueue &changes() { return m_changes; }
    CopyWatch &copies() { return m_copies; }
    OverviewWatch &overview() { return *m_overview; }
    NewSkillAnswers &newSkillAnswers() { return m_newSkillAnswers; }

    /// Nothing until the first scan has ended.
    std::shared_ptr<const Preview> preview() const { return m_previewer.preview(); }
    std::shared_ptr<const Library> libraryOnDisk() const { return m_scanner.library(); }
    /// All agents' skills. Nothing until the second scan has ended, since the first is for the chosen agent alone.
    std::shared_ptr<const Inventory> inventory() const { return m_scanner.inventory(); }
    const Findings &findings() const { return m_previewer.findings(); }

    /// The current document as the library has it.
    const Skill *skill() const;
    const Verdict *verdictOf(const Skill &skill) const;

    /// The skill's own file, for that or for an attachment; otherwise empty.
    QString skillFileOf(const Document &document) const;

    /// The open files of the skill that the document belongs to, its own file first; else just the document.
    QList<Document *> documentsOfSkill(Document &document) const;

    /// Whether everything that was asked for has been worked out. Tests and benchmarks wait for this.
    bool isSettled() const;

    void choose(const Choice &choice);

    /// Before changing files, with `rescan` to follow.
    void expectChange() { m_scanner.expectChange(); }

    /// After changing files: nothing more is shown until the change has been seen.
    void rescan() { m_scanner.rescan(); }

    /// When files may have changed.
    void scanQuietly() { m_scanner.scanQuietly(); }

    /// Takes up programs and variables that have been added since, by asking the login shell where that is needed.
    void lookAtMachineAgain() { m_scanner.lookAtMachineAgain(); }

    /// Runs work that writes a file which is no skill's, such as a report. Its result arrives whatever has become of
    /// the pane that asked.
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

    const Request &request() const { return m_previewer.request(); }
    void setRequest(const Request &request) { m_previewer.setRequest(request); }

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
    Document::Kind kindOf(const QString &path) const;
    void markIfManaged(Document &document) const;
    void followScan();
    void updateWatches();

    NewSkillAnswers m_newSkillAnswers;
    Scanner m_scanner;
    Documents m_documents;
    Previewer m_previewer{m_scanner, m_documents};
    ChangeQueue m_changes;
    HistoryKeeper m_historyKeeper{m_changes};
    CopyWatch m_copies{*this};
    std::unique_ptr<OverviewWatch> m_overview;
    Indexer m_indexer;
};

} // namespace skillwright
