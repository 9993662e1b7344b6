#include "ui/document/DocumentPane.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Preferences.h"
#include "core/skill/Outline.h"
#include "ui/common/Drops.h"
#include "ui/common/FileChooser.h"
#include "ui/common/Page.h"
#include "ui/common/Widgets.h"
#include "ui/document/DocumentHeading.h"
#include "ui/document/FilesTab.h"
#include "ui/document/Links.h"
#include "ui/document/ProblemList.h"
#include "ui/document/WorksWithTab.h"
#include "ui/editor/EditorStack.h"
#include "ui/editor/FindBar.h"
#include "ui/editor/FormatBar.h"
#include "ui/editor/SpellCheck.h"
#include "ui/editor/VisualEditor.h"
#include "ui/form/SkillForm.h"
#include "ui/session/Commands.h"
#include "ui/session/FixOffers.h"
#include "ui/trials/TestsTab.h"

#include <QScrollArea>

namespace skillwright {

DocumentPane::DocumentPane(Session &session, const Commands &commands)
    : m_session(session)
{
    auto *const heading = new DocumentHeading(session, commands);
    m_tabs = new DocumentTabs;
    m_form = named(new SkillForm(session), "form");
    m_formScroll = new QScrollArea;
    m_formScroll->setWidget(m_form);
    m_formScroll->setWidgetResizable(true);
    m_formScroll->setFocusPolicy(Qt::NoFocus);
    m_formScroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    createEditor();
    m_files = named(new FilesTab(session), "filesTab");
    m_testWatch = new TestWatch(session, this);
    m_tests = named(new TestsTab(session, *m_testWatch), "testsTab");
    m_brokenTests = named(new NoticeBar, "brokenTests");
    m_worksWith = named(new WorksWithTab(session), "worksWith");
    m_problems = named(new ProblemList(session), "problems");
    m_content = panel(column({heading, m_tabs, m_formScroll, m_formatBar, Growing{m_editors}, m_findBar,
                              Growing{m_files}, Growing{m_tests}, Growing{m_worksWith}, m_brokenTests, m_problems},
                             10, {24, 16, 24, 12}));

    addWidget(emptyState(Tr::tr("No skill is open"), Tr::tr("Choose one on the left, or write your own."),
                         buttonFor(commands.newSkill)));
    addWidget(m_content);
    m_brokenTests->hide();
    // The form's height follows the pane's, so it must not in turn keep the window from getting smaller.
    m_content->setMinimumHeight(1);
    m_form->installEventFilter(this);
    m_content->installEventFilter(this);

    connect(&session.documents(), &Documents::currentChanged, this, &DocumentPane::showDocument);
    connect(&session, &Session::findingsChanged, this, &DocumentPane::showFindings);
    connect(&session, &Session::writingRequested, this, [this] {
        m_tabs->setCurrent(Tab::Write);
        m_editors->setFocus();
    });
    connect(m_tabs, &DocumentTabs::changed, this, &DocumentPane::showTab);
    connect(m_form, &SkillForm::rowsChanged, this, &DocumentPane::showFindings);
    connect(m_form, &SkillForm::sourceRequested, this, [this] { m_tabs->setCurrent(Tab::Source); });
    connect(m_problems, &ProblemList::revealRequested, this, &DocumentPane::reveal);
    connect(m_testWatch, &TestWatch::ownChanged, this,
            [this] { m_tabs->setTitle(Tab::Tests, testsTabTitle(m_testWatch->own().run)); });
    connect(m_testWatch, &TestWatch::brokenChanged, this, &DocumentPane::showBrokenTests);
    connect(m_files, &FilesTab::linkRequested, this, &DocumentPane::insertLink);
    connect(m_files, &FilesTab::countChanged, this, [this] {
        m_tabs->setTitle(Tab::Files, m_files->count() > 0 ? Tr::tr("Files %1").arg(m_files->count()) : Tr::tr("Files"));
    });
}

void DocumentPane::createEditor()
{
    m_editors = new EditorStack;
    m_findBar = named(new FindBar(*m_editors), "findBar");
    m_formatBar = named(new FormatBar(*m_editors, *m_findBar), "formatBar");
    m_formatBar->setAvailable(false, false);
    new SpellCheck(m_session, *m_editors);
    m_editors->setZoom(Preferences(m_session.environment()).value(u"zoom"_s).toInt());
    VisualEditor *const visual = &m_editors->visualEditor();
    connect(m_editors, &EditorStack::zoomed, this, [this] { m_session.prefer(u"zoom"_s, m_editors->zoom()); });
    connect(visual, &VisualEditor::linkActivated, this,
            [this](const QString &target) { followLink(m_session, target); });
    connect(visual, &VisualEditor::refused, this, [this] {
        emit m_session.noticed({Tone::Neutral,
                                Tr::tr("That cannot be written here without changing the text around it."),
                                {{Tr::tr("Show the source"), [this] { m_tabs->setCurrent(Tab::Source); }}}});
    });
    connect(m_formatBar, &FormatBar::attachRequested, this, [this] {
        chooseFiles(this, Tr::tr("Add files"), QFileDialog::ExistingFiles, {},
                    [this](const QStringList &paths) { attach(paths); });
    });
}

void DocumentPane::attach(const QStringList &paths)
{
    m_files->addFiles(paths, [this](const QStringList &names) {
        for (const QString &name : names)
            insertLink(name);
    });
}

void DocumentPane::confirmTyping()
{
    m_form->confirmTyping();
}

bool DocumentPane::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        fitForm();
    return QStackedWidget::eventFilter(watched, event);
}

