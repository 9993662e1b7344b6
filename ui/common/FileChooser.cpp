#include "ui/common/FileChooser.h"

#include <QHeaderView>
#include <QTreeView>

namespace skillwright {

QFileDialog *chooseFiles(QWidget *parent, const QString &title, QFileDialog::FileMode mode, const QString &start,
                         const std::function<void(const QStringList &)> &onChosen)
{
    auto *const dialog = new QFileDialog(parent, title, start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    dialog->setAcceptMode(mode == QFileDialog::AnyFile ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, onChosen);
    dialog->open();
    // Where the system has none, Qt's own dialog opens too narrow for its columns.
    if (auto *const files = dialog->findChild<QTreeView *>(QStringLiteral("treeView"))) {
        dialog->resize(parent->window()->size() * 0.8);
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    return dialog;
}

} // namespace skillwright
