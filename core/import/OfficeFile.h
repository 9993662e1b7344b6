#pragma once

#include "core/import/Markup.h"
#include "core/import/Prose.h"

#include <QHash>

#include <functional>
#include <optional>

namespace skillwright {

/// Gives one XML file of a document's zip; without a root if there is none.
using OfficeParts = std::function<Markup(const QString &name)>;

/// `isPastLimit` is set when a part, or all parts together, are too large, and must outlive the result.
OfficeParts partsOfZip(const QByteArray &zip, bool &isPastLimit);

/// With a line for each paragraph or cell, and then the addresses of its links. Nothing if it is no sound XML.
std::optional<QString> allTextInPart(const QByteArray &xml);

/// A document, spreadsheet or slide deck, of Microsoft's kind or as OpenDocument.
bool isOfficeFile(const QByteArray &bytes);

/// The name of the part that Word or Excel opens first.
QString mainPartOf(const OfficeParts &part, const QString &usual);

/// By the value of an attribute.
QHash<QString, MarkupNode> indexed(const QList<MarkupNode> &nodes, const char *key);

/// One of Word's switches, which is on if it is there and does not say otherwise.
bool isSet(const MarkupNode &toggle);

/// Whether any element of that name, in or below the node, holds a letter or digit.
bool hasWords(const MarkupNode &node, const char *element);

/// Both take tracked changes as accepted, and leave out tables of contents.
/// Nothing if the document's text cannot be read.
std::optional<prose::Document> readDocx(const OfficeParts &part);
std::optional<prose::Document> readOdt(const OfficeParts &part);

} // namespace skillwright
