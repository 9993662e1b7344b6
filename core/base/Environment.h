#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace skillwright {

enum class OperatingSystem { Linux, MacOS, Windows };

/// The system that a skill means by `linux`, `darwin`, `macos`, `win32` or `windows`, in any case.
std::optional<OperatingSystem> operatingSystemNamed(QStringView name);

/// The spelling that every agent understands.
QString idOf(OperatingSystem system);
QString titleOf(OperatingSystem system);

/// Everything that the engine knows about the machine. It is passed in, so a test can be any home on any system.
struct Environment
{
    QString home;
    QString project;
    QString profile;
    QString openedFolder{}; ///< Skills that are looked at as if the agent had them.
    OperatingSystem system = OperatingSystem::Linux;
    QHash<QString, QString> variables;
    QString dataFolder;   ///< Settings, drafts and history.
    QString cacheFolder;  ///< Can be deleted at any time.
    QString systemRoot{}; ///< Goes before the folders that all accounts share, such as `/etc`.

    static Environment ofThisProcess();

    QString variable(const QString &name) const;
    QStringList programFolders() const;

    /// The first executable file of that name on PATH; empty if there is none. It is never run.
    QString programPath(const QString &name) const;
    bool hasProgram(const QString &name) const { return !programPath(name).isEmpty(); }

    /// Expands a leading `~`, and starts a relative path at the project.
    QString resolved(const QString &path) const;

    /// The path as people write it, with `~` for the home folder.
    QString displayed(const QString &path) const;

    /// The project and its parents, innermost first.
    QStringList projectAndParents() const;

    /// The nearest of those that has `.git`.
    std::optional<QString> repositoryRoot() const;

    bool operator==(const Environment &) const = default;
};

} // namespace skillwright
