#include "core/base/Environment.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QStandardPaths>

namespace skillwright {

std::optional<OperatingSystem> operatingSystemNamed(QStringView name)
{
    const QString id = name.trimmed().toString().toLower();
    if (id == u"linux")
        return OperatingSystem::Linux;
    if (id == u"darwin" || id == u"macos")
        return OperatingSystem::MacOS;
    if (id == u"win32" || id == u"windows")
        return OperatingSystem::Windows;
    return std::nullopt;
}

QString idOf(OperatingSystem system)
{
    switch (system) {
    case OperatingSystem::Linux: return u"linux"_s;
    case OperatingSystem::MacOS: return u"darwin"_s;
    case OperatingSystem::Windows: return u"win32"_s;
    }
    Q_UNREACHABLE();
}

QString titleOf(OperatingSystem system)
{
    switch (system) {
    case OperatingSystem::Linux: return u"Linux"_s;
    case OperatingSystem::MacOS: return u"macOS"_s;
    case OperatingSystem::Windows: return u"Windows"_s;
    }
    Q_UNREACHABLE();
}

Environment Environment::ofThisProcess()
{
    Environment environment;
    environment.project = QDir::currentPath();
    environment.profile = u"default"_s;
#if defined(Q_OS_WIN)
    environment.system = OperatingSystem::Windows;
#elif defined(Q_OS_MACOS)
    environment.system = OperatingSystem::MacOS;
#endif
    const auto process = QProcessEnvironment::systemEnvironment();
    for (const QString &name : process.keys())
        environment.variables.insert(name, process.value(name));

    const auto folderIn = [&](const QString &variable, const QString &otherwise) {
        const QString named = environment.variable(variable);
        return QDir::isAbsolutePath(named) ? QDir::cleanPath(named) : otherwise;
    };
    // Agents go by this variable, where Qt asks for the account's folder.
    environment.home = environment.system == OperatingSystem::Windows ? folderIn(u"USERPROFILE"_s, QDir::homePath())
                                                                      : QDir::homePath();
    // The generic locations, because the window and the command line share one folder.
    environment.dataFolder =
        folderIn(u"XDG_DATA_HOME"_s, QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation))
        + u"/skillwright";
    environment.cacheFolder =
        folderIn(u"XDG_CACHE_HOME"_s, QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation))
        + u"/skillwright";
    return environment;
}

QString Environment::variable(const QString &name) const
{
    if (system == OperatingSystem::Windows) {
        for (auto entry = variables.begin(); entry != variables.end(); ++entry) {
            if (entry.key().compare(name, Qt::CaseInsensitive) == 0)
                return entry.value();
        }
    }
    return variables.value(name);
}

QStringList Environment::programFolders() const
{
    const bool isWindows = system == OperatingSystem::Windows;
    QStringList folders = variable(u"PATH"_s).split(isWindows ? u';' : u':', Qt::SkipEmptyParts);
    for (QString &folder : folders)
        folder = resolved(isWindows ? unquoted(folder) : folder);
    return folders;
}

QString Environment::programPath(const QString &name) const
{
    if (name.isEmpty() || name.contains(u'/') || name.contains(u'\\'))
        return {};

    // Windows knows a program by its ending, other systems by a permission.
    const bool byEnding = system == OperatingSystem::Windows;
    QStringList fileNames{name};
    if (byEnding) {
        const QString listed = variable(u"PATHEXT"_s).toLower();
        fileNames.clear();
        for (const QString &ending :
             (listed.isEmpty() ? u".com;.exe;.bat;.cmd"_s : listed).split(u';', Qt::SkipEmptyParts))
            fileNames += name.endsWith(ending, Qt::CaseInsensitive) ? name : name + ending;
    }
    for (const QString &folder : programFolders()) {
        for (const QString &fileName : std::as_const(fileNames)) {
            if (const QFileInfo file(QDir(folder), fileName); file.isFile() && (byEnding || file.isExecutable()))
                return file.filePath();
        }
    }
    return {};
}

QString Environment::resolved(const QString &path) const
{
    const bool isWindows = system == OperatingSystem::Windows;
    const QString slashed = isWindows ? QString(path).replace(u'\\', u'/') : path;
    if (path == u'~' || path.startsWith(u"~/") || path.startsWith(u"~\\"))
        return QDir::cleanPath(home + slashed.sliced(1));
    return QDir::cleanPath(isWindows && hasDriveLetter(slashed) ? slashed : QDir(project).filePath(slashed));
}

QString Environment::displayed(const QString &path) const
{
    if (system == OperatingSystem::Windows)
        return QString(path).replace(u'/', u'\\');
    return path == home || path.startsWith(home + u'/') ? u'~' + path.sliced(home.size()) : path;
}

QStringList Environment::projectAndParents() const
{
    QStringList folders;
    for (QString folder = QDir::cleanPath(project); !folders.endsWith(folder); folder = folderOf(folder))
        folders += folder;
    return folders;
}

std::optional<QString> Environment::repositoryRoot() const
{
    for (const QString &folder : projectAndParents()) {
        if (QFileInfo::exists(folder + u"/.git"))
            return folder;
    }
    return std::nullopt;
}

} // namespace skillwright
