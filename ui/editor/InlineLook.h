#pragma once

#include "core/markdown/Inline.h"

#include <QTextLayout>

namespace skillwright {

/// How a part of a block's text is drawn. It has as many characters as that part, and offsets count from its start.
struct InlineLook
{
    /// A rounded patch of colour behind some characters.
    struct Chip
    {
        Range range;
        QColor colour;
    };

    QString text;
    QList<QTextLayout::FormatRange> formats{};
    QList<Chip> chips{};

    /// Puts in text that is not yet in the file.
    void insert(qsizetype offset, const QString &ghost);
};

InlineLook lookOf(const markdown::Inline &content, Range part, const QFont &font);

/// The text with something visible in place of each hidden character.
QString withHiddenShown(QString text);

/// What the link, placeholder or hidden character there is, if there is one.
QString explanationAt(const markdown::Inline &content, qsizetype offset);

} // namespace skillwright
