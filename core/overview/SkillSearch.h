#pragma once

#include "core/library/Library.h"
#include "core/search/Fit.h"

namespace skillwright {

struct FoundSkills
{
    std::vector<qsizetype> skills;
    Meaning meaning;
};

/// For a search field: the most relevant first, then by name all others that mention the words. Without words, all.
FoundSkills searchSkills(const Library &library, const QString &search);

} // namespace skillwright
