#include "ui/session/Commands.h"

#include "core/base/Strings.h"
#include "ui/common/Widgets.h"
#include "ui/session/LibraryActions.h"
#include "ui/session/Session.h"

namespace skillwright {
namespace {

QAction *windowAction(QWidget *window, const char *name, const QString &text, const QList<QKeySequence> &shortcuts = {})
{
    auto *const action = new QAction(text, window);
    action->setObjectName(QLatin1StringView(name));
    action->setShortcuts(shortcuts);
    window->addAction(action);
    return action;
}

} // namespace

Commands::Commands(Session &session, QWidget *window)
    : newSkill(windowAction(window, "newSkill", Tr::tr("New skill"), QKeySequence::keyBindings(QKeySequence::New)))
    , installFiles(windowAction(window, "installFiles", Tr::tr("Install from a file…"),
                                QKeySequence::keyBindings(QKeySequence::Open)))
    , installFolder(windowAction(window, "installFolder", Tr::tr("Install from a folder…")))
    , installPasted(windowAction(window, "installPasted", Tr::tr("Install from a link or text…")))
    , share(windowAction(window, "share", Tr::tr("Share as a zip…")))
    , update(windowAction(window, "update", Tr::tr("Check for an update")))
    , updateAll(windowAction(window, "updateAll", Tr::tr("Check my skills for updates")))
    , updateEverywhere(windowAction(window, "updateEverywhere", Tr::tr("Update everywhere")))
    , switchOn(windowAction(window, "switchOn", Tr::tr("Switch on")))
    , switchOff(windowAction(window, "switchOff", Tr::tr("Switch off")))
    , diagnose(windowAction(window, "diagnose", Tr::tr("Why isn't it working?")))
    , needs(windowAction(window, "showNeeds", Tr::tr("What your skills need")))
    , checkAll(windowAction(window, "checkAll", Tr::tr("Full report")))
    , back(windowAction(window, "goBack", Tr::tr("Back"), {QKeySequence::Back}))
    , askModel(windowAction(window, "askModel", Tr::tr("Ask a model…")))
    , draftSkill(windowAction(window, "draftSkill", Tr::tr("Draft a skill from your material…")))
    , usage(windowAction(window, "usage", Tr::tr("Which skills were used…")))
    , serve(windowAction(window, "serve", Tr::tr("Use these skills in another agent…")))
    , save(windowAction(window, "save", Tr::tr("Save"), QKeySequence::keyBindings(QKeySequence::Save)))
    , discard(windowAction(window, "discard", Tr::tr("Discard changes")))
    , history(windowAction(window, "history", Tr::tr("History")))
    , showFolder(windowAction(window, "showFolder", Tr::tr("Show the folder")))
    , remove(windowAction(window, "remove", Tr::tr("Remove")))
    , removed(windowAction(window, "removed", Tr::tr("Removed skills and files")))
    , undo(windowAction(window, "undo", Tr::tr("Undo"), QKeySequence::keyBindings(QKeySequence::Undo)))
    , redo(windowAction(window, "redo", Tr::tr("Redo"), QKeySequence::keyBindings(QKeySequence::Redo)))
    , search(windowAction(window, "searchSkills", Tr::tr("Search skills"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F}))
    , tryMessage(windowAction(window, "tryMessage", Tr::tr("Try a message"), {Qt::CTRL | Qt::Key_T}))
    , goTo(windowAction(window, "goTo", Tr::tr("Go to anything"), {Qt::CTRL | Qt::Key_K}))
    , duplicate(windowAction(window, "duplicate", Tr::tr("Duplicate")))
    , settings(windowAction(window, "settings", Tr::tr("Settings"), {Qt::CTRL | Qt::Key_Comma}))
    , welcome(windowAction(window, "welcome", Tr::tr("Welcome to Skillwright")))
    , starters(windowAction(window, "starters", Tr::tr("Starter skills…")))
    , guide(windowAction(window, "guide", Tr::tr("Guide"), {QKeySequence::HelpContents}))
    , copyDetails(windowAction(window, "copyDetails", Tr::tr("Copy details")))
    , about(windowAction(window, "about", Tr::tr("About Skillwright")))
    , quit(windowAction(window, "quit", Tr::tr("Quit"), {Qt::CTRL | Qt::Key_Q}))
{
    const auto follow = [*this, &session] {
        Document *const document = session.document();
        const bool isOwn = document && !document->isManaged();
        const bool isSkill = document && document->kind() == Document::Kind::Skill;
        for (QAction *action : {share, diagnose, switchOn, switchOff, duplicate})
            action->setEnabled(isSkill);
        update->setEnabled(isSkill && isOwn && document->base());
        const std::shared_ptr<const Family> family = session.copies().family();
        updateEverywhere->setEnabled(family && std::ranges::any_of(family->copies, [](const Copy &copy) {
                                         return copy.state <= Copy::State::Older;
                                     }));
        usage->setEnabled(session.agent().logs != nullptr);
        save->setEnabled(isOwn);
        discard->setEnabled(document && document->isModified());
        history->setEnabled(isOwn);
        showFolder->setEnabled(isOwn && document->base());
        remove->setEnabled(isOwn && (document->base() || document->failure()));
        undo->setEnabled(document && document->textDocument()->isUndoAvailable());
        redo->setEnabled(document && document->textDocument()->isRedoAvailable());
    };
    QObject::connect(&session.documents(), &Documents::currentChanged, window, follow);
    QObject::connect(&session.documents(), &Documents::changed, window, follow);
    QObject::connect(&session.copies(), &CopyWatch::changed, window, follow);
    QObject::connect(&session, &Session::setupChanged, window, follow);
    follow();
}

QPushButton *buttonFor(QAction *action, const char *look)
{
    QPushButton *const button = pushButton(action->text(), look);
    button->setObjectName(action->objectName());
    button->setEnabled(action->isEnabled());
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace skillwright
