#include "ui/editor/Pictures.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"

#include <QDir>
#include <QFutureWatcher>
#include <QImageReader>
#include <QUrl>
#include <QtConcurrentRun>

namespace skillwright {

QString LinkScope::fileAt(const QString &target) const
{
    const QUrl link(target);
    if (root.isEmpty() || !link.isRelative() || !link.host().isEmpty())
        return {};
    const QFileInfo file(folder + u'/' + link.path());
    return file.isFile() && isWithin(canonicalPathOf(file.filePath()), canonicalPathOf(root))
               ? QDir::cleanPath(file.filePath())
               : QString();
}

QImage readPicture(const QString &path, QSize largest)
{
    QImageReader reader(path);
    if (path.isEmpty() || !QByteArrayList{"png", "jpeg", "gif"}.contains(reader.format()))
        return {};
    reader.setAutoTransform(true);
    if (reader.size().boundedTo(largest) != reader.size())
        reader.setScaledSize(reader.size().scaled(largest, Qt::KeepAspectRatio));
    return reader.read();
}

void Pictures::setScope(const LinkScope &scope)
{
    m_scope = scope;
    m_pictures.clear();
}

QImage Pictures::at(const QString &target)
{
    constexpr qsizetype maxPictures = 100;
    if (!m_pictures.contains(target) && m_pictures.size() < maxPictures) {
        m_pictures.insert(target, {});
        auto *const reading = new QFutureWatcher<QImage>(this);
        connect(reading, &QFutureWatcherBase::finished, this, [this, reading, scope = m_scope, target] {
            reading->deleteLater();
            if (scope != m_scope || reading->result().isNull())
                return;
            m_pictures.insert(target, reading->result());
            emit loaded();
        });
        reading->setFuture(
            QtConcurrent::run([scope = m_scope, target] { return readPicture(scope.fileAt(target), {960, 720}); }));
    }
    return m_pictures.value(target);
}

} // namespace skillwright
