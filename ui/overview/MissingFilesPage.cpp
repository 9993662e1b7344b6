#include "ui/overview/MissingFilesPage.h"

#include "core/base/Paths.h"
#include "core/changes/Updates.h"
#include "core/checks/DeadLinks.h"
#include "core/destinations/Destination.h"
#include "core/files/Disk.h"
#include "core/overview/Grouping.h"
#include "core/overview/Tidying.h"
#include "ui/common/FileChooser.h"
#include "ui/common/NoticeList.h"
#include "ui/common/Widgets.h"
#include "ui/install/PastePage.h"
#include "ui/overview/OverviewActions.h"
#include "ui/session/Applying.h"
#include "ui/session/OverviewWatch.h"

namespace skillwright {
namespace {

QString downloadCalled(const QString &name, const Environment &environment)
{
    const QString folder = plainZip().defaultFolder(environment);
    const QString start = folder + u'/' + name;
    for (const QString &path : {start + u".zip", start + u".skill", start}) {
        if (folder != environment.home && isTaken(path))
            return path;
    }
    return {};
}

} // namespace

MissingFilesPage::MissingFilesPage(Session &session, const Suggestion &suggestion)
    : Page(Tr::tr("Files that %1 is missing")
               .arg(session.overview().overview().namesIn(suggestion).first().left(80).simplified()),
           Tr::tr("The agent looks for these files when it uses the skill, and does not find them. Mostly, only the "
                  "skill's main file was copied."))
    , m_session(session)
    , m_suggestion(suggestion)
    , m_list(named(new NoticeList, "missingFiles"))
{
    setObjectName(u"missingFilesPage"_s);
    setContent(m_list);
    QPushButton *const without = named(addButton(Tr::tr("Do without them all")), "doWithoutAll");
    without->setToolTip(
        plainToolTip(Tr::tr("Each is marked “(not included)” in the text, so that the agent does not look for it.")));
    connect(without, &QPushButton::clicked, this, [this] { doWithoutFiles(m_session, m_suggestion.skills); });
    connect(&session, &Session::scanned, this, &MissingFilesPage::refresh);
    refresh();
}

void MissingFilesPage::refresh()
{
    const Holding &skill = m_suggestion.subject;
    const Environment &environment = m_session.environment();
    // On the queue of changes, since finding the origin may bring the records up to date.
    m_session.changes().run(
        ChangeQueue::Urgency::Housekeeping,
        [choice = Choice{skill.agent, skill.agent == &m_session.agent() ? environment : withoutChoices(environment)},
         earlier = m_session.libraryOnDisk(), path = skill.path] {
            return Shortage{missingFilesOf(path), updateRequest(Inventory(choice, earlier), path),
                            downloadCalled(nameFromPath(path), choice.environment)};
        },
        [page = QPointer(this)](const Shortage &shortage) {
            if (page)
                page->display(shortage);
        });
}

void MissingFilesPage::display(const Shortage &shortage)
{
    constexpr qsizetype maxShown = 50;
    if (shortage.files.isEmpty()) {
        emit finished();
        return;
    }
    QList<Notice> rows{wholeSkillRow(shortage)};
    for (const QString &file : shortage.files.mid(0, maxShown)) {
        rows += Notice{Tone::Neutral, file.left(200), {}, {}, true};
        if (ownsItsFolder(m_suggestion.subject.path))
            rows.last().actions += Notice::Action{Tr::tr("Choose the file…"), [this, file] { supply(file); }};
        rows.last().actions += Notice::Action{Tr::tr("Do without it"),
                                              [this, file] { doWithoutFiles(m_session, m_suggestion.skills, file); }};
    }
    if (shortage.files.size() > maxShown)
        rows += Notice{Tone::Neutral, Tr::tr("And %Ln more.", nullptr, int(shortage.files.size() - maxShown))};
    m_list->present(rows);
}

Notice MissingFilesPage::wholeSkillRow(const Shortage &shortage)
{
    const auto choosing = [this](QFileDialog::FileMode mode) {
        return [this, mode] {
            chooseFiles(this, Tr::tr("Where is the whole skill?"), mode, {}, [this](const QStringList &paths) {
                review(completionRequest(m_suggestion.subject.path, Source{paths.first()}));
            });
        };
    };
    const auto paste = [this] {
        lookThrough(m_session, *m_suggestion.subject.agent);
        emit m_session.pageRequested(
            pastePage(m_session, std::bind_front(completionRequest, m_suggestion.subject.path)));
    };
    Notice notice{Tone::Accent,
                  Tr::tr("That brings all its files at once. You see what changes before anything is replaced."),
                  {{Tr::tr("From a link…"), paste},
                   {Tr::tr("From a folder…"), choosing(QFileDialog::Directory)},
                   {Tr::tr("From a zip…"), choosing(QFileDialog::ExistingFile)}},
                  Tr::tr("Get the whole skill again")};
    if (!shortage.download.isEmpty())
        notice.actions.prepend({Tr::tr("From %1 in Downloads").arg(withoutMnemonic(fileNameOf(shortage.download))),
                                [this, source = Source{shortage.download}] {
                                    review(completionRequest(m_suggestion.subject.path, source));
                                }});
    if (shortage.fromOrigin)
        notice.actions.prepend(
            {Tr::tr("From where it came"), [this, request = *shortage.fromOrigin] { review(request); }});
    return notice;
}

void MissingFilesPage::review(const InstallRequest &request)
{
    lookThrough(m_session, *m_suggestion.subject.agent);
    emit m_session.installRequested(request);
}

void MissingFilesPage::supply(const QString &file)
{
    const QString name = fileNameOf(file);
    chooseFiles(this, Tr::tr("Which file is %1?").arg(name), QFileDialog::ExistingFile, {},
                [this, file, name](const QStringList &paths) {
                    const auto plan = [copies = ownCopiesOf(m_session, m_suggestion.skills), file,
                                       source = paths.first(),
                                       aside = std::make_shared<QTemporaryDir>()](const Inventory &inventory) {
                        return planSupply(copies, file, source, *aside, inventory.environment().system);
                    };
                    applyChange(m_session, {.plan = plan, .summary = [name](const Receipt &) {
                                                return Tr::tr("Added %1.").arg(inQuotes(name));
                                            }});
                });
}

} // namespace skillwright
