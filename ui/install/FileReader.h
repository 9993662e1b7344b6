#pragma once

#include "core/checks/Review.h"
#include "ui/common/LatestTask.h"
#include "ui/editor/ReadingView.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace skillwright {

/// Opens any file of a stranger's skill for reading, with the doubtful lines marked in place.
class FileReader : public QWidget
{
    Q_OBJECT

public:
    FileReader();

    /// Starts with the skill's own file. `files` are relative to its folder.
    void present(const QString &skillPath, const QStringList &files, const Review &review);

private:
    struct Contents
    {
        markdown::Body body = markdown::Body();
        QList<ReadingView::Tint> tints{};
        LinkScope scope{};
        QString remark{};
    };

    static Contents contentsOf(const QString &folder, const QString &file, const QMap<int, Tone> &marks, bool asText);
    void load(bool showsFirstMark);
    void showNextMark();

    /// False if this file has no more.
    bool scrollToNextMark();

    QString m_skillPath;
    Review m_review;
    QComboBox *m_files;
    QCheckBox *m_asText;
    QPushButton *m_next;
    ReadingView *m_view;
    QLabel *m_remark;
    qsizetype m_nextMark = 0;
    LatestTask<Contents> m_loading;
};

} // namespace skillwright
