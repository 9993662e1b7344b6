#include "core/sources/ClawHub.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/sources/RepositoryPages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrlQuery>

namespace skillwright {
namespace {

using Parameters = QList<std::pair<QString, QString>>;

QUrl apiAddress(const QString &registry, const QString &path, const Parameters &parameters = {})
{
    QUrl url(registry);
    url.setPath(url.adjusted(QUrl::StripTrailingSlash).path() + u"/api/v1/" + path);
    QStringList query;
    // QUrlQuery would leave a plus sign, which servers read as a space.
    for (const auto &[key, value] : parameters) {
        if (!value.isEmpty())
            query += key + u'=' + QString::fromLatin1(QUrl::toPercentEncoding(value));
    }
    if (!query.isEmpty())
        url.setQuery(query.join(u'&'));
    return url.adjusted(QUrl::NormalizePathSegments);
}

Error blockedAsHarmful(const HubSkill &skill)
{
    return {ErrorCode::Refused, Tr::tr("%1 has blocked or hidden %2, so it was not downloaded.")
                                    .arg(QUrl(skill.registry).host(), inQuotes(skill.slug))};
}

WebRequest requestAbout(const HubSkill &skill, const QString &path, Parameters parameters = {})
{
    const auto explain = [skill](int status) -> std::optional<Error> {
        const QString name = inQuotes(skill.slug);
        switch (status) {
        case 403: return blockedAsHarmful(skill);
        case 409:
            return Error{
                ErrorCode::Invalid,
                Tr::tr("Several publishers have a skill called %1. Search for it, or paste the link to its page.")
                    .arg(name)};
        case 404:
        case 410:
            return Error{ErrorCode::NotFound,
                         Tr::tr("%1 has no skill called %2, or no longer.").arg(QUrl(skill.registry).host(), name)};
        case 423:
            return Error{ErrorCode::Network,
                         Tr::tr("%1 is still being scanned by its catalogue. Try again later.").arg(name)};
        default: return std::nullopt;
        }
    };
    parameters.emplace_back(u"ownerHandle"_s, skill.owner);
    return {.url = apiAddress(skill.registry, path, parameters), .explain = explain};
}

Result<QJsonDocument> readJson(const WebRequest &request, const Downloader &web)
{
    const Result<WebAnswer> answer = web.read(request);
    return answer ? Result<QJsonDocument>(QJsonDocument::fromJson(answer->body)) : answer.error();
}

ScanVerdict verdictNamed(const QJsonValue &status)
{
    static const QHash<QString, ScanVerdict> verdicts{{u"clean"_s, ScanVerdict::Clean},
                                                      {u"suspicious"_s, ScanVerdict::Suspicious},
                                                      {u"malicious"_s, ScanVerdict::Malicious},
                                                      {u"pending"_s, ScanVerdict::Pending}};
    return verdicts.value(status.toString(), ScanVerdict::None);
}

/// The registry answers with directions for a skill that it keeps on GitHub.
Result<Fetched> fetchWhereDirected(const QJsonDocument &directions, const QString &folder, const Downloader &web)
{
    QString path = directions[u"path"].toString();
    if (path.endsWith(MainFileName))
        path.chop(8);
    const QString page = repositoryPage(directions[u"repo"].toString(), directions[u"commit"].toString(), path);
    const Result<QList<Fetched>> fetched = fetchSource({page}, folder + u"/github", web);
    if (!fetched || fetched->isEmpty())
        return fetched ? Error{ErrorCode::NotFound, Tr::tr("There is nothing at %1.").arg(page)} : fetched.error();
    return fetched->first();
}

/// Without an answer there is no verdict, which is not the same as a clean one.
void addVerdicts(QList<CatalogueEntry> &entries, const QJsonArray &rows, const QString &registry, const Downloader &web)
{
    constexpr qsizetype maxAsked = 100;
    QJsonArray items;
    QList<qsizetype> asked;
    for (qsizetype i = 0; i < rows.size() && asked.size() < maxAsked; ++i) {
        const QJsonValue row = rows[i];
        if (row[u"version"].isString() && row[u"ownerHandle"].isString()
            && row[u"install"][u"kind"] != u"skills-sh"_s) {
            items += QJsonObject{
                {u"slug"_s, row[u"slug"]}, {u"ownerHandle"_s, row[u"ownerHandle"]}, {u"version"_s, row[u"version"]}};
            asked += i;
        }
    }
    if (asked.isEmpty())
        return;
    const WebRequest request{apiAddress(registry, u"skills/-/security-verdicts"_s),
                             QJsonDocument(QJsonObject{{u"items"_s, items}}).toJson(QJsonDocument::Compact)};
    const QJsonArray answers = readJson(request, web).valueOr({})[u"items"].toArray();
    for (qsizetype i = 0; answers.size() == asked.size() && i < asked.size(); ++i) {
        CatalogueEntry &entry = entries[asked[i]];
        if (answers[i][u"slug"].toString(entry.name) == entry.name)
            entry.verdict = verdictNamed(answers[i][u"security"][u"status"]);
    }
}

} // namespace

std::optional<HubSkill> HubSkill::at(const QUrl &url)
{
    static const QRegularExpression api(uR"(^(.*)/api/v1/(?:skills/([^/]+)|download)\z)"_s);
    static const QRegularExpression host(uR"(^(www\.)?clawd?hub\.(ai|com)\z)"_s);
    static const QRegularExpression page(uR"(^/(?:skills|@?([^/]+)(?:/skills)?)/([^/]+)/?\z)"_s);
    if (const QRegularExpressionMatch match = api.match(url.path()); match.hasMatch()) {
        const QUrlQuery query(url);
        QUrl registry = url.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
        registry.setPath(match.captured(1));
        const QString slug = match.captured(2) + query.queryItemValue(u"slug"_s, QUrl::FullyDecoded);
        if (!slug.isEmpty())
            return HubSkill{registry.toString(), slug, query.queryItemValue(u"ownerHandle"_s, QUrl::FullyDecoded)};
    }
    if (const QRegularExpressionMatch match = page.match(url.path()); match.hasMatch() && url.host().contains(host))
        return HubSkill{ClawHubAddress, match.captured(2), match.captured(1)};
    return std::nullopt;
}

QString HubSkill::address() const
{
    const QUrl url =
        registry == ClawHubAddress
            ? httpsAddress(QUrl(registry).host(), (owner.isEmpty() ? owner : owner + u'/') + u"skills/" + slug)
            : apiAddress(registry, u"skills/" + slug, {{u"ownerHandle"_s, owner}});
    return url.toString(QUrl::FullyEncoded);
}

Result<Fetched> fetchFromHub(const HubSkill &skill, const QString &folder, const Downloader &web)
{
    const Result<QJsonDocument> about = readJson(requestAbout(skill, u"skills/" + skill.slug), web);
    if (!about)
        return about.error();
    const QJsonValue moderation = (*about)[u"moderation"];
    const QString version = (*about)[u"latestVersion"][u"version"].toString();
    const Result<QJsonDocument> details =
        version.isEmpty() ? QJsonDocument()
                          : readJson(requestAbout(skill, u"skills/%1/versions/%2"_s.arg(skill.slug, version)), web);
    if (!details && details.error().code != ErrorCode::NotFound)
        return details.error();
    const QJsonValue release = details.valueOr({})[u"version"];
    const ScanVerdict scan =
        std::max(verdictNamed(release[u"security"][u"status"]), verdictNamed(moderation[u"verdict"]));
    if (moderation[u"isMalwareBlocked"].toBool() || scan == ScanVerdict::Malicious)
        return blockedAsHarmful(skill);

    // The version whose digests are known. A skill without any is on GitHub, and is asked for without a version.
    const QJsonArray files = release[u"files"].toArray();
    const QString path = folder + u'/' + (isPortableFileName(skill.slug) ? skill.slug : u"skill"_s) + u".zip";
    const Result<QUrl> saved =
        web.save(requestAbout(skill, u"download"_s,
                              {{u"slug"_s, skill.slug}, {u"version"_s, files.isEmpty() ? QString() : version}}),
                 path);
    if (!saved)
        return saved.error();
    const QJsonDocument directions = QJsonDocument::fromJson(readFile(path).valueOr({}));
    const bool isElsewhere = directions[u"sourceRef"] == u"public-github"_s;
    Result<Fetched> fetched = isElsewhere ? fetchWhereDirected(directions, folder, web) : Fetched{path};
    if (!fetched)
        return fetched;
    for (const QJsonValue file : isElsewhere ? QJsonArray() : files)
        fetched->digests.insert(file[u"path"].toString(), file[u"sha256"].toString());
    if (moderation[u"isSuspicious"].toBool() || scan == ScanVerdict::Suspicious)
        fetched->warning = QUrl(skill.registry).host() + u": " + moderation[u"summary"].toString(u"suspicious"_s);
    return fetched;
}

CatalogueEntry hubEntryFrom(const QJsonValue &row, const QString &registry)
{
    const HubSkill skill{registry, row[u"slug"].toString(), row[u"ownerHandle"].toString()};
    const bool isMirrored = row[u"install"][u"kind"] == u"skills-sh"_s;
    const Source mirrored = Source::fromText(row[u"install"][u"sourceUrl"].toString());
    CatalogueEntry entry{.name = skill.slug,
                         .description = row[u"summary"].toString(),
                         .publisher = skill.owner,
                         .source = {isMirrored ? mirrored.location : skill.address()},
                         .title = row[u"displayName"].toString(),
                         .downloads = row[u"downloads"].toInteger()};
    // The link may be that of a whole repository.
    if (const Fetch fetch = fetchesFor(QUrl(mirrored.location)).first();
        isMirrored && fetch.folder.isEmpty() && fetch.skill.isEmpty())
        entry.source.names = {skill.slug};
    return entry;
}

Result<CataloguePage> searchHub(const QString &registry, const QString &words, const QString &cursor,
                                const Downloader &web)
{
    const std::pair limit{u"limit"_s, u"30"_s};
    const auto explain = [&](int status) {
        return status == 410
                   ? std::optional(Error{ErrorCode::Conflict, Tr::tr("The list has changed meanwhile. Search again.")})
                   : std::nullopt;
    };
    const Result<QJsonDocument> answer =
        readJson({.url = words.isEmpty() ? apiAddress(registry, u"trending"_s,
                                                      {{u"kind"_s, u"skills"_s}, limit, {u"cursor"_s, cursor}})
                                         : apiAddress(registry, u"search"_s, {{u"q"_s, words}, limit}),
                  .explain = explain},
                 web);
    if (!answer)
        return answer.error();
    const QJsonValue listed = (*answer)[words.isEmpty() ? u"items"_s : u"results"_s];
    if (!listed.isArray())
        return Error{ErrorCode::NotFound, Tr::tr("%1 has no list of skills.").arg(displayedAddress(QUrl(registry)))};
    if (listed.toArray().size() > MaxHubPageEntries)
        return Error{ErrorCode::Refused, Tr::tr("%1 sent more than the limit of %2 skills at once.")
                                             .arg(QUrl(registry).host(), grouped(MaxHubPageEntries))};
    QJsonArray rows;
    CataloguePage page{{}, (*answer)[u"nextCursor"].toString()};
    for (const QJsonValue row : listed.toArray()) {
        if (!row[u"slug"].toString().isEmpty()) {
            rows += row;
            page.entries += hubEntryFrom(row, registry);
        }
    }
    addVerdicts(page.entries, rows, registry, web);
    return page;
}

} // namespace skillwright
