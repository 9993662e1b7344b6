#include "core/sources/RepositoryPages.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/sources/RelativePaths.h"
#include "core/sources/Source.h"

#include <functional>

namespace skillwright {
namespace {

QString withoutGitEnding(const QString &name)
{
    return name.endsWith(u".git") ? name.chopped(4) : name;
}

/// The page of a SKILL.md or of a manifest stands for its folder. False for any other file, which stands for itself.
bool leadsToFolder(QStringList &path)
{
    if (path.size() > 1 && path.last().compare(MainFileName, Qt::CaseInsensitive) == 0)
        path.removeLast();
    else if (path.size() > 2 && path.at(path.size() - 2).endsWith(u"-plugin") && path.last().endsWith(u".json"))
        path.resize(path.size() - 2);
    else
        return false;
    return true;
}

/// `path` is a branch or tag, which may have slashes, and then a folder.
QList<Fetch> forEachRef(QStringList path, const std::function<Fetch(const QString &ref)> &archiveOf)
{
    constexpr qsizetype maxBranchParts = 3;
    if (path.size() > 2 && path.first() == u"refs")
        path = path.sliced(2);
    if (path.isEmpty())
        path = {u"HEAD"_s};
    QList<Fetch> fetches;
    for (qsizetype length = 1; length <= std::min(path.size(), maxBranchParts); ++length) {
        fetches += archiveOf(path.first(length).join(u'/'));
        fetches.last().folder = path.sliced(length).join(u'/');
    }
    return fetches;
}

QList<Fetch> gitHubFetches(const QUrl &page, const QStringList &parts)
{
    const QString repository = parts[0] + u'/' + withoutGitEnding(parts[1]);
    const QString view = parts.value(2);
    QStringList rest = parts.mid(3);
    const Fetch file{httpsAddress(u"raw.githubusercontent.com"_s, repository + u'/' + rest.join(u'/'))};
    if (view == u"blob" || view == u"raw") {
        if (!leadsToFolder(rest))
            return {file};
    } else if (view == u"archive" || (view == u"releases" && rest.contains(u"download"_s)) || view == u"files") {
        return {{page}};
    } else if (view == u"releases" && rest.value(0) == u"tag") {
        rest.removeFirst();
    } else if (view != u"tree" && view != u"commit") {
        rest.clear();
    }
    return forEachRef(rest, [&](const QString &ref) {
        return Fetch{.url = httpsAddress(u"codeload.github.com"_s, repository + u"/zip/" + ref),
                     .revision = repository + u'/' + ref};
    });
}

QList<Fetch> gitLabFetches(const QUrl &page, const QStringList &parts)
{
    const qsizetype dash = parts.contains(u"-"_s) ? parts.indexOf(u"-"_s) : parts.size();
    const QString project = withoutGitEnding(parts.first(dash).join(u'/'));
    const QString view = parts.value(dash + 1);
    QStringList rest = parts.mid(dash + 2);
    const auto at = [&](const QString &path) {
        QUrl url = page.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
        url.setPath(u'/' + project + u"/-/" + path);
        return Fetch{url};
    };
    if ((view == u"blob" || view == u"raw") && !leadsToFolder(rest))
        return {at(u"raw/" + rest.join(u'/'))};
    if (!QStringList{{}, u"tree"_s, u"blob"_s, u"raw"_s}.contains(view))
        return {{page}};
    return forEachRef(rest, [&](const QString &ref) { return at(u"archive/" + ref + u"/archive.zip"); });
}

QList<Fetch> skillsShFetches(const QStringList &parts)
{
    // A skill that a site publishes by itself is listed under the site's name.
    const qsizetype site = parts[0] == u"site" ? 1 : 0;
    if (parts[site].contains(u'.'))
        return {{.url = httpsAddress(parts[site], {}), .skill = parts.value(site + 1)}};
    QList<Fetch> fetches = gitHubFetches({}, parts.first(2));
    fetches.first().skill = parts.value(2);
    return fetches;
}

} // namespace

QUrl httpsAddress(const QString &host, const QString &path)
{
    QUrl url(u"https://" + host);
    url.setPath(u'/' + path);
    return url;
}

QList<Fetch> fetchesFor(const QUrl &page)
{
    const QStringList parts = page.path().split(u'/', Qt::SkipEmptyParts);
    const QString host = page.host().startsWith(u"www.") ? page.host().sliced(4) : page.host();
    if (!page.userInfo().isEmpty())
        return {{page}};
    if (host == u"gist.github.com" && !parts.isEmpty() && !parts.contains(u"raw"_s) && !parts.contains(u"archive"_s)) {
        const QString gist = u"gist/" + withoutGitEnding(parts.value(1, parts.first())) + u"/zip/";
        QList<Fetch> fetches;
        for (const QString &ref : {u"HEAD"_s, u"main"_s, u"master"_s})
            fetches += Fetch{httpsAddress(u"codeload.github.com"_s, gist + ref)};
        return fetches;
    }
    if (parts.size() < 2)
        return {{page}};
    if (host == u"github.com" && parts.first() != u"user-attachments")
        return gitHubFetches(page, parts);
    if (QStringList rest = parts.sliced(2); host == u"raw.githubusercontent.com" && leadsToFolder(rest)) {
        // The token in the link of a private repository opens just that file.
        return gitHubFetches(page, parts.first(2) + QStringList{u"tree"_s} + rest) + QList<Fetch>{{page}};
    }
    if (host == u"skills.sh")
        return skillsShFetches(parts);
    if ((host == u"gitlab.com" && parts.first() != u"api" && !parts.contains(u"uploads"_s))
        || parts.indexOf(u"-"_s) >= 2)
        return gitLabFetches(page, parts);
    return {{page}};
}

QString repositoryPage(const QString &repository, const QString &ref, const QString &folder)
{
    QString page = withoutGitEnding(Source::fromText(repository).location);
    const QString host = QUrl(page).host();
    if (host != u"github.com" && !host.contains(u"gitlab"))
        return {};
    const QString inside = pathFrom({}, folder);
    if (host.endsWith(u".com") && host.count(u'.') == 1 && ref.isEmpty() && inside.isEmpty())
        return page;
    return page + (host == u"github.com" ? u"/tree/" : u"/-/tree/") + pathFrom(ref.isEmpty() ? u"HEAD"_s : ref, inside);
}

} // namespace skillwright
