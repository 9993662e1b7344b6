#include "core/files/Drafts.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/History.h"
#include "core/files/Record.h"

#include <QDir>
#include <QUuid>

namespace skillwright {
namespace {

Draft draftFrom(const QJsonObject &record)
{
    Draft draft{record[u"path"].toString(), std::nullopt, record[u"text"].toString()};
    if (record.contains(u"base"))
        draft.base = QByteArray::fromBase64(record[u"base"].toString().toLatin1());
    return draft;
}

} // namespace

Drafts::Drafts(const Environment &environment)
    : m_environment(environment)
    , m_folder(environment.dataFolder + u"/drafts/" + QUuid::createUuid().toString(QUuid::Id128))
    , m_lock(m_folder + u".lock")
{
}

Drafts::~Drafts()
{
    QDir().rmdir(m_folder); // Only if it is empty.
}

Result<> Drafts::keep(const Draft &draft)
{
    if (Result<> folder = createPrivateFolder(folderOf(m_folder)); !folder)
        return folder;
    if (!m_lock.isLocked())
        m_lock.tryLock();
    QJsonObject record{{u"path"_s, draft.path}, {u"text"_s, draft.text}};
    if (draft.base)
        record[u"base"] = QString::fromLatin1(draft.base->toBase64());
    return writeRecord(fileFor(draft.path), record);
}

void Drafts::forget(const QString &path)
{
    QFile::remove(fileFor(path));
}

QList<Draft> Drafts::adoptAbandoned()
{
    QList<Draft> adopted;
    for (const QFileInfo &folder :
         QDir(folderOf(m_folder)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QLockFile owner(folder.filePath() + u".lock");
        owner.setStaleLockTime(0); // Only the end of its process frees a lock, however old it is.
        if (folder.filePath() == m_folder || !owner.tryLock())
            continue;
        for (const QFileInfo &file : QDir(folder.filePath()).entryInfoList({u"*.json"_s}, QDir::Files)) {
            const Result<QJsonObject> record = readRecord(file.filePath());
            if (!record && record.error().code == ErrorCode::Invalid)
                m_damaged += setAsideDamaged(file.filePath());
            if (!record)
                continue;
            const Draft draft = draftFrom(*record);
            const bool isSecond = std::ranges::count(adopted, draft.path, &Draft::path) > 0;
            if (!isSecond)
                adopted += draft;
            if (isSecond ? History(m_environment).keep(draft.path, draft.text.toUtf8(), VersionReason::Discarded)
                         : keep(draft))
                QFile::remove(file.filePath());
        }
        QDir().rmdir(folder.filePath());
    }
    return adopted;
}

QString Drafts::fileFor(const QString &path) const
{
    return m_folder + u'/' + recordKeyFor(path) + u".json";
}

} // namespace skillwright
