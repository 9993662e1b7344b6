#pragma once

#include "core/sources/Selection.h"

namespace skillwright {

/// A skill as it has to be to work away from its source.
struct Assembly
{
    struct File
    {
        QString source;                    ///< In the tree.
        std::optional<QByteArray> bytes{}; ///< In its place, once paths have been rewritten.
    };

    QMap<QString, File> files;
    QStringList siblings;    ///< The folders of the other skills of the source that it refers to.
    QStringList adjustments; ///< Sentences on what was brought along or rewritten.
    QStringList warnings;    ///< Sentences on what cannot work.
};

/// The folder that each skill of a source is installed as, by its folder there.
using Neighbours = QMap<QString, QString>;

Neighbours neighboursAmong(const QList<FoundSkill> &skills);

/// The skill's own files, unchanged.
Result<Assembly> assembleAsItIs(const SourceTree &tree, const FoundSkill &skill);

/// Also brings along the files of the source that the skill's markdown names, and points its paths to where those
/// and its neighbours will be.
Result<Assembly> assemble(const SourceTree &tree, const FoundSkill &skill, const Neighbours &neighbours);

} // namespace skillwright
