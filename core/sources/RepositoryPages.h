#pragma once

#include <QUrl>

namespace skillwright {

/// What to fetch for an address that a person copied from their browser.
struct Fetch
{
    QUrl url;
    QString folder{};   ///< If it is a repository's archive: the part that is wanted, below its top folder.
    QString skill{};    ///< The name of the one that the page is about.
    QString revision{}; ///< For GitHub: `OWNER/REPOSITORY/REF`, with which single files can be fetched too.
};

/// Several if an address leaves open where the branch's name ends; they are tried in turn. An address that is no page
/// of GitHub, GitLab or skills.sh stands for itself.
QList<Fetch> fetchesFor(const QUrl &page);

/// The page of a folder in a repository, from the forms in which manifests and records name one. Empty for a host
/// whose archives cannot be found.
QString repositoryPage(const QString &repository, const QString &ref = {}, const QString &folder = {});

QUrl httpsAddress(const QString &host, const QString &path);

} // namespace skillwright
