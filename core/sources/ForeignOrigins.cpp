#include "core/sources/ForeignOrigins.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/skill/HeaderEdit.h"
#include "core/sources/ClawHub.h"
#include "core/sources/Intake.h"
#include "core/sources/RelativePaths.h"
#include "core/sources/RepositoryPages.h"

#include <QCollator>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

QJsonObject recordAt(const QString &path)
{
    return QJsonDocument::fromJson(readFile(path).valueOr({})).object();
}

QByteArray contentOf(const QString &path)
{
    return readFile(path, MaxIncomingBytes).valueOr({});
}

bool isInstallersOwn(const QString &file)
{
    return file.startsWith(u".clawhub/") || file.startsWith(u".clawdhub/") || file == u"_meta.json";
}

QByteArray gitObjectId(const QByteArray &kind, const QByteArray &content)
{
    return QCryptographicHash::hash(kind + ' ' + QByteArray::number(content.size()) + '\0' + content,
                                    QCryptographicHash::Sha1);
}

QByteArray gitTreeId(const QString &folder, const QStringList &files)
{
    // Git sorts a folder as if its name ended in a slash.
    QMap<QByteArray, QStringList> entries;
    for (const QString &file : files)
        entries[file.section(u'/', 0, 0, QString::SectionIncludeTrailingSep).toUtf8()] += file.section(u'/', 1);
    QByteArray tree;
    for (const auto &[name, inner] : entries.asKeyValueRange()) {
        const QString path = folder + u'/' + QString::fromUtf8(name);
        if (name.endsWith('/'))
            tree += "40000 " + name.chopped(1) + '\0' + gitTreeId(path.chopped(1), inner);
        else
            tree += (QFileInfo(path).isExecutable() ? "100755 " : "100644 ") + name + '\0'
                    + gitObjectId("blob", contentOf(path));
    }
    return gitObjectId("tree", tree);
}

std::optional<ForeignOrigin> fromClawHubsRecord(const QString &folder)
{
    for (const QString &name : {u"/.clawhub/"_s, u"/.clawdhub/"_s}) {
        const QJsonObject record = recordAt(folder + name + u"origin.json");
        HubSkill skill{record[u"registry"].toString(ClawHubAddress), record[u"slug"].toString(),
                       record[u"ownerHandle"].toString()};
        if (skill.slug.isEmpty())
            continue;
        static const QRegularExpression ownHost(uR"(^https://(www\.)?clawd?hub\.(ai|com)/?\z)"_s);
        skill.registry.replace(ownHost, ClawHubAddress);
        const QJsonValue locked = recordAt(folder.section(u"/skills/"_s, 0, -2) + name + u"lock.json")[u"skills"];
        return ForeignOrigin{.installer = u"ClawHub"_s,
                             .skillFolder = folder,
                             .origin = {skill.address(), MainFileName},
                             .hashKind = ForeignOrigin::Hash::PathsAndDigests,
                             .hash = record[u"fingerprint"].toString(),
                             .installed = QDateTime::fromMSecsSinceEpoch(record[u"installedAt"].toInteger()),
                             .isPinned = locked[skill.slug][u"pinned"].toBool()
                                         || locked[u'@' + skill.owner + u'/' + skill.slug][u"pinned"].toBool()};
    }
    return std::nullopt;
}

std::optional<ForeignOrigin> fromGitHubsKeys(const SkillFile &skill)
{
    const QByteArray bytes = readFile(skill.path).valueOr({});
    if (!bytes.contains("github-repo") && !bytes.contains("local-path"))
        return std::nullopt;
    const SkillText text(skill.path, bytes);
    const auto value = [&](const QString &key) {
        const YamlNode *const node = text.header().root.find({u"metadata"_s, key});
        return node ? node->text : QString();
    };
    // An unpinned skill follows the repository, not the release that it came from.
    const bool isPinned = !value(u"github-pinned"_s).isEmpty();
    const QString ref =
        value(u"github-ref"_s).startsWith(u"refs/heads/") || isPinned ? value(u"github-ref"_s) : QString();
    const QString source =
        value(u"github-repo"_s).isEmpty() ? value(u"local-path"_s) : repositoryPage(value(u"github-repo"_s), ref);
    if (source.isEmpty())
        return std::nullopt;
    return ForeignOrigin{.installer = u"gh skill"_s,
                         .skillFolder = folderOf(skill.realPath()),
                         .origin = {source, pathFrom(value(u"github-path"_s), MainFileName)},
                         .hash = value(u"github-tree-sha"_s),
                         .isPinned = isPinned};
}

} // namespace

