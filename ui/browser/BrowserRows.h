#pragma once

#include "core/agents/Agent.h"

namespace skillwright {

/// One line of the browser.
struct BrowserRow
{
    enum class Kind { Group, Skill, File, Hint };

    Kind kind;
    QString key; ///< A path, or for a group its title; tells a row from all others.
    QString title;
    QString detail{}; ///< A group's count, a file's role. A skill's is in the library.
    const Skill *skill = nullptr;
    QString tier{};
    bool isOpen = true; ///< A group that is unfolded, a file that exists.
};

struct BrowserFilter
{
    QString search;
    QSet<QString> foldedGroups;
    QStringList shownBefore{}; ///< For this same search. Those that are found again keep their rows.
};

/// The rows for one library, which they point into.
struct BrowserRows
{
    std::shared_ptr<const Library> library;
    std::vector<BrowserRow> rows{};
    Meaning meaning = Meaning::Ready; ///< In the search.
};

BrowserRows browserRows(const Setup &setup, std::shared_ptr<const Library> library, const BrowserFilter &filter);

} // namespace skillwright
