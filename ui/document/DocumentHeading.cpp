#include "ui/document/DocumentHeading.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "ui/common/Pill.h"
#include "ui/common/Widgets.h"
#include "ui/copies/CopiesBar.h"
#include "ui/diagnosis/DiagnosisPage.h"
#include "ui/diagnosis/NeedsPage.h"
#include "ui/document/HistoryPages.h"
#include "ui/install/AlarmBar.h"
#include "ui/send/SendMenu.h"
#include "ui/send/UploadsBar.h"
#include "ui/session/Commands.h"
#include "ui/session/FileActions.h"
#include "ui/session/LibraryActions.h"

#include <QMenu>

namespace skillwright {

DocumentHeading::DocumentHeading(Session &session, const Commands &commands)
    : m_session(session)
    , m_back(named(iconButton(u"back"_s, Tr::tr("Back to the skill")), "backToSkill"))
    , m_title(named(new ElidedLabel, "title"))
    , m_status(named(new Pill(Pill::Use::Label), "status"))
    , m_subtitle(new ElidedLabel("quiet"))
    , m_saveAction(commands.save)
    , m_save(named(pushButton(Tr::tr("Save"), "primary"), "save"))
    , m_notice(named(new NoticeBar, "documentNotice"))
{
    m_title->setFont(scaledFont(1.5, QFont::Bold));
    m_subtitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_save->setToolTip(commands.save->shortcut().toString(QKeySequence::NativeText));
    QPushButton *const more = named(iconButton(u"more"_s, Tr::tr("More actions")), "moreActions");
    auto *const menu = new QMenu(more);
    menu->addActions(commands.forDocument());
    more->setMenu(menu);
    m_buttons = row({sendButton(commands), more, m_save});
    m_buttons->setAlignment(Qt::AlignRight);
    m_top = row({Growing{panel(row({m_back, m_title, m_status, Growing{m_subtitle}}))}, m_buttons});
    setLayout(column({m_top, m_notice, named(new AlarmBar(session), "alarmBar"),
                      named(new CopiesBar(session), "copiesBar"), named(new UploadsBar(session), "uploadsBar")}));

    connect(m_save, &QPushButton::clicked, m_saveAction, &QAction::trigger);
    connect(m_back, &QPushButton::clicked, this, [this] { m_session.open(owningSkill()); });
    connect(&session, &Session::previewChanged, this, &DocumentHeading::display);
    connect(&session, &Session::findingsChanged, this, &DocumentHeading::displayStatus);
    connect(&session.documents(), &Documents::currentChanged, this, &DocumentHeading::display);
    connect(&session.documents(), &Documents::changed, this, &DocumentHeading::display);
}

QPushButton *DocumentHeading::sendButton(const Commands &commands)
{
    QPushButton *const button = named(pushButton(Tr::tr("Send to"), "menu"), "sendMenu");
    button->setMenu(new SendMenu(m_session, [this] { return QStringList{m_session.document()->path()}; }, button));
    connect(commands.share, &QAction::enabledChanged, button, &QWidget::setVisible);
    return button;
}

void DocumentHeading::display()
{
    const Document *const document = m_session.document();
    if (!document)
        return;
    const Skill *const skill = m_session.skill();
    const QList<WorkspaceFile> &workspace = m_session.setup().workspace;
    const auto file = std::ranges::find(workspace, document->path(), &WorkspaceFile::path);
    const QString owner = owningSkill();

    QStringList facts;
    if (skill) {
        facts += m_session.preview()->library->rootOf(*skill).title;
        facts += m_session.setup().remarksOn(*skill);
    } else if (file != workspace.end()) {
        facts += file->role;
    } else if (!owner.isEmpty()) {
        facts += Tr::tr("In %1").arg(nameFromPath(owner));
    }
    m_subtitle->setText(skill ? m_session.setup().remarksOn(*skill).join(u" · ") : facts.value(0));
    facts += m_session.environment().displayed(document->path());
    const qint64 tokens = tokensFor(skill ? skill->file->bodyLength : document->text().size());
    facts += Tr::tr("about %Ln token(s)", nullptr, int(tokens));

    m_title->setText((skill ? skill->name() : document->title()).left(200).simplified());
    m_title->setToolTip(plainToolTip(facts.join(u'\n')));
    m_back->setVisible(!owner.isEmpty());
    displayStatus();
    displaySave();
    displayNotice();
}

void DocumentHeading::displayStatus()
{
    const Skill *const skill = m_session.skill();
    const Findings &findings = m_session.findings();
    // The library knows only the header. Green waits until the whole skill has been checked.
    m_status->setVisible(skill && (skill->status != Status::Ready || findings.isChecked));
    if (skill && skill->status == Status::Ready && std::ranges::any_of(findings.problems, &Problem::keepsFromWorking))
        m_status->setLabel(titleOf(Level::Warning), Tone::Warning);
    else if (skill)
        m_status->setLabel(titleOf(skill->status), toneOf(skill->status));
}

void DocumentHeading::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    placeButtons();
}

