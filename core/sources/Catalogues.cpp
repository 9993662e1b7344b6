#include "core/sources/Catalogues.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/files/Preferences.h"
#include "core/match/Terms.h"
#include "core/sources/ClawHub.h"
#include "core/sources/DiscoveryIndex.h"
#include "core/sources/RepositoryPages.h"
#include "core/sources/Staging.h"

#include <algorithm>

namespace skillwright {
namespace {

QSet<quint32> stemsIn(QString text)
{
    QSet<quint32> stems;
    for (const Term &term : rankingTermsOf(FoldedText(text.replace(u'-', u' ').left(2000)))) {
        if (term.kind == Term::Kind::Word)
            stems += term.id;
    }
    return stems;
}

qsizetype sharedCount(const QSet<quint32> &one, const QSet<quint32> &other)
{
    return std::ranges::count_if(one, [&](quint32 stem) { return other.contains(stem); });
}

CataloguePage pageOfMatches(const QList<CatalogueEntry> &entries, const QString &words, const QString &cursor)
{
    constexpr qsizetype pageSize = 50;
    const QSet<quint32> wanted = stemsIn(words);
    QList<std::pair<qsizetype, const CatalogueEntry *>> scored;
    for (const CatalogueEntry &entry : entries) {
        const QString name = entry.name + u' ' + entry.title;
        const qsizetype score =
            words.isEmpty() ? 1
                            : 2 * sharedCount(wanted, stemsIn(name)) + sharedCount(wanted, stemsIn(entry.description))
                                  + ((name + entry.description).contains(words, Qt::CaseInsensitive) ? 1 : 0);
        if (score > 0)
            scored.emplace_back(score, &entry);
    }
    std::ranges::stable_sort(scored, std::greater(), [](const auto &match) { return match.first; });
    const qsizetype start = cursor.toInt();
    CataloguePage page{{}, start + pageSize < scored.size() ? QString::number(start + pageSize) : QString()};
    for (const auto &[score, entry] : scored.mid(start, pageSize))
        page.entries += *entry;
    return page;
}

bool isSite(const Source &source)
{
    const QUrl url(source.location);
    return source.isAddress() && fetchesFor(url).first().url == url && !hasArchiveEnding(url.path());
}

} // namespace

QStringList chosenCatalogues(const Environment &environment)
{
    const QJsonValue stored = Preferences(environment).value(CataloguesKey);
    return stored.isArray() ? stored.toVariant().toStringList() : QStringList{ClawHubAddress};
}

QString catalogueTitle(const QString &address)
{
    const QUrl url(address);
    if (!Source{address}.isAddress())
        return fileNameOf(address);
    if (address == ClawHubAddress)
        return u"ClawHub"_s;
    return url.host() == u"github.com" && url.path().count(u'/') > 1 ? url.path().section(u'/', 1, 2) : url.host();
}

QString idOf(ScanVerdict verdict)
{
    return u"none pending clean suspicious malicious"_s.section(u' ', int(verdict), int(verdict));
}

QString titleOf(ScanVerdict verdict)
{
    switch (verdict) {
    case ScanVerdict::None: return {};
    case ScanVerdict::Pending: return Tr::tr("Catalogue's scan: not finished");
    case ScanVerdict::Clean: return Tr::tr("Catalogue's scan: nothing found");
    case ScanVerdict::Suspicious: return Tr::tr("Catalogue's scan: suspicious");
    case ScanVerdict::Malicious: return Tr::tr("Catalogue's scan: harmful");
    }
    Q_UNREACHABLE();
}

CatalogueSearch::CatalogueSearch(DownloadRules rules)
    : m_rules(std::move(rules))
{
}

Result<CataloguePage> CatalogueSearch::search(const Setup &setup, const QString &address, const QString &words,
                                              const QString &cursor, Progress &progress)
{
    const Source source{address};
    const Downloader web(setup.environment, m_rules, progress);
    const QString registry = address.section(u"/api/v1"_s, 0, 0);
    if (QUrl(address).host() == QUrl(ClawHubAddress).host())
        return searchHub(ClawHubAddress, words, cursor, web);
    if (registry != address)
        return searchHub(registry, words, cursor, web);
    const Result<QList<CatalogueEntry>> entries = entriesOf(setup, source, progress);
    if (entries)
        return pageOfMatches(*entries, words, cursor);
    const bool mayBeRegistry = isSite(source) && entries.error().code == ErrorCode::NotFound;
    const Result<CataloguePage> page = mayBeRegistry ? searchHub(registry, words, cursor, web) : entries.error();
    return page || page.error().code != ErrorCode::NotFound ? page : entries.error();
}

Result<QList<CatalogueEntry>> CatalogueSearch::entriesOf(const Setup &setup, const Source &source, Progress &progress)
{
    const std::scoped_lock lock(m_mutex);
    if (m_fetched.contains(source.location))
        return m_fetched[source.location];
    Result<QList<CatalogueEntry>> entries = QList<CatalogueEntry>();
    if (isSite(source)) {
        const Result<DiscoveryIndex> index =
            DiscoveryIndex::find(QUrl(source.location), Downloader(setup.environment, m_rules, progress));
        if (!index)
            return index.error();
        for (const DiscoveryIndex::Entry &entry : index->entries)
            *entries += CatalogueEntry{entry.name,
                                       entry.description,
                                       index->url.host(),
                                       {.location = index->url.toString(QUrl::FullyEncoded), .names = {entry.name}}};
    } else {
        entries = entriesIn(setup, source, progress, m_rules);
    }
    // A folder is quick to read again, and may have changed.
    if (entries && source.isAddress())
        m_fetched.insert(source.location, *entries);
    return entries;
}

QStringList lookalikesOf(const QList<CatalogueEntry> &entries, const Library &library)
{
    // The share of their telling words that two descriptions have in common.
    constexpr double minLikeness = 0.4;
    constexpr qsizetype minShared = 3;
    QList<std::pair<QString, QSet<quint32>>> own;
    for (const Store::Folder &folder : entries.isEmpty() ? std::vector<Store::Folder>() : library.store().folders()) {
        for (const Store::Entry &entry : folder.skills) {
            // Of other agents' skills, the store has only the names.
            const SkillFile &skill = *entry.file;
            const QString description =
                skill.description.isEmpty()
                    ? SkillText(skill.path, readFile(skill.path).valueOr({})).valueOf(Field::Description)
                    : skill.description;
            own.emplace_back(skill.name, stemsIn(skill.name + u' ' + description));
        }
    }
    QStringList lookalikes;
    for (const CatalogueEntry &entry : entries) {
        const QSet<quint32> stems = stemsIn(entry.name + u' ' + entry.description);
        std::pair<double, QString> best{minLikeness, {}};
        for (const auto &[name, theirs] : std::as_const(own)) {
            const qsizetype shared = sharedCount(stems, theirs);
            const double likeness =
                shared < minShared ? 0 : 2.0 * double(shared) / double(stems.size() + theirs.size());
            best = std::max(best, {name == entry.name ? 2 : likeness, name});
        }
        lookalikes += best.second;
    }
    return lookalikes;
}

} // namespace skillwright
