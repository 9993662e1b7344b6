#pragma once

#include "core/base/Result.h"
#include "ui/common/LatestTask.h"

#include <QWidget>

class QListWidget;
class QListWidgetItem;
class QPushButton;

namespace skillwright {

class FilePreview;
class Session;

/// The other files in the current skill's folder, each with a preview.
class FilesTab : public QWidget
{
    Q_OBJECT

public:
    explicit FilesTab(Session &session);

    qsizetype count() const { return m_files.size(); }

    /// Copies files into the skill; `then` gets their names there.
    void addFiles(const QStringList &paths, const std::function<void(const QStringList &)> &then = {});

signals:
    void countChanged();
    void linkRequested(const QString &file);

protected:
    void showEvent(QShowEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// Empty unless the current document is a skill with a folder.
    QString folder() const;
    QString selectedFile() const;
    void refresh();
    void showFiles(const QStringList &files);
    void showSelected();
    void edit();
    void rename(QListWidgetItem *item);

    Session &m_session;
    QStringList m_files;
    QListWidget *m_list;
    FilePreview *m_preview;
    QWidget *m_empty;
    QPushButton *m_add;
    QList<QPushButton *> m_fileButtons;
    LatestTask<QStringList> m_listing;
};

} // namespace skillwright
