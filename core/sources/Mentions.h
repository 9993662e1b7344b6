#pragma once

#include "core/skill/Outline.h"

namespace skillwright {

/// A place where markdown names a file or folder by a relative path: in a link, in code or in a sentence.
struct Mention
{
    enum class Base {
        Unstated,
        Skill,  ///< It follows a variable for the skill's folder, which is not part of its range.
        Plugin, ///< It starts with a variable for the plugin's folder.
    };

    QString path; ///< Decoded, and without variable or anchor.
    Range range;
    Base base = Base::Unstated;
    bool isLink = false;

    /// The edit that makes it name another path.
    TextEdit redirectedTo(const QString &other) const;
};

/// In the order of the text. Outside links, only what has a slash or a file's ending counts.
QList<Mention> mentionsIn(const QString &markdown);

} // namespace skillwright
