#pragma once

#include "core/base/TextEdit.h"

#include <optional>

namespace skillwright {

/// The structure of a skill's markdown. Positions count in the text that was passed in.
struct Outline
{
    struct Heading
    {
        int level;
        QString title;
        qsizetype position;
    };

    /// A link or an image. One inside code is not a link.
    struct Link
    {
        QString target;
        Range range; ///< Of the target.
    };

    struct OpenFence
    {
        Range line;
        QString marker; ///< The backticks or tildes that would close it.
    };

    QList<Heading> headings;
    QList<Link> links;
    std::optional<OpenFence> unclosedFence;
    QList<Range> overfullRows; ///< With more cells than their table has columns.
    QList<Range> looseRows;    ///< They look like rows, but belong to no table.
};

Outline outlineOf(const QString &text, qsizetype bodyStart = 0);

/// Far quicker than the whole outline. An address in angle brackets may be missing.
QList<Outline::Link> linksIn(const QString &text, qsizetype bodyStart = 0);

/// By its name.
bool isMarkdownFile(const QString &path);

/// A relative path as it must be written in a link, where a space or bracket would end it.
QString linkTargetFor(const QString &file);

/// `[letter.docx](assets/letter.docx)`.
QString markdownLinkTo(const QString &file);

/// A skill's text with its links to one of its files pointing at another.
QString withLinksMoved(const QString &text, const QString &from, const QString &to);

} // namespace skillwright
