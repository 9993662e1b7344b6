#include "tests/support/Home.h"

#include "app/cli/CommandLine.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "tests/support/Registry.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>

namespace skillwright::testing {
namespace {

// A Mac's disk and programs can pass for those of a Linux.
#ifdef Q_OS_WIN
constexpr OperatingSystem SystemOfTests = OperatingSystem::Windows;
#else
constexpr OperatingSystem SystemOfTests = OperatingSystem::Linux;
#endif

QString besideProgram(const QString &relative)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + u'/' + relative);
}

} // namespace

QJsonObject CliRun::json() const
{
    return QJsonDocument::fromJson(output).object();
}

Home::Home()
    : m_root(canonicalPathOf(m_folder.path()))
{
    for (const QString &folder : {u"home"_s, u"project"_s, u"bin"_s})
        QDir().mkpath(path(folder));
    environment = {.home = path(u"home"_s),
                   .project = path(u"project"_s),
                   .profile = u"default"_s,
                   .system = SystemOfTests,
                   .variables = {{u"PATH"_s, path(u"bin"_s)},
                                 {u"HOME"_s, path(u"home"_s)},
                                 {u"no_proxy"_s, u"*"_s}, // Or the system would be asked for its own.
                                 {u"SKILLWRIGHT_MODEL"_s, path(u"model.gguf"_s)}},
                   .dataFolder = path(u"home/.local/share/skillwright"_s),
                   .cacheFolder = path(u"home/.cache/skillwright"_s),
                   .systemRoot = path(u"system"_s)};
}

