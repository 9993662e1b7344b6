#pragma once

#include <QString>

#include <functional>

namespace skillwright {

struct TextMerge
{
    QString text;
    bool isWhole = true; ///< None of their changes had to be left out.
};

/// Both sets of changes to `base`, line by line. Where they touch the same lines, `mine` wins, as it does over any
/// change that would give a text which `isSound` refuses.
TextMerge mergeLines(QString base, QString mine, QString theirs,
                     const std::function<bool(const QString &)> &isSound = {});

} // namespace skillwright
