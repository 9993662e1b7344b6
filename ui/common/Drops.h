#pragma once

#include "core/sources/Staging.h"

#include <QMimeData>
#include <QRect>

namespace skillwright {

/// A widget with this property deals with dropped files itself; elsewhere in the window they are installed.
constexpr auto TakesFilesProperty = "takesFiles";

/// Where this property is true, dropped files that are no skills are attached to the open one.
constexpr auto TakesDocumentsProperty = "takesDocuments";

/// The tier under a point of the window, and the part of the window that it takes.
struct DropZone
{
    QString tier;
    QString title;
    QRect area;
};

QStringList localPathsIn(const QMimeData *data);

/// Files, addresses, or else the text.
QList<Source> sourcesIn(const QMimeData *data);

/// Skills that are dragged from the browser. Within the window they move; any other program is given a zip,
/// which is made only when it asks. Without `makeZip` no file is offered, as an empty answer crashes some programs.
class DraggedSkills : public QMimeData
{
    Q_OBJECT

public:
    DraggedSkills(QStringList paths, std::function<QString()> makeZip);

    const QStringList &paths() const { return m_paths; }
    QStringList formats() const override;

protected:
    QVariant retrieveData(const QString &mimeType, QMetaType type) const override;

private:
    QStringList m_paths;
    std::function<QString()> m_makeZip;
    mutable std::optional<QString> m_zip;
};

} // namespace skillwright
