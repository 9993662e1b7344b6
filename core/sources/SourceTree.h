#pragma once

#include "core/sources/Archive.h"

namespace skillwright {

/// All that is in a folder or an unpacked archive, by relative paths. Links are followed in memory and never out of
/// the tree, so an archive's links need not exist on disk.
class SourceTree
{
public:
    /// What a folder holds once its links are followed.
    struct Contents
    {
        QMap<QString, QString> files; ///< From each name below the folder to the real path in the tree.
        QStringList missing;          ///< Links that lead nowhere, and names that this system cannot give a file.
    };

    static Result<SourceTree> ofFolder(const QString &folder, Progress &progress);

    /// Starts at the folder that wraps everything else, if there is one.
    static Result<SourceTree> ofArchive(const QString &folder, const Unpacked &unpacked, Progress &progress);

    /// A tree with nothing but this file of its folder.
    static SourceTree ofFile(const QString &path);

    /// On disk.
    QString absolute(const QString &path) const { return path.isEmpty() ? m_top : m_top + u'/' + path; }

    /// Files and links, sorted.
    QStringList paths() const;

    /// The real path of a file or folder. Nothing if it is missing or outside.
    std::optional<QString> resolve(const QString &path) const;
    bool isFile(const QString &realPath) const;
    bool leadsOutside(const QString &path) const;

    /// The bytes of a file, through any links.
    Result<QByteArray> read(const QString &path) const;

    /// Fails if the folder holds a device, a file twice, or a link out of the tree, to a file of settings or in a
    /// circle. `skipped` are folders that do not belong to it.
    Result<Contents> below(const QString &folder, const QSet<QString> &skipped = {}) const;

    /// Forgets all other files.
    void keepOnly(const QStringList &files);

private:
    struct Entry
    {
        enum class Kind { Missing, File, Folder, Link, Odd };

        Kind kind = Kind::Missing;
        QString target{}; ///< Of a link, from its folder.
        Error oddity{};
    };

    Result<> walk(const QString &folder, bool isInSkill, Progress &progress);
    void add(const QString &path, const Entry &entry);

    /// The real path, which need not exist. Nothing if the way leads out or in a circle.
    std::optional<QString> follow(const QString &path) const;
    Result<> collect(const QString &folder, const QString &prefix, const QSet<QString> &skipped, QStringList way,
                     Contents &contents, qsizetype &steps) const;

    QString m_top;
    QMap<QString, Entry> m_entries{{QString(), {Entry::Kind::Folder}}};
};

} // namespace skillwright
