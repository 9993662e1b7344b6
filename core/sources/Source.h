#pragma once

#include <QStringList>

namespace skillwright {

/// Something to install: a file, folder, archive or web address, or else text.
struct Source
{
    QString location;
    QString text{};
    QString original{};  ///< For a copy: the file of the installed skill that is to stay in step with it.
    QStringList names{}; ///< Of the skills or plugins that are wanted, if not all are.
    QString sha256{};    ///< What a download must have, if that is known.

    /// Pasted or dropped text: an address, `owner/repo`, another installer's command, or else a skill's own text.
    static Source fromText(const QString &text);

    /// What `toArgument` gave, a path, or any of the short forms above. A path that exists wins.
    static Source fromArgument(const QString &argument, const QString &workingFolder);

    /// The location, with the names and the digest after a `#`.
    QString toArgument() const;

    bool isAddress() const;
};

bool hasArchiveEnding(const QString &path);

/// Tells a skill, a folder or an archive from a document that could be attached to one.
bool mayHoldSkills(const QString &path);

} // namespace skillwright