void DocumentPane::showDocument()
{
    setCurrentIndex(m_session.document() ? 1 : 0);
    showTab();
}

void DocumentPane::showTab()
{
    Document *const document = m_session.document();
    const bool isSkill = document && document->kind() == Document::Kind::Skill;
    m_tabs->showFor(isSkill);
    const Tab tab = m_tabs->current();
    const bool showsText = tab == Tab::Write || tab == Tab::Source;
    m_formScroll->setVisible(isSkill && tab == Tab::Write);
    m_files->setVisible(tab == Tab::Files);
    m_tests->setVisible(tab == Tab::Tests);
    m_worksWith->setVisible(tab == Tab::Use);
    m_editors->setVisible(showsText);
    const bool showsSource = showsText ? tab == Tab::Source : !m_editors->isWriting();
    m_editors->edit(document, showsSource ? EditorStack::View::Source : EditorStack::View::Write,
                    document ? linkScopeOf(m_session, *document) : LinkScope());
    m_editors->currentWidget()->setProperty(TakesDocumentsProperty, isSkill);
    m_tabs->setVisible(isSkill || m_editors->canWrite());
    m_formatBar->setAvailable(document && showsText, isSkill);
    if (!showsText)
        m_findBar->hide();
    showFindings();
}

void DocumentPane::showFindings()
{
    QList<Problem> problems = m_session.findings().problems;
    m_editors->editor().showProblems(problems);

    // Each field shows its gravest problem; all others are listed below.
    QMap<Field, Notice> notices;
    QMap<Field, qsizetype> indexes;
    for (qsizetype i = 0; i < problems.size() && !m_formScroll->isHidden(); ++i) {
        if (const std::optional<Field> field = problems[i].field; field && !indexes.contains(*field)) {
            notices.insert(*field, noticeFor(m_session, problems[i], m_session.findings().bytes));
            indexes.insert(*field, i);
        }
    }
    const QList<Field> taken = m_form->showNotices(notices);
    QList<Problem> rest;
    for (qsizetype i = 0; i < problems.size(); ++i) {
        const std::optional<Field> field = problems[i].field;
        if (!field || !taken.contains(*field) || indexes[*field] != i)
            rest += problems[i];
    }
    m_problems->showProblems(m_worksWith->isHidden() ? rest : QList<Problem>());
}

void DocumentPane::showBrokenTests()
{
    if (m_testWatch->broken().isEmpty())
        m_brokenTests->hide();
    else
        m_brokenTests->present(brokenTestsNotice(m_session, m_testWatch->broken()));
}

void DocumentPane::fitForm()
{
    // The form gets the height that it needs, but scrolls before it squeezes the text out.
    const int wanted = m_form->hasHeightForWidth() ? m_form->heightForWidth(m_formScroll->viewport()->width())
                                                   : m_form->sizeHint().height();
    const int line = fontMetrics().lineSpacing();
    const QLayout &layout = *m_content->layout();
    int room = layout.contentsRect().height() - 7 * line;
    for (int index = 0; index < layout.count(); ++index) {
        const QLayoutItem &item = *layout.itemAt(index);
        if (!item.isEmpty() && item.widget() != m_formScroll && item.widget() != m_editors)
            room -= layout.spacing()
                    + (item.hasHeightForWidth() ? item.heightForWidth(layout.contentsRect().width())
                                                : item.sizeHint().height());
    }
    m_formScroll->setFixedHeight(std::min({wanted, m_content->height() / 2, std::max(room, 3 * line)}));
}

void DocumentPane::reveal(const Problem &problem)
{
    const Document &document = *m_session.document();
    // What is wrong with the header, or with the marks themselves, shows only in the source.
    const bool needsSource = problem.range.start < document.body().start() || problem.rule == Rule::UnclosedCodeFence;
    if (needsSource || m_editors->isHidden())
        m_tabs->setCurrent(needsSource ? Tab::Source : Tab::Write);
    m_editors->reveal(problem.range);
}

void DocumentPane::insertLink(const QString &file)
{
    m_tabs->setCurrent(Tab::Write);
    if (m_editors->isWriting())
        m_editors->visualEditor().insertLink(fileNameOf(file), linkTargetFor(file));
    else
        m_editors->editor().replace({m_editors->editor().selection()}, markdownLinkTo(file));
}

} // namespace skillwright
