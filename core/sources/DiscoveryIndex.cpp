#include "core/sources/DiscoveryIndex.h"

#include "core/base/Paths.h"
#include "core/skill/Names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace skillwright {
namespace {

Result<QString> fetchEntry(const DiscoveryIndex::Entry &entry, const QUrl &index, const QString &folder,
                           const Downloader &web)
{
    const QString own = folder + u'/' + entry.name;
    if (entry.url.isEmpty()) {
        QMap<QString, QUrl> files;
        for (const QString &file : entry.files) {
            QUrl relative;
            relative.setPath(entry.name + u'/' + file);
            files.insert(file, index.resolved(relative));
        }
        const Result<> fetched = fetchFiles(files, own, web);
        return fetched ? Result<QString>(own) : fetched.error();
    }
    // Which kind of archive it is shows in its bytes.
    const QString path = entry.isArchive ? own + u".skill" : mainFileIn(own);
    const Result<QUrl> saved = web.save({entry.url}, path);
    const Result<> verified = saved ? verifyDigest(path, entry.sha256, entry.name) : saved.error();
    if (!verified)
        return verified.error();
    return entry.isArchive ? path : own;
}

} // namespace

Result<DiscoveryIndex> DiscoveryIndex::parse(const QUrl &url, const QByteArray &json)
{
    static const QRegularExpression digestForm(u"^sha256:([0-9a-f]{64})\\z"_s);
    const QJsonDocument document = QJsonDocument::fromJson(json);
    if (!document[u"skills"].isArray())
        return Error{ErrorCode::NotFound, Tr::tr("%1 has no list of skills.").arg(displayedAddress(url))};
    const QJsonValue schema = document[u"$schema"];
    if (!schema.isUndefined() && schema != u"https://schemas.agentskills.io/discovery/0.2.0/schema.json"_s)
        return Error{
            ErrorCode::Invalid,
            Tr::tr("%1 lists its skills in a form that this version of Skillwright does not know.").arg(url.host())};
    DiscoveryIndex index{url};
    QSet<QString> names;
    for (const QJsonValue listed : document[u"skills"].toArray()) {
        Entry entry{listed[u"name"].toString(), listed[u"description"].toString()};
        bool isUsable = false;
        if (schema.isUndefined()) {
            entry.files = listed[u"files"].toVariant().toStringList();
            isUsable = entry.files.contains(MainFileName, Qt::CaseInsensitive);
        } else {
            const QString address = listed[u"url"].toString();
            entry.url = url.resolved(QUrl(address));
            entry.sha256 = digestForm.match(listed[u"digest"].toString()).captured(1);
            entry.isArchive = listed[u"type"] == u"archive"_s;
            isUsable =
                (entry.isArchive || listed[u"type"] == u"skill-md"_s) && !address.isEmpty() && !entry.sha256.isEmpty();
        }
        if (isUsable && isWellFormedName(entry.name) && !names.contains(entry.name)) {
            names += entry.name;
            index.entries += entry;
        }
    }
    return index;
}

Result<DiscoveryIndex> DiscoveryIndex::find(const QUrl &page, const Downloader &web)
{
    QList<QUrl> places;
    if (page.path().endsWith(u".json")) {
        places += page.adjusted(QUrl::RemoveFragment);
    } else {
        const QString path = page.adjusted(QUrl::StripTrailingSlash).path().section(u"/.well-known"_s, 0, 0);
        for (const QString &kind : {u"agent-skills"_s, u"skills"_s}) {
            for (const QString &base : path.size() > 1 ? QStringList{path, {}} : QStringList{QString()}) {
                places += page.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
                places.last().setPath(base + u"/.well-known/" + kind + u"/index.json");
            }
        }
    }
    for (const QUrl &place : std::as_const(places)) {
        const auto passOver = [](int status) {
            return status == 429 ? std::nullopt : std::optional(Error{ErrorCode::NotFound, {}});
        };
        const Result<WebAnswer> answer = web.read({.url = place, .explain = passOver});
        Result<DiscoveryIndex> index = answer ? parse(answer->url, answer->body) : answer.error();
        if (index || index.error().code != ErrorCode::NotFound)
            return index;
    }
    return Error{ErrorCode::NotFound, Tr::tr("%1 has no list of skills.").arg(displayedAddress(page))};
}

Result<QList<Fetched>> DiscoveryIndex::fetch(const QStringList &names, const QString &folder,
                                             const Downloader &web) const
{
    constexpr qsizetype maxFetched = 200;
    QList<Entry> wanted = entries;
    wanted.removeIf(
        [&](const Entry &entry) { return !names.isEmpty() && !names.contains(entry.name, Qt::CaseInsensitive); });
    if (wanted.size() > maxFetched)
        return Error{ErrorCode::Refused,
                     Tr::tr("%1 lists more than %2 skills. Search it as a catalogue, and choose among them.")
                         .arg(url.host(), grouped(maxFetched))};
    QList<Fetched> all;
    for (const Entry &entry : std::as_const(wanted)) {
        const Result<QString> path = fetchEntry(entry, url, folder, web);
        if (!path && path.error().code == ErrorCode::Cancelled)
            return path.error();
        all += Fetched{.path = path.valueOr({}),
                       .entry = entry.name,
                       .failure = path ? std::nullopt : std::optional(path.error())};
    }
    return all;
}

} // namespace skillwright
