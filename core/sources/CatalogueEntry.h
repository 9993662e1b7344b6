#pragma once

#include "core/sources/Source.h"

namespace skillwright {

/// What a catalogue's own scan says of a skill. Skillwright's review does not depend on it.
enum class ScanVerdict { None, Pending, Clean, Suspicious, Malicious };

/// A skill or plugin as a catalogue describes it. All of its text is a stranger's.
struct CatalogueEntry
{
    QString name;
    QString description{};
    QString publisher{};
    Source source{};       ///< Without a location if it cannot be installed from here.
    QString title{};       ///< For people, if it has one beside its name.
    bool isPlugin = false; ///< Which skills it holds is known only once it is fetched.
    ScanVerdict verdict = ScanVerdict::None;
    qint64 downloads = 0;
};

struct CataloguePage
{
    QList<CatalogueEntry> entries;
    QString cursor{}; ///< Asks for the next page. Empty after the last.
};

} // namespace skillwright
