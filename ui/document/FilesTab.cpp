#include "ui/document/FilesTab.h"

#include "core/base/Paths.h"
#include "core/changes/Attachments.h"
#include "core/skill/Outline.h"
#include "ui/common/Drops.h"
#include "ui/common/FileChooser.h"
#include "ui/common/FlowLayout.h"
#include "ui/common/Page.h"
#include "ui/common/Widgets.h"
#include "ui/document/FilePreview.h"
#include "ui/document/Links.h"
#include "ui/session/FileActions.h"

#include <QDropEvent>
#include <QListWidget>

namespace skillwright {

FilesTab::FilesTab(Session &session)
    : m_session(session)
    , m_list(named(new QListWidget, "files", Tr::tr("The skill's files")))
    , m_preview(named(new FilePreview, "filePreview"))
    , m_empty(emptyState(Tr::tr("No other files"),
                         Tr::tr("Drop letters, examples or scripts here. They travel with the skill.")))
    , m_add(named(pushButton(Tr::tr("Add files…")), "addFiles"))
{
    setAcceptDrops(true);
    setProperty(TakesFilesProperty, true);
    setLook(m_empty, "box");
    m_list->setEditTriggers(QAbstractItemView::EditKeyPressed);

    auto *const buttons = new FlowLayout;
    buttons->addWidget(m_add);
    const auto addButton = [&](const char *name, const QString &text, const std::function<void()> &action) {
        m_fileButtons += named(pushButton(text), name);
        buttons->addWidget(m_fileButtons.last());
        connect(m_fileButtons.last(), &QPushButton::clicked, this, action);
    };
    addButton("editFile", Tr::tr("Edit"), [this] { edit(); });
    addButton("linkFile", Tr::tr("Insert a link"), [this] { emit linkRequested(selectedFile()); });
    addButton("renameFile", Tr::tr("Rename"), [this] { m_list->editItem(m_list->currentItem()); });
    addButton("removeFile", Tr::tr("Remove"), [this] { removeFile(m_session, folder() + u'/' + selectedFile()); });
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *const files = new QHBoxLayout;
    files->addWidget(m_list, 1);
    files->addWidget(m_preview, 2);
    files->addWidget(m_empty, 1);
    setLayout(column({files, buttons}));

    connect(m_add, &QPushButton::clicked, this, [this] {
        chooseFiles(this, Tr::tr("Add files"), QFileDialog::ExistingFiles, {},
                    [this](const QStringList &paths) { addFiles(paths); });
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &FilesTab::showSelected);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &FilesTab::edit);
    connect(m_list, &QListWidget::itemChanged, this, &FilesTab::rename);
    connect(&session, &Session::scanned, this, &FilesTab::refresh);
    connect(&session.documents(), &Documents::currentChanged, this, [this] {
        m_listing.abandon();
        showFiles({});
        refresh();
    });
    showFiles({});
}

void FilesTab::addFiles(const QStringList &paths, const std::function<void(const QStringList &)> &then)
{
    Document &document = *m_session.document();
    const auto link = [&session = m_session, then, open = QPointer(&document)](const Result<Receipt> &done) {
        QStringList names;
        for (const QString &path : done ? done->skills : QStringList())
            names += fileNameOf(path);
        if (done && then && session.document() == open)
            then(names);
    };
    provideFolder(m_session, document, [&session = m_session, &document, paths, link] {
        const auto plan = [paths, folder = folderOf(document.path()),
                           aside = std::make_shared<QTemporaryDir>()](const Inventory &inventory) {
            Progress progress;
            return planAttach(folder, paths, *aside, inventory.environment().system, progress);
        };
        applyChange(session, {.plan = plan, .then = link});
    });
}

void FilesTab::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPathsIn(event->mimeData()).isEmpty());
}

void FilesTab::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    addFiles(localPathsIn(event->mimeData()));
}

QString FilesTab::folder() const
{
    const Document *const document = m_session.document();
    return document && ownsItsFolder(document->path()) ? folderOf(document->path()) : QString();
}

QString FilesTab::selectedFile() const
{
    return m_files.value(m_list->currentRow());
}

void FilesTab::refresh()
{
    if (folder().isEmpty())
        return;
    m_listing.run([path = m_session.document()->path()] { return attachmentsOf(path); },
                  [this](const QStringList &files) {
                      if (files != m_files)
                          showFiles(files);
                  });
}

void FilesTab::showFiles(const QStringList &files)
{
    const QString selected = selectedFile();
    const QSignalBlocker blocker(m_list);
    m_files = files;
    m_list->clear();
    for (const QString &file : files) {
        auto *const item = new QListWidgetItem(themedIcon(u"file"_s), file, m_list);
        item->setToolTip(plainToolTip(file + u'\n' + kindOfFile(file)));
        item->setData(Qt::AccessibleDescriptionRole, kindOfFile(file));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    m_list->setCurrentRow(int(std::max<qsizetype>(files.indexOf(selected), 0)));
    m_list->setVisible(!files.isEmpty());
    m_preview->setVisible(!files.isEmpty());
    m_empty->setVisible(files.isEmpty());
    showSelected();
    emit countChanged();
}

void FilesTab::showSelected()
{
    for (QPushButton *button : std::as_const(m_fileButtons))
        button->setEnabled(!selectedFile().isEmpty());
    if (!isVisible() || selectedFile().isEmpty())
        return;
    const QString path = folder() + u'/' + selectedFile();
    const Document *const open = m_session.documents().find(path);
    m_preview->preview(path, folder(), open ? std::optional(open->text()) : std::nullopt);
}

void FilesTab::showEvent(QShowEvent *event)
{
    showSelected();
    QWidget::showEvent(event);
}

void FilesTab::edit()
{
    openIfText(m_session, folder() + u'/' + selectedFile());
}

void FilesTab::rename(QListWidgetItem *item)
{
    const QString from = m_files.at(m_list->row(item));
    const QString to = item->text().trimmed();
    const QSignalBlocker blocker(m_list);
    item->setText(from);
    if (to == from)
        return;
    const Move move{folder() + u'/' + from, folder() + u'/' + to};
    const Error unusable{ErrorCode::Invalid,
                         Tr::tr("%1 cannot be the name of a file on every system.").arg(inQuotes(to))};
    Result<Plan> plan = isUsableAttachmentPath(to) ? Result<Plan>(Plan{{step::Move{move.from, move.to}}}) : unusable;
    const auto followInText = [from, to, skill = QPointer(m_session.document())](const Result<Receipt> &done) {
        if (done && skill && skill->isEditable())
            skill->setText(withLinksMoved(skill->text(), from, to));
    };
    applyChange(m_session, {.plan = [plan](const Inventory &) { return plan; }, .then = followInText});
}

} // namespace skillwright
