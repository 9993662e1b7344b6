#include "core/sources/Fetching.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/skill/SkillText.h"
#include "core/sources/ClawHub.h"
#include "core/sources/DiscoveryIndex.h"
#include "core/sources/Mentions.h"
#include "core/sources/RelativePaths.h"
#include "core/sources/RepositoryPages.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

constexpr qsizetype MaxSingleFiles = 1000;

bool isSafeRelativePath(const QString &path)
{
    return std::ranges::all_of(path.split(u'/'), isPortableFileName);
}

QByteArray startOfFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(2000) : QByteArray();
}

/// For a repository whose archive is past the limit.
Result<Fetched> fetchFolderAlone(const Fetch &fetch, const QString &folder, const Downloader &web)
{
    const QString repository = fetch.revision.section(u'/', 0, 1);
    const QString ref = fetch.revision.section(u'/', 2);
    QUrl tree = httpsAddress(u"api.github.com"_s, u"repos/%1/git/trees/%2:%3"_s.arg(repository, ref, fetch.folder));
    tree.setQuery(u"recursive=1"_s);
    const Result<WebAnswer> answer = web.read({tree});
    if (!answer)
        return answer.error();
    const QJsonDocument listing = QJsonDocument::fromJson(answer->body);
    QMap<QString, QUrl> files;
    QStringList programs;
    for (const QJsonValue entry : listing[u"tree"].toArray()) {
        const QString path = entry[u"path"].toString();
        if (entry[u"mode"].toString().startsWith(u"100"))
            files.insert(
                path, httpsAddress(u"raw.githubusercontent.com"_s, fetch.revision + u'/' + fetch.folder + u'/' + path));
        if (entry[u"mode"] == u"100755"_s)
            programs += path;
    }
    const QString target = folder + u"/files/" + fileNameOf(fetch.folder);
    const bool isWhole = !files.isEmpty() && !listing[u"truncated"].toBool() && isSafeRelativePath(fetch.folder);
    if (const Result<> fetched = isWhole ? fetchFiles(files, target, web) : web.tooLarge(); !fetched)
        return fetched.error();
    for (const QString &program : std::as_const(programs))
        QFile::setPermissions(target + u'/' + program, QFile::permissions(target + u'/' + program) | QFile::ExeOwner);
    return Fetched{target};
}

/// A plain server lists no folder, so what comes along is what the skill names below its own address.
QString withNamedFiles(const QString &file, const QUrl &url, const QString &folder, const Downloader &web)
{
    constexpr qsizetype maxAsked = 50;
    const QString ownName = fileNameOf(folderOf(url.path()));
    const QString target = folder + u"/files/" + (isPortableFileName(ownName) ? ownName : u"skill"_s);
    QSet<QString> asked{fileNameOf(file)};
    for (const Mention &mention : mentionsIn(readText(file))) {
        const QString path = pathFrom({}, mention.path);
        if (asked.size() > maxAsked || asked.contains(path) || !isSafeRelativePath(path)
            || !fileNameOf(path).contains(u'.') || !(mention.isLink || path.contains(u'/')))
            continue;
        asked += path;
        QUrl relative;
        relative.setPath(path);
        // Many sites answer every address with a page.
        if (const QString saved = target + u'/' + path;
            !web.save({url.resolved(relative)}, saved) || (isWebPage(startOfFile(saved)) && !path.contains(u".htm")))
            deletePath(saved);
    }
    return createFolder(target) && movePath(file, mainFileIn(target)) ? target : file;
}

