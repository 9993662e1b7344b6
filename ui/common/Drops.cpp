#include "ui/common/Drops.h"

#include <QDir>
#include <QUrl>

namespace skillwright {

QStringList localPathsIn(const QMimeData *data)
{
    QStringList paths;
    for (const QUrl &url : qobject_cast<const DraggedSkills *>(data) ? QList<QUrl>() : data->urls()) {
        if (url.isLocalFile())
            paths += QDir::cleanPath(url.toLocalFile());
    }
    return paths;
}

QList<Source> sourcesIn(const QMimeData *data)
{
    QList<Source> sources;
    for (const QUrl &url : data->urls())
        sources += url.isLocalFile() ? Source{QDir::cleanPath(url.toLocalFile())}
                                     : Source::fromText(url.toString(QUrl::FullyEncoded));
    if (sources.isEmpty() && !data->text().trimmed().isEmpty())
        sources += Source::fromText(data->text());
    return sources;
}

DraggedSkills::DraggedSkills(QStringList paths, std::function<QString()> makeZip)
    : m_paths(std::move(paths))
    , m_makeZip(std::move(makeZip))
{
}

QStringList DraggedSkills::formats() const
{
    return {m_makeZip ? u"text/uri-list"_s : u"application/x-skillwright-skills"_s};
}

QVariant DraggedSkills::retrieveData(const QString &mimeType, QMetaType) const
{
    if (!m_makeZip || !formats().contains(mimeType))
        return {};
    if (!m_zip)
        m_zip = m_makeZip();
    return m_zip->isEmpty() ? QVariantList() : QVariantList{QUrl::fromLocalFile(*m_zip)};
}

} // namespace skillwright