QString Home::write(const QString &relative, const QByteArray &bytes) const
{
    QFile file(path(relative));
    QDir().mkpath(folderOf(file.fileName()));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray Home::read(const QString &relative) const
{
    return readFile(path(relative), std::numeric_limits<int>::max()).valueOr("<missing>");
}

void Home::replaceIn(const QString &relative, const QByteArray &before, const QByteArray &after) const
{
    if (!read(relative).contains(before))
        qFatal("%s does not hold %s", qPrintable(relative), before.constData());
    write(relative, read(relative).replace(before, after));
}

void Home::link(const QString &relative, const QString &target) const
{
    QDir().mkpath(folderOf(path(relative)));
    if (makeLink(path(relative), target, QDir(folderOf(path(relative))).absoluteFilePath(target))
        && !isTaken(path(relative)))
        skipTest("This system cannot make such a link");
}

void Home::addProgram(const QString &name) const
{
    if (isWindows())
        write(u"bin/" + name + u".cmd", "");
    else
        QFile::setPermissions(write(u"bin/" + name, "#!/bin/sh\n"), QFile::ReadOwner | QFile::ExeOwner);
}

void Home::useModel()
{
    environment.variables.remove(u"SKILLWRIGHT_MODEL"_s);
}

QString Home::addSkill(const QString &name, const QByteArray &fields, const QByteArray &body) const
{
    return write(u"home/.agenc/skills/" + name + u"/SKILL.md", skillText(name, fields, body));
}

QMap<QString, QByteArray> Home::snapshot(const QString &relative) const
{
    QMap<QString, QByteArray> files;
    for (QDirIterator entry(path(relative), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entry.hasNext();) {
        const QString file = entry.next().sliced(path(relative).size() + 1);
        files.insert(file, read(relative + u'/' + file));
    }
    return files;
}

QMap<QString, QByteArray> Home::usersFiles() const
{
    QMap<QString, QByteArray> entries;
    for (const QString &folder : {environment.home, environment.project}) {
        for (QDirIterator next(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                               QDirIterator::Subdirectories);
             next.hasNext();) {
            const QFileInfo entry = next.nextFileInfo();
            const QString relative = entry.filePath().sliced(m_root.size() + 1);
            if (isWithin(relative, u"home/.local") || isWithin(relative, u"home/.cache"))
                continue;
            const std::optional<QString> link = linkTextOf(entry.filePath());
            if (link)
                entries.insert(relative, "link to " + link->toUtf8());
            else if (entry.isDir())
                entries.insert(relative, "folder");
            else
                entries.insert(relative, QByteArray::number(entry.permissions().toInt(), 16) + ' ' + read(relative));
        }
    }
    return entries;
}

Setup Home::setup(const QString &agent) const
{
    return agentWithId(agent)->setUp(environment);
}

Inventory Home::inventory(const QString &agent) const
{
    return Inventory({agentWithId(agent), environment});
}

CliRun Home::cli(const QStringList &arguments, const QByteArray &input) const
{
    QBuffer in;
    QBuffer out;
    QBuffer errors;
    in.setData(input);
    in.open(QIODevice::ReadOnly);
    out.open(QIODevice::WriteOnly);
    errors.open(QIODevice::WriteOnly);
    const int status = cli::run(QStringList{u"skillwright-cli"_s} + arguments, environment, {in, out, errors});
    return {status, out.data(), QString::fromUtf8(errors.data())};
}

CliRun Home::run(const char *agent, const QString &command) const
{
    QStringList arguments = command.split(u' ');
    for (QString &argument : arguments) {
        if (argument.startsWith(u"./"))
            argument = path(argument.sliced(2));
    }
    return cli(QStringList{u"--agent"_s, QString::fromLatin1(agent)} + arguments);
}

void Home::prepare(QProcess &process, const QStringList &arguments) const
{
    QProcessEnvironment variables;
    variables.insert(u"LANG"_s, u"C.UTF-8"_s);
    // On Windows and macOS, HOME alone would leave the program with the folders of whoever runs the tests.
    variables.insert(u"USERPROFILE"_s, environment.home);
    variables.insert(u"XDG_DATA_HOME"_s, folderOf(environment.dataFolder));
    variables.insert(u"XDG_CACHE_HOME"_s, folderOf(environment.cacheFolder));
    for (const auto &[name, value] : environment.variables.asKeyValueRange())
        variables.insert(name, value);
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(environment.project);
    process.setProgram(besideProgram(QStringLiteral(CLI_PROGRAM)));
    process.setArguments(arguments);
}

QByteArray skillText(const QString &name, const QByteArray &fields, const QByteArray &body)
{
    return "---\nname: " + name.toUtf8() + "\ndescription: Use when asked about " + name.toUtf8() + ".\n" + fields
           + "---\n\n" + body;
}

QStringList rulesOf(const QList<Problem> &problems)
{
    QStringList rules;
    for (const Problem &problem : problems)
        rules += idOf(problem.rule);
    return rules;
}

QStringList stringsOf(const QJsonValue &array, const QString &key)
{
    QStringList strings;
    for (const QJsonValue item : array.toArray())
        strings += (key.isEmpty() ? item : item[key]).toString();
    return strings;
}

QString testFile(const QString &relative)
{
    return besideProgram(QStringLiteral(TESTS_FOLDER)) + u'/' + relative;
}

QString corpusFolder()
{
    return qEnvironmentVariable("SKILLWRIGHT_CORPUS");
}

std::optional<QJsonArray> readStrictly(const QStringList &yamlTexts)
{
    QProcess python;
    python.start(QStringLiteral(PYTHON_WITH_YAML), {testFile(u"support/read_strictly.py"_s)});
    if (!python.waitForStarted())
        return std::nullopt;
    python.write(QJsonDocument(QJsonArray::fromStringList(yamlTexts)).toJson());
    python.closeWriteChannel();
    python.waitForFinished(-1);
    return QJsonDocument::fromJson(python.readAllStandardOutput()).array();
}

QList<QJsonObject> ordinaryFiles(const QString &action)
{
    QList<QJsonObject> entries;
    for (const QJsonValue entry : QJsonDocument::fromJson(*readFile(testFile(u"data/ordinary-files.json"_s))).array()) {
        if (entry[u"action"].toString().contains(action))
            entries += entry.toObject();
    }
    return entries;
}

void layOut(const Home &home, const QString &folder, const QJsonObject &entry)
{
    const QJsonObject files = entry[u"files"].toObject();
    for (const QString &name : files.keys()) {
        const QJsonValue content = files[name];
        home.write(folder + u'/' + name, content.isString()
                                             ? content.toString().toUtf8()
                                             : QByteArray::fromBase64(content[u"base64"].toString().toLatin1()));
    }
    const QJsonObject links = entry[u"symlinks"].toObject();
    for (const QString &name : links.keys())
        home.link(folder + u'/' + name, links[name].toString());
}

} // namespace skillwright::testing
