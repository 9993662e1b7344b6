#pragma once

#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <QMap>

#include <optional>

namespace skillwright {

/// A skill's files at one moment: enough to tell later which have changed, and to merge those that are text.
/// The skill's own file is kept as `MainFileName`, whatever it is called on disk.
struct Snapshot
{
    struct File
    {
        static File of(const QByteArray &bytes);

        QString digest;
        std::optional<QByteArray> bytes{}; ///< Only of text, and never of a file of settings.
        QString path{};                    ///< Where it was read; empty for a link, and once it has been stored.

        bool isLink() const { return digest.startsWith(u"link to "); }
        bool operator==(const File &other) const { return digest == other.digest; }
    };

    /// Leaves out litter and `node_modules`, and follows no link.
    static Snapshot of(const QString &skillPath);

    QByteArray mainBytes() const { return files.value(MainFileName).bytes.value_or(QByteArray()); }
    Snapshot withMain(const QByteArray &bytes) const;

    bool operator==(const Snapshot &) const = default;

    QMap<QString, File> files; ///< By their paths inside the skill's folder.
};

/// Whether two skills' files have enough of their instructions in common to be one skill.
bool looksLikeAVersionOf(const QByteArray &one, const QByteArray &other);

} // namespace skillwright
