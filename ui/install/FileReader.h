#pragma once

#include "core/checks/Review.h"
#include "ui/common/LatestTask.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;
class QTextDocument;
class QTextEdit;

namespace skillwright {

/// Opens any file of a stranger's skill for reading, with the doubtful lines marked in place.
class FileReader : public QWidget
{
    Q_OBJECT

public:
    FileReader();
    ~FileReader() override;
    Q_DISABLE_COPY_MOVE(FileReader)

    /// Starts with the skill's own file. `files` are relative to its folder.
    void present(const QString &skillPath, const QStringList &files, const Review &review);

private:
    void load(bool showsFirstMark);
    void showNextMark();

    /// False if this file has no more.
    bool scrollToNextMark();

    QString m_skillPath;
    Review m_review;
    QComboBox *m_files;
    QCheckBox *m_asText;
    QPushButton *m_next;
    QTextEdit *m_view;
    int m_lastMark = -1; ///< The number of the block that was last gone to.
    std::shared_ptr<QTextDocument> m_document;
    LatestTask<std::shared_ptr<QTextDocument>> m_loading;
};

} // namespace skillwright
