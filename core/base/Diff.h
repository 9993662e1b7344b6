#pragma once

#include "core/base/TextEdit.h"

namespace skillwright {

/// A run of items that differs between two lists, as indexes into each. Either side may be empty.
struct Hunk
{
    Range before;
    Range after;
};

/// The runs that differ, in order. Lists with thousands of differences come back as one run.
QList<Hunk> differences(const QList<QStringView> &before, const QList<QStringView> &after);

/// Each with its line feed.
QList<QStringView> linesOf(QStringView text);

qsizetype differingLineCount(QStringView one, QStringView other);

/// Whether two texts share half their words, as versions of one text do.
bool areAlike(QStringView one, QStringView other);

struct Passage
{
    enum class Change { Kept, Removed, Added };

    Change change;
    QString text;
};

/// Two texts merged word by word, like tracked changes.
QList<Passage> compareWords(const QString &before, const QString &after);

} // namespace skillwright
