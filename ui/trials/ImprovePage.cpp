#include "ui/trials/ImprovePage.h"

#include "core/secrets/Secrets.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/session/Applying.h"
#include "ui/trials/SuggestPage.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace skillwright {

ImprovePage::ImprovePage(Session &session, QString skillPath)
    : ModelPage(
          session, Tr::tr("Improve the description"),
          Tr::tr(
              "A model rewrites “When to use it” in up to three ways, and then tries each on the tests. Some tests are hidden from it while it writes, so that it cannot just copy them. Nothing changes until you choose."))
    , m_skillPath(std::move(skillPath))
    , m_table(named(new QTreeWidget, "proposals", Tr::tr("Proposed descriptions")))
    , m_comparison(named(new TextView(Tr::tr("Description")), "proposalText"))
    , m_accept(named(pushButton(Tr::tr("Use this description"), "primary"), "acceptProposal"))
{
    setObjectName(u"improvePage"_s);
    m_table->setHeaderLabels(
        {{}, Tr::tr("Tests it could read"), Tr::tr("Tests hidden from it"), Tr::tr("Other skills' tests")});
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setRootIsDecorated(false);
    m_table->setAllColumnsShowFocus(true);
    m_table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    QWidget *const task = panel(column({m_table, Growing{m_comparison}, row({m_accept, Stretch{}})}));
    m_propose = setTask(task, Tr::tr("Propose descriptions"));
    task->setFocusProxy(m_propose);
    m_table->hide();
    m_accept->hide();
    connect(m_table, &QTreeWidget::currentItemChanged, this, &ImprovePage::showChosen);
    connect(m_accept, &QPushButton::clicked, this, &ImprovePage::accept);
    connect(&session, &Session::previewChanged, this, &ImprovePage::sayWhatStandsInTheWay);
    sayWhatStandsInTheWay();
}

void ImprovePage::sayWhatStandsInTheWay()
{
    const Preview &preview = *session().preview();
    const Skill *const skill = preview.library->at(m_skillPath);
    if (!skill || !m_rows.isEmpty())
        return;
    m_comparison->clear();
    m_comparison->addHeading(Tr::tr("Now"));
    m_comparison->addLine(withoutSecrets(skill->file->description));
    const std::optional<Error> obstacle =
        obstacleToRewriting({*preview.setup, *preview.library, preview.request.options}, *skill);
    if (obstacle) {
        Notice notice{Tone::Accent, obstacle->message};
        if (obstacle->code == ErrorCode::NotFound)
            notice.actions += Notice::Action{Tr::tr("Suggest tests…"), [this] {
                                                 emit session().pageRequested(new SuggestPage(session(), m_skillPath));
                                             }};
        tell(notice);
    } else if (!m_propose->isEnabled()) {
        tell({Tone::Good, Tr::tr("There are enough tests now.")});
    }
    m_propose->setEnabled(!obstacle);
}

void ImprovePage::start()
{
    askAbout<Rewrites>(m_skillPath, proposeDescriptions, std::bind_front(&ImprovePage::display, this));
}

void ImprovePage::display(const Rewrites &rewrites)
{
    m_table->clear();
    m_rows = QList{rewrites.current} + rewrites.proposals;
    for (const ScoredDescription &row : std::as_const(m_rows)) {
        const int number = m_table->topLevelItemCount();
        m_table->addTopLevelItem(new QTreeWidgetItem({number == 0 ? Tr::tr("Now") : Tr::tr("Proposal %1").arg(number),
                                                      row.seen.text(), row.heldOut.text(), row.rivals.text()}));
    }
    if (rewrites.failure)
        tell({Tone::Warning, rewrites.failure->message + u' ' + rewrites.advice()});
    else
        tell({rewrites.best() ? Tone::Good : Tone::Neutral, rewrites.advice()});
    m_table->setColumnHidden(m_table->columnCount() - 1, rewrites.current.rivals.answered == 0);
    m_table->show();
    m_accept->show();
    m_table->setCurrentItem(m_table->topLevelItem(int(rewrites.best().value_or(0)) + 1));
    m_table->setFocus();
    m_propose->setText(Tr::tr("Try again"));
    setStyleProperty(m_propose, "look", {});
}

void ImprovePage::showChosen()
{
    const int row = m_table->indexOfTopLevelItem(m_table->currentItem());
    m_accept->setEnabled(row > 0);
    if (row < 0)
        return;
    const QString description = withoutSecrets(m_rows[row].description);
    m_comparison->clear();
    const QString present = withoutSecrets(m_rows.first().description);
    if (row > 0) {
        m_comparison->addHeading(Tr::tr("Proposal %1").arg(row));
        m_comparison->addOneSide(present, description, Passage::Change::Added);
        m_comparison->addHeading(Tr::tr("Now"));
        m_comparison->addOneSide(present, description, Passage::Change::Removed);
    } else {
        m_comparison->addLine(present);
    }
    if (!m_rows[row].failures.isEmpty())
        m_comparison->addHeading(Tr::tr("The model still chose wrongly for"));
    for (const QString &message : std::as_const(m_rows[row].failures))
        m_comparison->addLine(inQuotes(withoutSecrets(message)));
    m_comparison->rewind();
}

void ImprovePage::accept()
{
    Document *const document = session().documents().find(m_skillPath);
    if (!document || !document->isEditable()) {
        tell({Tone::Error, Tr::tr("This skill cannot be edited.")});
        return;
    }
    const QString description = m_rows[m_table->indexOfTopLevelItem(m_table->currentItem())].description;
    const Result<TextEdit> edit = editDescription(session().agent(), document->text(), description);
    if (!succeeded(session(), edit))
        return;
    document->setText(applied(document->text(), {*edit}));
    emit session().noticed({Tone::Good, Tr::tr("The description was changed. Save the skill to keep it.")});
    emit finished();
}

} // namespace skillwright