bool ForeignOrigin::isInstalledVersion(const QString &folder) const
{
    if (hash.isEmpty())
        return false;
    QStringList files = filesBelow(folder);
    if (hashKind == Hash::GitTree)
        return gitTreeId(folder, files).toHex() == hash.toLatin1();
    files.removeIf([this](const QString &file) {
        return (u'/' + file).contains(hashKind == Hash::PathsAndDigests ? u"/." : u"/node_modules/")
               || isInstallersOwn(file);
    });
    // As JavaScript's localeCompare does.
    std::ranges::sort(files, QCollator(QLocale(QLocale::English)));
    QCryptographicHash sum(QCryptographicHash::Sha256);
    for (const QString &file : std::as_const(files)) {
        const QByteArray bytes = contentOf(folder + u'/' + file);
        if (hashKind == Hash::PathsAndBytes)
            sum.addData(file.toUtf8() + bytes);
        else
            sum.addData((file == files.first() ? "" : "\n") + file.toUtf8() + ':'
                        + Snapshot::File::of(bytes).digest.toLatin1());
    }
    return sum.result().toHex() == hash.toLatin1();
}

bool ForeignOrigin::isUnedited() const
{
    // Installers leave files out and rewrite headers, and then only the times tell.
    const auto isFromInstall = [this](const QString &file) {
        const qint64 later = installed.secsTo(QFileInfo(skillFolder + u'/' + file).lastModified());
        return installed.isValid() && later > -600 && later < 5;
    };
    return isInstalledVersion(skillFolder) || std::ranges::all_of(origin.base.files.keys(), isFromInstall);
}

ForeignRecords::ForeignRecords(const Environment &environment)
    : m_environment(environment)
    , m_projectLock(recordAt(environment.project + u"/skills-lock.json")[u"skills"].toObject())
{
    const QString state = environment.variable(u"XDG_STATE_HOME"_s);
    m_userLock = recordAt(state.isEmpty() ? environment.home + u"/.agents/.skill-lock.json"
                                          : state + u"/skills/.skill-lock.json")[u"skills"]
                     .toObject();
}

std::optional<ForeignOrigin> ForeignRecords::originOf(const SkillFile &skill) const
{
    if (!ownsItsFolder(skill.path))
        return std::nullopt;
    const std::optional<ForeignOrigin> locked = inLockFiles(skill);
    std::optional<ForeignOrigin> found = fromClawHubsRecord(folderOf(skill.realPath()));
    if (!found)
        found = fromGitHubsKeys(skill);
    if (!found)
        found = locked;
    if (!found)
        return std::nullopt;
    // `gh skill` shares the lock file, which has the time that its header lacks.
    if (locked && !found->installed.isValid())
        found->installed = locked->installed;
    found->origin.base = Snapshot::of(skill.path);
    found->origin.base.files.removeIf(
        [](QMap<QString, Snapshot::File>::iterator file) { return isInstallersOwn(file.key()); });
    return found;
}

std::optional<ForeignOrigin> ForeignRecords::inLockFiles(const SkillFile &skill) const
{
    const QString &project = m_environment.project;
    const bool isInProject = isWithin(skill.path, project) && !isWithin(m_environment.home, project);
    const QJsonObject &lock = isInProject ? m_projectLock : m_userLock;
    const QJsonValue entry = lock.contains(skill.headerName) ? lock[skill.headerName] : lock[nameFromPath(skill.path)];
    if (!entry.isObject())
        return std::nullopt;
    const QString type = entry[u"sourceType"].toString();
    const QString address = entry[u"sourceUrl"].toString(entry[u"source"].toString());
    QString source = repositoryPage(address, entry[u"pinnedRef"].toString(entry[u"ref"].toString()));
    if (type == u"local")
        source = m_environment.resolved(address);
    else if (type == u"well-known")
        source = entry[u"sourceBaseUrl"].toString(address.contains(u"://") ? address.section(u"/.well-known"_s, 0, 0)
                                                                           : u"https://" + address);
    if (source.isEmpty())
        return std::nullopt;
    const QString hash = entry[u"skillFolderHash"].toString(entry[u"computedHash"].toString());
    return ForeignOrigin{.installer = u"npx skills"_s,
                         .skillFolder = folderOf(skill.realPath()),
                         .origin = {source, entry[u"skillPath"].toString()},
                         .hashKind =
                             hash.size() == 40 ? ForeignOrigin::Hash::GitTree : ForeignOrigin::Hash::PathsAndBytes,
                         .hash = hash,
                         .installed = QDateTime::fromString(entry[u"updatedAt"].toString(), Qt::ISODateWithMs),
                         .isPinned = entry[u"pinnedRef"].isString()};
}

Snapshot withInstallersKeys(const Snapshot &incoming, const Snapshot &installed)
{
    const SkillText before({}, installed.mainBytes());
    const YamlNode *const metadata = before.header().root.member(u"metadata");
    if (!metadata)
        return incoming;
    QByteArray bytes = incoming.mainBytes();
    for (const YamlNode &member : metadata->children) {
        if (const TextFile file(bytes); member.key.startsWith(u"github-") || member.key == u"local-path")
            bytes = file.encodeWith(editHeader(file.text(), {u"metadata"_s, member.key}, member.text)).valueOr(bytes);
    }
    // It also writes the header anew, which is no change.
    const SkillText after({}, bytes);
    const bool saysTheSame = after.header().root.toJson() == before.header().root.toJson()
                             && after.body().trimmed() == before.body().trimmed();
    return incoming.withMain(saysTheSame ? installed.mainBytes() : bytes);
}

} // namespace skillwright
