#pragma once

#include "core/changes/Apply.h"
#include "core/skill/Problem.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace skillwright::testing {

struct CliRun
{
    int status;
    QByteArray output;
    QString errors;

    QJsonObject json() const;
};

/// A machine of the test's own: `home/`, `project/` and `bin/` side by side in a temporary folder.
/// Paths are relative to that folder. It is a Windows on Windows, and elsewhere a Linux.
class Home
{
public:
    Home();

    Environment environment;

    QString path(const QString &relative) const { return m_root + u'/' + relative; }
    QString displayed(const QString &relative) const { return environment.displayed(path(relative)); }
    bool isWindows() const { return environment.system == OperatingSystem::Windows; }

    /// Returns the absolute path.
    QString write(const QString &relative, const QByteArray &bytes) const;
    QByteArray read(const QString &relative) const;
    void replaceIn(const QString &relative, const QByteArray &before, const QByteArray &after) const;
    void link(const QString &relative, const QString &target) const;
    void addProgram(const QString &name) const;

    /// The embedding model is missing until this is called, which keeps other tests quick.
    void useModel();

    /// Writes `NAME/SKILL.md` in AgenC's user tier, with more lines for its header.
    QString addSkill(const QString &name, const QByteArray &fields = {}, const QByteArray &body = "Body.\n") const;

    /// Every file below a folder with its bytes, to compare before and after.
    QMap<QString, QByteArray> snapshot(const QString &relative) const;

    /// The same for all that agents see, with folders, links and permissions. Skillwright's own data is left out.
    QMap<QString, QByteArray> usersFiles() const;

    Setup setup(const QString &agent = QStringLiteral("agenc")) const;

    Inventory inventory(const QString &agent = QStringLiteral("agenc")) const;
    Result<Receipt> apply(const Result<Plan> &plan) const { return applyPlan(inventory(), plan); }

    /// Runs the command line in this process.
    CliRun cli(const QStringList &arguments, const QByteArray &input = {}) const;

    /// The same for one agent, with arguments that hold no spaces. `./` starts a path on this machine.
    CliRun run(const char *agent, const QString &command) const;

    /// Prepares the real program, on this machine.
    void prepare(QProcess &process, const QStringList &arguments) const;

private:
    QTemporaryDir m_folder;
    QString m_root;
};

QByteArray skillText(const QString &name, const QByteArray &fields = {}, const QByteArray &body = "Body.\n");
QStringList rulesOf(const QList<Problem> &problems);

/// One member of each object, or the strings themselves without `key`.
QStringList stringsOf(const QJsonValue &array, const QString &key = {});

/// A file below `tests/`.
QString testFile(const QString &relative);

/// The folder of real skills that `SKILLWRIGHT_CORPUS` names; empty without it.
QString corpusFolder();

/// Each YAML text as PyYAML reads it, with numbers and truth values typed. Nothing where PyYAML is missing.
std::optional<QJsonArray> readStrictly(const QStringList &yamlTexts);

/// The entries of `ordinary-files.json` whose action holds this word.
QList<QJsonObject> ordinaryFiles(const QString &action);

/// Writes an entry's files and links below a folder.
void layOut(const Home &home, const QString &folder, const QJsonObject &entry);

} // namespace skillwright::testing
