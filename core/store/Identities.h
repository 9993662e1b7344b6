#pragma once

#include "core/base/Environment.h"
#include "core/base/Result.h"

#include <QMap>

namespace skillwright {

/// Which skill lies where. An identity is kept here and never in the skill's folder. It follows every move, into
/// the removed skills and back too, so a new skill at an old path is never taken for the old one.
class Identities
{
public:
    struct Entry
    {
        QString id;
        QString mark; ///< Of its folder, by which it is known again after another program has moved it.

        bool operator==(const Entry &) const = default;
    };

    /// Empty if they cannot be read; `failure` then says why.
    explicit Identities(const Environment &environment);

    static QString newId();

    /// Stays the same through a rename, and differs for a folder that was made again. Empty if the disk cannot tell.
    static QString markOf(const QString &skillPath);

    const QString &file() const { return m_file; }
    const std::optional<Error> &failure() const { return m_failure; }

    /// By the real paths of the skills' files.
    const QMap<QString, Entry> &entries() const { return m_entries; }

    /// Empty for a skill that has none yet.
    QString idAt(const QString &skillPath) const;
    QString pathOf(const QString &id) const;

    /// An empty id ends the identity.
    void assign(const QString &skillPath, const QString &id);

    /// Takes real paths, of files or folders.
    void move(const QString &from, const QString &to);
    QMap<QString, Entry> takeWithin(const QString &location);

    QByteArray bytes() const;

private:
    QString m_file;
    std::optional<Error> m_failure;
    QMap<QString, Entry> m_entries;
};

} // namespace skillwright
