#include "core/files/Record.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>

#include <limits>

namespace skillwright {
namespace {

constexpr int RecordFormat = 1;

} // namespace

QByteArray recordBytes(QJsonObject record)
{
    record[u"format"] = RecordFormat;
    return QJsonDocument(record).toJson();
}

Result<> writeRecord(const QString &path, const QJsonObject &record)
{
    return writeFile(path, recordBytes(record));
}

Result<QJsonObject> readRecord(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, std::numeric_limits<int>::max());
    if (!bytes)
        return bytes.error();
    const QJsonObject record = QJsonDocument::fromJson(*bytes).object();
    if (record[u"format"].toInt() != RecordFormat)
        return Error{record[u"format"].toInt() > RecordFormat ? ErrorCode::Refused : ErrorCode::Invalid,
                     Tr::tr("%1 is damaged, or from a later Skillwright.").arg(path)};
    return record;
}

QString setAsideDamaged(const QString &path)
{
    QString aside = path + u".damaged-" + QString::number(QDateTime::currentMSecsSinceEpoch());
    QFile::rename(path, aside);
    return aside;
}

QString recordKeyFor(const QString &path)
{
    const QByteArray digest = QCryptographicHash::hash(realPathOf(path).toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(digest.first(16).toHex());
}

} // namespace skillwright
