#pragma once

#include "core/skill/Problem.h"
#include "core/skill/Yaml.h"

namespace skillwright {

constexpr qsizetype LargestHeaderBytes = qsizetype(256) * 1024;

/// The header of a skill, read as its author meant it, with everything that a strict reader would trip over.
struct Header
{
    bool isPresent = false;
    Range block; ///< From the opening dashes to the start of the body.
    Range yaml;  ///< The lines between the dashes.
    YamlNode root;
    QList<Problem> flaws;

    qsizetype bodyStart() const { return block.end; }
    bool hasFlaw(Rule rule) const;
};

/// `text` has LF line ends. Never fails: whatever can be recovered is in the result.
Header readHeader(const QString &text);

/// The line on which git began to write two versions, if there is one in that part of the text.
std::optional<Range> conflictMarkIn(QStringView text, Range part);
QString conflictMarkMessage();

/// A node as text. One line in brackets, such as `[order number]`, is taken as it was typed.
std::optional<QString> textOf(const YamlNode &node, QStringView file);

/// A node as a list, which may be written as one text with commas.
QStringList listOf(const YamlNode &node);

/// The values as they are written: neither trimmed nor checked.
FieldValues readFields(const YamlNode &root, QStringView file, const QList<FieldKeys> &fields);

/// The nodes that hold a field, in the order of its keys.
QList<const YamlNode *> nodesOf(const YamlNode &root, const FieldKeys &keys);

} // namespace skillwright