Result<Fetched> fetchOne(const Fetch &fetch, const Source &source, const QString &folder, const Downloader &web)
{
    const QString name = fetch.url.fileName();
    const QString path = folder + u'/' + (isPortableFileName(name) ? name : u"download"_s);
    const Result<QUrl> saved = web.save({fetch.url}, path);
    if (!saved && saved.error() == web.tooLarge() && !fetch.revision.isEmpty() && !fetch.folder.isEmpty())
        return fetchFolderAlone(fetch, folder, web);
    if (!saved)
        return saved.error();
    if (const Result<> verified = source.sha256.isEmpty() ? Done{} : verifyDigest(path, source.sha256, name); !verified)
        return verified.error();
    const bool isSkillFile = ownsItsFolder(path) && !isWebPage(startOfFile(path));
    return Fetched{isSkillFile ? withNamedFiles(path, *saved, folder, web) : path, fetch.folder};
}

} // namespace

Result<QList<Fetched>> fetchSource(const Source &source, const QString &folder, const Downloader &web,
                                   const QStringList &entries)
{
    const QUrl page(source.location);
    if (const std::optional<HubSkill> skill = HubSkill::at(page)) {
        const Result<Fetched> fetched = fetchFromHub(*skill, folder, web);
        return fetched ? Result<QList<Fetched>>({*fetched}) : fetched.error();
    }
    const QList<Fetch> fetches = fetchesFor(page);
    const Fetch &first = fetches.first();
    const QStringList names = first.skill.isEmpty() ? source.names : source.names + QStringList{first.skill};
    Result<Fetched> fetched = Error{ErrorCode::NotFound, {}};
    for (const Fetch &fetch : fetches) {
        if (!fetched && fetched.error().code == ErrorCode::NotFound)
            fetched = fetchOne(fetch, source, folder, web);
    }
    // A site may say in an index which skills it has.
    const QByteArray start = fetched ? startOfFile(fetched->path) : QByteArray();
    const bool mayBeSite = fetched ? isWebPage(start) || start.trimmed().startsWith('{')
                                   : fetched.error().code == ErrorCode::NotFound && fetches.size() == 1
                                         && first.revision.isEmpty() && !first.url.fileName().contains(u'.');
    if (mayBeSite && !ownsItsFolder(first.url.path())) {
        const Result<DiscoveryIndex> index = DiscoveryIndex::find(first.url, web);
        if (index)
            return index->fetch(names.isEmpty() ? entries : names, folder + u"/entries", web);
        if (index.error().code != ErrorCode::NotFound)
            return index.error();
    }
    if (!fetched)
        return fetched.error();
    fetched->names = names;
    return QList{*fetched};
}

Result<> fetchFiles(const QMap<QString, QUrl> &files, const QString &folder, const Downloader &web)
{
    if (files.size() > MaxSingleFiles)
        return Error{ErrorCode::Refused,
                     Tr::tr("There are more than %1 files, which is the limit.").arg(grouped(MaxSingleFiles))};
    qint64 bytes = 0;
    for (const auto &[path, url] : files.asKeyValueRange()) {
        if (!isSafeRelativePath(path))
            return Error{ErrorCode::Refused, Tr::tr("%1 cannot be the name of a file here.").arg(inQuotes(path))};
        if (const Result<QUrl> saved = web.save({url}, folder + u'/' + path); !saved)
            return saved.error();
        bytes += stampOf(folder + u'/' + path).size;
        if (bytes > DownloadRules().maxBytes)
            return web.tooLarge();
    }
    return Done{};
}

Result<> verifyDigest(const QString &path, const QString &sha256, const QString &shownAs)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (file.open(QIODevice::ReadOnly) && hash.addData(&file) && hash.result().toHex() == sha256.toLower().toLatin1())
        return Done{};
    return Error{ErrorCode::Refused,
                 Tr::tr("%1 is not the file that its catalogue lists. It was changed or damaged on the way.")
                     .arg(inQuotes(shownAs))};
}

bool isWebPage(const QByteArray &start)
{
    static const QRegularExpression page(
        uR"(^\s*(<\?xml[^>]*>\s*|<!--.{0,500}?-->\s*)*<(!doctype\s+html|html|head)[\s>])"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    return TextFile(start.left(2000)).text().contains(page);
}

} // namespace skillwright
