#pragma once

#include "core/markdown/Body.h"
#include "ui/common/LatestTask.h"

#include <QFrame>
#include <QImage>

class QLabel;
class QPushButton;

namespace skillwright {

class ElidedLabel;
class PageView;

/// What a file is, in a word or two, going by its name.
QString kindOfFile(const QString &path);

/// Nothing if the bytes are not text.
std::optional<QString> textToShow(const QByteArray &bytes);

/// Says what one of a skill's files is, and shows its start. It is read on another thread, and never run.
class FilePreview : public QFrame
{
    Q_OBJECT

public:
    FilePreview();

    /// `root` is the skill's folder. `text` is that of the file if it is open.
    void preview(const QString &path, const QString &root, const std::optional<QString> &text);

private:
    struct Contents
    {
        qint64 size = 0;
        std::optional<markdown::Body> body{};
        QImage picture{};
        QString remark{};
        bool opensElsewhere = false;
    };

    static Contents contentsOf(const QString &path, const QString &root, std::optional<QString> text, QSize room);

    ElidedLabel *m_facts;
    PageView *m_page;
    QLabel *m_picture;
    QLabel *m_remark;
    QPushButton *m_open;
    QString m_path;
    LatestTask<Contents> m_reading;
};

} // namespace skillwright
