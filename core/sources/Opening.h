#pragma once

#include "core/remote/Download.h"
#include "core/sources/Source.h"
#include "core/sources/SourceTree.h"

#include <QTemporaryDir>

namespace skillwright {

/// One tree of files that a source gave. A zip of `.skill` files or a discovery index gives several.
struct OpenedTree
{
    SourceTree tree;
    QString part{};        ///< The folder in it that is wanted.
    QString skillFile{};   ///< Not empty if it is known to be one skill, with this file.
    QStringList names{};   ///< Of the skills that are wanted, if not all are.
    QString placePrefix{}; ///< Where the tree lies in the source, with a closing slash.
    QStringList doubtfulNames{};
    QString catalogueWarning{};
};

/// Fetches and unpacks sources into a temporary folder, all within one set of limits.
class Opener
{
public:
    struct Opened
    {
        QList<OpenedTree> trees;
        QList<std::pair<QString, Error>> failures; ///< Of parts that do not stop the rest, each with its place.
    };

    Opener(const QTemporaryDir &folder, const Environment &environment, const DownloadRules &rules, Progress &progress);

    /// `entries` are those to take of a discovery index, if the source names none.
    Result<Opened> open(const Source &source, const QStringList &entries = {});

    /// A path in a folder of its own inside the temporary one.
    QString freshPath(const QString &name);

private:
    /// `model` has all but the tree.
    Result<> openPath(const QString &path, OpenedTree model, int depth);
    Result<> openFile(const QString &path, OpenedTree model, int depth);
    Result<> openAddress(const Source &source, const QStringList &entries);
    Result<> take(const OpenedTree &opened, int depth);

    const QTemporaryDir &m_folder;
    Downloader m_web;
    Progress &m_progress;
    Intake m_intake;
    Opened m_opened;
    qsizetype m_folders = 0;
};

} // namespace skillwright
