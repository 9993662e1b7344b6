#include "ui/import/StartingPoint.h"

#include "core/base/Paths.h"
#include "core/log/Categories.h"
#include "core/skill/Templates.h"
#include "ui/common/Drops.h"
#include "ui/common/FileChooser.h"
#include "ui/common/Widgets.h"

#include <QComboBox>
#include <QDropEvent>
#include <QPlainTextEdit>

namespace skillwright {

StartingPoint::StartingPoint()
    : m_kinds(named(tabBar({Tr::tr("A template"), Tr::tr("A document"), Tr::tr("A custom GPT or Gem")}), "startFrom",
                    Tr::tr("Start from")))
    , m_template(named(new QComboBox, "newTemplate", Tr::tr("A template")))
    , m_documentNote(named(wrappingLabel(Tr::tr("Drop a Word file, web page, text, PDF or spreadsheet here."), "quiet"),
                           "documentNote"))
    , m_instructions(named(new QPlainTextEdit, "newInstructions", Tr::tr("Instructions")))
    , m_fileNames(named(wrappingLabel({}, "quiet"), "newFiles"))
{
    setAcceptDrops(true);
    setProperty(TakesFilesProperty, true);
    for (const SkillTemplate &each : skillTemplates())
        m_template->addItem(each.title + u" · " + each.summary, each.id);
    m_template->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    const QList<QWidget *> panels{m_template, documentPanel(), assistantPanel()};
    setLayout(column({row({m_kinds, Stretch{}}), panels[0], panels[1], panels[2]}));
    const auto showKind = [this, panels] {
        for (QWidget *each : panels)
            each->setVisible(each == panels[m_kinds->currentIndex()]);
        emit changed();
    };
    connect(m_kinds, &QTabBar::currentChanged, this, showKind);
    connect(m_instructions, &QPlainTextEdit::textChanged, this, &StartingPoint::changed);
    showKind();
    showFiles();
}

StartingPoint::Kind StartingPoint::kind() const
{
    return Kind(m_kinds->currentIndex());
}

void StartingPoint::takeDocument(const QString &path)
{
    m_material.reset();
    m_kinds->setCurrentIndex(int(Kind::Document));
    m_documentNote->setText(Tr::tr("Reading %1…").arg(fileNameOf(path)));
    emit changed();
    m_reading.abandon();
    m_reading.run([path] { return materialFrom(path); },
                  [this, name = fileNameOf(path)](const Result<Material> &material) {
                      qCInfo(logSources).noquote() << "reading" << name << material;
                      setLook(m_documentNote, material ? "quiet" : "");
                      if (!material) {
                          m_documentNote->setText(material.error().message);
                          return;
                      }
                      const QString use =
                          material->instructions.isEmpty()
                              ? Tr::tr("%1 will be attached, and the instructions will point to it.")
                              : Tr::tr("The text of %1 becomes the instructions. The file itself stays as it is.");
                      m_documentNote->setText((QStringList{use.arg(name)} + material->remarks).join(u' '));
                      m_material = *material;
                      emit documentRead(*material);
                      emit changed();
                  });
}

void StartingPoint::addFiles(const QStringList &paths)
{
    m_files += paths;
    m_files.removeDuplicates();
    showFiles();
}

bool StartingPoint::isComplete() const
{
    return kind() == Kind::Document ? m_material.has_value()
                                    : kind() == Kind::Template || !m_instructions->toPlainText().trimmed().isEmpty();
}

void StartingPoint::fillIn(NewSkill &skill) const
{
    if (kind() == Kind::Template) {
        skill.templateId = m_template->currentData().toString();
    } else if (kind() == Kind::Assistant) {
        skill.instructions = rawTextOf(*m_instructions->document());
        skill.files = m_files;
    } else if (m_material) {
        skill.instructions = m_material->instructions;
        skill.files = m_material->attachments;
    }
}

void StartingPoint::dragEnterEvent(QDragEnterEvent *event)
{
    // Never a move: a file manager would delete the original.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPathsIn(event->mimeData()).isEmpty());
}

void StartingPoint::dropEvent(QDropEvent *event)
{
    const QStringList paths = localPathsIn(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (kind() == Kind::Assistant)
        addFiles(paths);
    else if (!paths.isEmpty())
        takeDocument(paths.first());
}

QWidget *StartingPoint::documentPanel()
{
    QPushButton *const choose = named(pushButton(Tr::tr("Choose a document…")), "chooseDocument");
    connect(choose, &QPushButton::clicked, this, [this] {
        chooseFiles(this, Tr::tr("Choose a document"), QFileDialog::ExistingFile, {},
                    [this](const QStringList &paths) { takeDocument(paths.first()); });
    });
    return panel(row({choose, Growing{m_documentNote}}));
}

QWidget *StartingPoint::assistantPanel()
{
    QPushButton *const add = named(pushButton(Tr::tr("Add files…")), "addKnowledge");
    QPushButton *const clear = named(pushButton(Tr::tr("Remove")), "clearKnowledge");
    m_clearFiles = clear;
    connect(add, &QPushButton::clicked, this, [this] {
        chooseFiles(this, Tr::tr("Add files"), QFileDialog::ExistingFiles, {},
                    [this](const QStringList &paths) { addFiles(paths); });
    });
    connect(clear, &QPushButton::clicked, this, [this] {
        m_files.clear();
        showFiles();
    });
    m_instructions->setPlaceholderText(Tr::tr("Paste its instructions here."));
    m_instructions->setTabChangesFocus(true);
    m_instructions->setAcceptDrops(false);
    m_instructions->setFixedHeight(5 * fontMetrics().lineSpacing() + 18);
    return panel(
        column({wrappingLabel(Tr::tr("Open it for editing in ChatGPT or Gemini, and copy each part over."), "quiet"),
                m_instructions, row({add, Growing{m_fileNames}, clear})}));
}

void StartingPoint::showFiles()
{
    QStringList names;
    std::ranges::transform(m_files, std::back_inserter(names), fileNameOf);
    m_fileNames->setText(names.isEmpty() ? Tr::tr("Its knowledge files, if it has any.") : allOf(names));
    m_clearFiles->setVisible(!names.isEmpty());
}

} // namespace skillwright
