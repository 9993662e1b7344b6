#pragma once

#include "core/sources/CatalogueEntry.h"
#include "core/sources/Fetching.h"

// ClawHub's public API, which other registries can speak too.

namespace skillwright {

constexpr QLatin1StringView ClawHubAddress("https://clawhub.ai");

/// Thirty are asked for, and the window makes a card for each.
constexpr qsizetype MaxHubPageEntries = 300;

struct HubSkill
{
    /// From the address of its page, or of the API.
    static std::optional<HubSkill> at(const QUrl &url);

    QString address() const;

    QString registry; ///< Without `/api/v1`.
    QString slug;
    QString owner{}; ///< Slugs are not unique without it.
};

/// Refuses what the registry has found malicious.
Result<Fetched> fetchFromHub(const HubSkill &skill, const QString &folder, const Downloader &web);

/// One row of a registry's answer.
CatalogueEntry hubEntryFrom(const QJsonValue &row, const QString &registry);

/// With no words, what is popular, page by page. Fails with `NotFound` if the address is no such registry.
Result<CataloguePage> searchHub(const QString &registry, const QString &words, const QString &cursor,
                                const Downloader &web);

} // namespace skillwright