void DocumentHeading::placeButtons()
{
    // By the widest status, so that the buttons stay where they are from one skill to the next.
    const int needed = 11 * m_title->fontMetrics().averageCharWidth() + pillSize(titleOf(Level::Warning)).width()
                       + m_buttons->sizeHint().width();
    m_top->setDirection(needed > width() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void DocumentHeading::displaySave()
{
    const auto isUnsaved = [](const Document *document) { return document->isModified() || document->isGone(); };
    Document &document = *m_session.document();
    const bool hasWork = std::ranges::any_of(m_session.documentsOfSkill(document), isUnsaved);
    // A file that nobody has written yet is neither edited nor on disk.
    m_save->setText(hasWork || !document.base() ? Tr::tr("Save") : Tr::tr("Saved"));
    m_save->setEnabled(hasWork);
}

void DocumentHeading::displayNotice()
{
    Document *const document = m_session.document();
    const Skill *const skill = m_session.skill();
    const QList<WorkspaceFile> &workspace = m_session.setup().workspace;
    const auto file = std::ranges::find(workspace, document->path(), &WorkspaceFile::path);

    if (document->theirs()) {
        m_notice->present(
            {Tone::Warning,
             Tr::tr("Another program changed this file while you were editing it."),
             {{Tr::tr("Compare"), [=, this] { emit m_session.pageRequested(conflictPage(m_session, *document)); }},
              {Tr::tr("Keep mine"), [=, this] { keepMine(m_session, *document); }},
              {Tr::tr("Take theirs"), [=, this] { succeeded(m_session, document->takeTheirs()); }}}});
    } else if (document->isGone()) {
        m_notice->present({Tone::Warning,
                           Tr::tr("Another program deleted or moved this file. Its text is still here."),
                           {{Tr::tr("Save it again"), [=, this] { saveDocument(m_session, *document); }}}});
    } else if (file != workspace.end()) {
        Notice notice{Tone::Neutral, file->explanation};
        if (document->text().trimmed().isEmpty() && document->isEditable())
            notice.actions += Notice::Action{Tr::tr("Start from a template"),
                                             [document, file = *file] { document->setText(file.starterText()); }};
        m_notice->present(notice);
    } else if (skill && !skill->replacedBy.isEmpty()) {
        m_notice->present(
            {Tone::Neutral,
             asSentence(skill->reason),
             {{Tr::tr("Compare"),
               [this, path = skill->replacedBy] { emit m_session.pageRequested(copiesPage(m_session, path)); }},
              {Tr::tr("Open that one"), [this, path = skill->replacedBy] { m_session.open(path); }}}});
    } else if (skill && needsDiagnosis(*skill)) {
        m_notice->present({Tone::Warning, asSentence(skill->reason), {{Tr::tr("What to do"), [this] {
                                                                           emit m_session.pageRequested(
                                                                               new DiagnosisPage(m_session));
                                                                       }}}});
    } else if (skill && (skill->status == Status::Off || skill->status == Status::NeedsSetup)) {
        const Notice::Action switchOn{Tr::tr("Switch it on"),
                                      [=, this] { switchSkills(m_session, {document->originalPath()}, Switch::On); }};
        const Notice::Action showNeeds{Tr::tr("How to get it"),
                                       [this] { emit m_session.pageRequested(new NeedsPage(m_session)); }};
        m_notice->present(
            {toneOf(skill->status), asSentence(skill->reason), {skill->status == Status::Off ? switchOn : showNeeds}});
    } else if (document->isManaged() && !document->isEditable()) {
        m_notice->present(
            {Tone::Neutral,
             Tr::tr("%1 looks after this file, so it cannot be changed here.").arg(m_session.agent().title)});
    } else if (!isBuiltIn(document->originalPath())
               && (document->isManaged() || document->path() != document->originalPath())) {
        m_notice->present(
            {Tone::Neutral,
             Tr::tr("%1 looks after this skill and would overwrite it. Your changes go into a copy in %2.")
                 .arg(m_session.agent().title, inQuotes(m_session.setup().writableRoot().valueOr({}).title))});
    } else if (isBuiltIn(document->originalPath())) {
        const QString home = m_session.setup().writableRoot().valueOr({}).title;
        m_notice->present(
            {Tone::Neutral, Tr::tr("This skill is built in. Your changes go into a copy in %1, which is used instead.")
                                .arg(inQuotes(home))});
    } else if (skill && !skill->file->linkTarget.isEmpty() && stampOf(skillLocation(skill->path())).isLink) {
        m_notice->present({Tone::Neutral, Tr::tr("This is a link. The skill really lives at %1.")
                                              .arg(m_session.environment().displayed(skill->file->linkTarget))});
    } else {
        m_notice->hide();
    }
}

QString DocumentHeading::owningSkill() const
{
    const Document *const document = m_session.document();
    return document && document->kind() != Document::Kind::Skill ? m_session.skillFileOf(*document) : QString();
}

} // namespace skillwright
