#include "core/secrets/PrivateFiles.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"

#include <QDir>
#include <QRegularExpression>

namespace skillwright {
namespace {

/// `.netrc` for `.netrc~`, `#.netrc#`, `.netrc.bak` and `.netrc copy 2`, and `token.json` for `token (1).json`.
QString withoutBackupMarks(QString name)
{
    static const QRegularExpression marks(
        uR"(^#|^copy of |(?:[~#]|\.(?:bak|backup|old|orig|save|sw[op]|tmp|\d{1,8}))+\z)"
        uR"(|(?: -)? (?:copy|kopie|copia|副本|\(\d+\))(?: \d+)?(?=\.|\z))"_s);
    return name.remove(marks);
}

} // namespace

bool isSettingsFile(const QString &relativePath)
{
    static const QRegularExpression folder(
        uR"((?:^|/)(?:\.(?:env|ssh|aws|azure|gnupg|kube|secrets?|credentials|password-store)/|\.config/(?:gcloud|gh|rclone)/)"
        uR"(|\.docker/config\.json\z|\.codex/auth\.json\z))"_s);
    static const QRegularExpression blank(
        uR"((?:^|[._-])(?:example|sample|template|tmpl|tpl|dist|schema)s?(?:[._-]|\z))"_s);
    static const QRegularExpression name(
        // Variables. `vite.env.ts` and `setup.env.md` are code and prose.
        uR"(^\.env(?:rc)?(?![a-z])|\.env(?:\.(?:local|dev\w*|prod\w*|stag\w*|test|txt))?\z|^\.(?:flaskenv|dev\.vars|renviron)\z)"
        // Logins that tools keep.
        uR"(|^[._]netrc\z|^\.(?:npmrc|yarnrc(?:\.yml)?|pypirc|pgpass|my\.cnf|git-credentials|htpasswd|s3cfg|boto|dockercfg)\z)"
        uR"(|^(?:kubeconfig|rclone\.conf|pgpass\.conf|settings\.local\.json|local\.settings\.json|cookies\.(?:txt|json|sqlite))\z)"
        uR"(|^\.?(?:credentials?|secrets?|token|api[_-]?keys?|passwords?)(?:\.(?:json|ya?ml|toml|ini|cfg|conf|txt|csv|pickle))?\z)"
        uR"(|^(?:client[_-]secret|service[_-]?account).*\.json\z|[._-]credentials\.json\z|\.tf(?:state|vars)\z|^\.\w+_history\z)"
        // Keys and their stores. A `.pem` or `.key` may be a certificate or a presentation, so its content decides.
        uR"(|^id_(?:rsa|dsa|ecdsa|ed25519)[\w-]*\z|^(?:master\.key|wallet\.dat)\z|\.(?:p12|pfx|p8|ppk|jks|keystore|kdbx|keychain(?:-db)?)\z)"_s);
    const QString path = relativePath.toLower();
    const QString file = withoutBackupMarks(fileNameOf(path));
    return path.contains(folder) || (file.contains(name) && !file.contains(blank));
}

bool isPrivateFile(const QString &file, const QString &mainFile)
{
    const QDir folder(folderOf(mainFile));
    const QString realFolder = canonicalPathOf(folder.path());
    const QString real = canonicalPathOf(file);
    if (isSettingsFile(folder.relativeFilePath(file)) || isSettingsFile(QDir(realFolder).relativeFilePath(real)))
        return true;
    bool isClosed = isOwnerOnly(real);
    for (QString above = folderOf(real); !isClosed && above.size() > realFolder.size() && isWithin(above, realFolder);
         above = folderOf(above))
        isClosed = isOwnerOnly(above);
    return isClosed && !(isOwnerOnly(mainFile) && isOwnerOnly(realFolder));
}

bool isOwnerOnly(const QString &path)
{
    const QFile::Permissions permissions = QFile::permissions(path);
    return permissions.testFlag(QFile::ReadOwner) && !permissions.testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
}

} // namespace skillwright
