#pragma once

#include "core/llm/Route.h"
#include "core/trials/TestRun.h"
#include "ui/common/Page.h"
#include "ui/session/Session.h"

#include <QPointer>

class QComboBox;
class QStackedWidget;

namespace skillwright {

class ModelJob;
class OutgoingView;
struct ModelAccess;

/// A page for one task that needs a model. It offers the routes, shows what goes where before the first send, carries
/// a prompt to be copied and its reply, and shows progress and failures. What the person has entered stays as it is.
class ModelPage : public Page
{
    Q_OBJECT

public:
    ~ModelPage() override;
    Q_DISABLE_COPY_MOVE(ModelPage)

    /// What the main button does.
    virtual void start() = 0;

    /// Whether it is waiting for a model, and not for the person.
    bool isBusy() const;

protected:
    ModelPage(Session &session, const QString &title, const QString &explanation);

    Session &session() const { return m_session; }

    /// In place of `setContent`. Returns the main button.
    QPushButton *setTask(QWidget *task, const QString &buttonText);

    void tell(const Notice &notice);

    /// Runs `work` off the window's thread, with a model and on the library as it is now, unsaved text included.
    /// A failure is shown; a value is delivered. The work may outlive the page.
    template <typename T>
    void ask(const std::function<Result<T>(const TestBed &, Progress &)> &work,
             const std::function<void(const T &)> &deliver)
    {
        const auto outcome = std::make_shared<std::optional<Result<T>>>();
        launch([=](const TestBed &bed, Progress &progress) { *outcome = work(bed, progress); },
               [=, this] {
                   if (**outcome)
                       deliver(***outcome);
                   else
                       tell(Notice::of((*outcome)->error()));
               });
    }

    /// The same for work on one skill.
    template <typename T>
    void askAbout(const QString &path, Result<T> (*work)(const TestBed &, const Skill &, Progress &),
                  const std::function<void(const T &)> &deliver)
    {
        ask<T>(
            [=](const TestBed &bed, Progress &progress) {
                const Skill *const skill = bed.library.at(path);
                return skill ? work(bed, *skill, progress) : skillIsGone();
            },
            deliver);
    }

    static Error skillIsGone();

    /// For a page that asks which skill is chosen: says if the route cannot see unsaved text.
    void tellOfUnsavedText();

    void timerEvent(QTimerEvent *event) override;

private:
    using Work = std::function<void(const TestBed &, Progress &)>;

    void launch(const Work &work, const std::function<void()> &deliver);
    void startJob(const ModelAccess &access, const Work &work, const std::function<void()> &deliver);
    void offerRoutes();
    void chooseRoute(int index);
    void setWorking(bool isWorking);
    void respond(const QString &text);

    Session &m_session;
    Route m_route;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QPointer<ModelJob> m_job;
    bool m_isWorking = false;
    bool m_restarts = false; ///< The route was changed in the middle of the work.
    QStackedWidget *m_views;
    OutgoingView *m_outgoing;
    NoticeBar *m_notice;
    QLabel *m_status;
    QWidget *m_progressRow;
    QComboBox *m_routes;
    QPushButton *m_stop = nullptr;
    QPushButton *m_start = nullptr;
};

/// For a button that has already said who is asked.
void openAndStart(Session &session, ModelPage *page);

/// Who would be asked, for the title of a button: an agent's name, or nothing for a chat or a server.
std::optional<QString> programToAsk(const Session &session);

} // namespace skillwright
