#pragma once

#include "core/agents/Agent.h"
#include "core/remote/Download.h"
#include "core/sources/CatalogueEntry.h"

#include <mutex>

namespace skillwright {

/// ClawHub, and the repositories, marketplaces, sites and folders that the user has added.
QStringList chosenCatalogues(const Environment &environment);

/// The key in the preferences of the list of their addresses.
constexpr QLatin1StringView CataloguesKey("catalogues");

/// Short, for people: `ClawHub`, `acme/office` or a folder's name.
QString catalogueTitle(const QString &address);

QString idOf(ScanVerdict verdict);

/// Empty for no verdict.
QString titleOf(ScanVerdict verdict);

/// Searches catalogues. One that has no search of its own is fetched once, and then searched here, so that the words
/// do not leave the computer. Any thread may use it.
class CatalogueSearch
{
public:
    explicit CatalogueSearch(DownloadRules rules = {});

    /// With no words, all that it has, or what is popular.
    Result<CataloguePage> search(const Setup &setup, const QString &address, const QString &words,
                                 const QString &cursor, Progress &progress);

private:
    Result<QList<CatalogueEntry>> entriesOf(const Setup &setup, const Source &source, Progress &progress);

    DownloadRules m_rules;
    std::mutex m_mutex;
    QHash<QString, QList<CatalogueEntry>> m_fetched;
};

/// The skill that the user already has for the same job, for each entry; empty where there is none.
QStringList lookalikesOf(const QList<CatalogueEntry> &entries, const Library &library);

} // namespace skillwright
