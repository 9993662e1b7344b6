#pragma once

#include <QHash>
#include <QImage>
#include <QObject>

namespace skillwright {

/// Where the relative links of a file start, and the folder that they may not leave.
struct LinkScope
{
    QString folder{};
    QString root{}; ///< Empty if the file has no folder of its own.

    /// The file that a link leads to; empty unless it is there and inside `root`.
    QString fileAt(const QString &target) const;

    bool operator==(const LinkScope &) const = default;
};

/// A PNG, JPEG or GIF no larger than that. Null for anything else, since an SVG can name other files.
QImage readPicture(const QString &path, QSize largest);

/// The skill's own pictures, read on another thread. Nothing is fetched from anywhere else.
class Pictures : public QObject
{
    Q_OBJECT

public:
    void setScope(const LinkScope &scope);

    /// Null until it has been read, and if it cannot be.
    QImage at(const QString &target);

signals:
    void loaded();

private:
    LinkScope m_scope;
    QHash<QString, QImage> m_pictures;
};

} // namespace skillwright
