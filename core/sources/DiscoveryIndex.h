#pragma once

#include "core/sources/Fetching.h"

namespace skillwright {

/// The list of skills that a site publishes under `/.well-known/`, in versions 0.1 and 0.2 of the draft.
struct DiscoveryIndex
{
    struct Entry
    {
        QString name;
        QString description;
        QUrl url{};       ///< Of its `SKILL.md` or archive, in 0.2.
        QString sha256{}; ///< Likewise.
        bool isArchive = false;
        QStringList files{}; ///< In 0.1.
    };

    /// Skips entries that lack a field or are of an unknown type. Fails with `NotFound` for what is no index.
    static Result<DiscoveryIndex> parse(const QUrl &url, const QByteArray &json);

    /// Takes the address of an index, or of any page of its site. Fails with `NotFound` if there is none.
    static Result<DiscoveryIndex> find(const QUrl &page, const Downloader &web);

    /// The entries of these names, or all.
    Result<QList<Fetched>> fetch(const QStringList &names, const QString &folder, const Downloader &web) const;

    QUrl url;
    QList<Entry> entries{};
};

} // namespace skillwright
