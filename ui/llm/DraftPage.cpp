#include "ui/llm/DraftPage.h"

#include "core/base/Paths.h"
#include "core/llm/Drafting.h"
#include "ui/common/FileChooser.h"
#include "ui/common/FlowLayout.h"
#include "ui/common/Pill.h"
#include "ui/common/Widgets.h"
#include "ui/llm/AnswerView.h"

#include <QLineEdit>

namespace skillwright {
namespace {

/// What has been typed outlives the page, which any click on a skill closes.
struct KeptMaterial : QObject
{
    using QObject::QObject;

    DraftMaterial material;
};

DraftMaterial &materialKeptBy(Session &session)
{
    for (QObject *child : session.children()) {
        if (auto *const kept = dynamic_cast<KeptMaterial *>(child))
            return kept->material;
    }
    // It starts from what has been typed into New skill.
    const NewSkillAnswers &answers = session.newSkillAnswers();
    return (new KeptMaterial(&session))->material = {
               (answers.title + u' ' + answers.purpose).simplified(), answers.examples, {}, {}};
}

} // namespace

DraftPage::DraftPage(Session &session)
    : ModelPage(session, Tr::tr("Draft a skill from your material"),
                Tr::tr("Give whatever you have. You read the draft, with its checks, before it becomes a skill."))
    , m_material(materialKeptBy(session))
    , m_purpose(named(new QLineEdit(m_material.purpose), "draftPurpose", Tr::tr("What should it help with?")))
    , m_requests(named(new QPlainTextEdit(m_material.requests), "draftRequests", Tr::tr("What would people ask?")))
    , m_notes(named(new QPlainTextEdit(m_material.notes), "draftNotes", Tr::tr("Notes, rules or a good example")))
    , m_files(new FlowLayout)
    , m_draft(named(new AnswerView(Tr::tr("The draft")), "draftText"))
{
    setObjectName(u"draftPage"_s);
    QPushButton *const add = named(pushButton(Tr::tr("Add a document…")), "addDraftFile");
    QBoxLayout *const form = column({});
    for (QWidget *field : std::initializer_list<QWidget *>{m_purpose, m_requests, m_notes}) {
        form->addWidget(plainLabel(field->accessibleName(), "quiet"));
        form->addWidget(field, field == m_notes ? 1 : 0);
    }
    form->addLayout(row({add, Growing{panel(m_files)}}));
    form->addWidget(m_draft, 1);
    m_requests->setFixedHeight(2 * fontMetrics().lineSpacing() + 20);
    QWidget *const task = panel(form);
    task->setFocusProxy(m_purpose);
    m_write = setTask(task, Tr::tr("Write a draft"));
    m_draft->hide();

    connect(m_purpose, &QLineEdit::textChanged, this, &DraftPage::takeEdits);
    for (QPlainTextEdit *box : {m_requests, m_notes}) {
        box->setTabChangesFocus(true);
        connect(box, &QPlainTextEdit::textChanged, this, &DraftPage::takeEdits);
    }
    connect(add, &QPushButton::clicked, this, [this] {
        chooseFiles(this, Tr::tr("Add a document…"), QFileDialog::ExistingFiles, this->session().environment().home,
                    [this](const QStringList &paths) { addFiles(paths); });
    });
    addFiles(std::exchange(m_material.files, {}));
}

void DraftPage::addFiles(const QStringList &paths)
{
    for (const QString &path : paths) {
        if (m_material.files.contains(path))
            continue;
        m_material.files += path;
        auto *const chip = new Pill(Pill::Use::Chip, fileNameOf(path).left(40));
        m_files->addWidget(chip);
        connect(chip, &Pill::clicked, this, [this, chip, path] {
            m_material.files.removeAll(path);
            chip->deleteLater();
            takeEdits();
        });
    }
    takeEdits();
}

void DraftPage::takeEdits()
{
    m_material = {m_purpose->text(), rawTextOf(*m_requests->document()), rawTextOf(*m_notes->document()),
                  m_material.files};
    m_write->setEnabled(!m_material.isEmpty());
}

void DraftPage::start()
{
    m_draft->show();
    ask<QString>(
        [material = m_material, view = m_draft->growth()](const TestBed &bed, Progress &progress) {
            return draftSkill(*bed.model, material, progress, view);
        },
        [this](const QString &text) {
            const auto review = [this, text] { emit session().installRequested({{Source::fromText(text)}}); };
            m_draft->growth()(text);
            m_draft->catchUp();
            tell({Tone::Accent,
                  Tr::tr("A model wrote this draft. Compare it with your material."),
                  {{Tr::tr("Look it over"), review}}});
            if (isVisible())
                review();
        });
}

} // namespace skillwright
