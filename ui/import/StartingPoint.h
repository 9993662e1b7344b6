#pragma once

#include "core/changes/Authoring.h"
#include "core/import/Material.h"
#include "ui/common/LatestTask.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QTabBar;

namespace skillwright {

/// Where a new skill's instructions come from: a template, a document, or an assistant that was set up in a chat.
class StartingPoint : public QWidget
{
    Q_OBJECT

public:
    enum class Kind { Template, Document, Assistant };

    StartingPoint();

    Kind kind() const;
    void takeDocument(const QString &path);
    void addFiles(const QStringList &paths);

    bool isComplete() const;
    void fillIn(NewSkill &skill) const;

signals:
    void changed();
    void documentRead(const skillwright::Material &material);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QWidget *documentPanel();
    QWidget *assistantPanel();
    void showFiles();

    QTabBar *m_kinds;
    QComboBox *m_template;
    QLabel *m_documentNote;
    QPlainTextEdit *m_instructions;
    QLabel *m_fileNames;
    QWidget *m_clearFiles = nullptr;
    QStringList m_files;
    std::optional<Material> m_material;
    LatestTask<Result<Material>> m_reading;
};

} // namespace skillwright
