#include "app/cli/Command.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/secrets/Secrets.h"

#include <QDir>
#include <QRegularExpression>

namespace skillwright::cli {
namespace {

// No real argument can hold a NUL.
constexpr QChar Guard = QChar::Null;

QStringList unguarded(QStringList arguments)
{
    for (QString &argument : arguments)
        argument.remove(Guard);
    return arguments;
}

Result<QByteArray> readToEnd(QIODevice &input, const QString &name, qint64 limit)
{
    constexpr qint64 pieceBytes = 0x10000;
    QByteArray bytes;
    for (QByteArray piece; !(piece = input.read(pieceBytes)).isEmpty();) {
        if (bytes.append(piece).size() > limit)
            return Error{ErrorCode::Refused,
                         Tr::tr("%1 is larger than the limit of %2.").arg(name, QLocale().formattedDataSize(limit, 0))};
    }
    return bytes;
}

} // namespace

Call::Call(Setup agentSetup, const QCommandLineParser &parser, const Console &streams)
    : setup(std::move(agentSetup))
    , arguments(unguarded(parser.positionalArguments().sliced(1)))
    , console(streams)
    , m_parser(parser)
{
}

QStringList Call::options(const QString &name) const
{
    return isSet(name) ? unguarded(m_parser.values(name)) : QStringList();
}

Result<Library> Call::library() const
{
    if (setup.configError)
        return *setup.configError;
    return setup.scan(m_library.get());
}

const Inventory &Call::inventory() const
{
    if (!m_inventory)
        m_inventory.emplace(Choice{setup.agent, setup.environment}, m_library);
    return *m_inventory;
}

Result<QString> Call::textIn(const QString &file, qint64 limit) const
{
    const QString name = file == u"-" ? Tr::tr("The input") : file;
    const Result<QByteArray> bytes =
        file == u"-" ? readToEnd(console.input, name, limit) : readFile(absolutePath(file), limit);
    if (!bytes)
        return bytes.error();
    const TextFile text(*bytes);
    if (!text.isIntact())
        return Error{ErrorCode::Invalid,
                     Tr::tr("%1 is not saved as UTF-8, so some of its letters cannot be read.").arg(name)};
    return text.textAsStored();
}

Result<Request> Call::request(const QString &argument) const
{
    const Result<QString> message = argument == u"-" ? textIn(argument) : argument;
    if (!message)
        return message.error();
    Request request{*message};
    for (const QString &assignment : options(u"with"_s))
        request.options.insert(assignment.section(u'=', 0, 0), assignment.section(u'=', 1));
    for (const QString &id : {u"model"_s, u"output-style"_s}) {
        if (isSet(id))
            request.options.insert(id, option(id));
    }
    for (const auto &[id, value] : request.options.asKeyValueRange()) {
        const auto option = std::ranges::find(setup.options, id, &TurnOption::id);
        if (option == setup.options.end())
            return Error{ErrorCode::Invalid, Tr::tr("%1 has no option %2.").arg(setup.agent->title, inQuotes(id))};
        QStringList known;
        std::ranges::transform(option->values, std::back_inserter(known), &TurnOption::Value::id);
        if (!known.isEmpty() && !known.contains(value))
            return Error{ErrorCode::NotFound,
                         Tr::tr("%1 is not a choice for %2. Choose %3.").arg(inQuotes(value), id, anyOf(known))};
    }
    if (isSet(u"skill"_s))
        request.focus = fileMeantBy(option(u"skill"_s)).valueOr({});
    return request;
}

Result<const Skill *> Call::skillMeantBy(const QString &argument, const Library &library) const
{
    if (const Skill *const named = isTaken(absolutePath(argument)) ? nullptr : library.named(argument))
        return named;
    const Result<QString> path = fileMeantBy(argument);
    if (!path)
        return path.error();
    if (const Skill *const skill = library.at(*path))
        return skill;
    return Error{ErrorCode::NotFound, Tr::tr("%1 is not among this agent's skills.").arg(displayed(*path))};
}

void Call::remark(const QString &sentence) const
{
    writeNow(console.errors, withoutSecrets(sentence).toUtf8() + '\n');
}

Result<QString> Call::fileMeantBy(const QString &argument) const
{
    const QString path = absolutePath(argument);
    const bool isFolder = stampOf(path).kind == FileKind::Folder;
    if (const QString file = isFolder ? mainFileIn(path) : path; isTaken(file))
        return file;
    for (const WorkspaceFile &file : setup.workspace) {
        if (fileNameOf(file.path) == argument)
            return file.path;
    }
    if (setup.configError)
        return *setup.configError;
    if (!m_library)
        m_library = std::make_shared<const Library>(setup.scan());
    const Skill *const skill = m_library->named(argument);
    return skill ? Result<QString>(skill->path()) : noSuchSkill(*m_library, argument);
}

QString guardedArgument(const QString &argument)
{
    static const QRegularExpression option(uR"(^(--|-[A-Za-z]+|--[a-z][a-z-]*(=.*)?)\z)"_s,
                                           QRegularExpression::DotMatchesEverythingOption);
    return argument.startsWith(u'-') && !argument.contains(option) ? Guard + argument : argument;
}

void writeNow(QIODevice &stream, const QByteArray &bytes)
{
    stream.write(bytes);
    if (auto *const file = qobject_cast<QFileDevice *>(&stream))
        file->flush();
}

QList<QCommandLineOption> turnOptions()
{
    return {{u"model"_s, Tr::tr("The model, where the result depends on it."), u"ID"_s},
            {u"output-style"_s, Tr::tr("The output style that is on."), u"NAME"_s},
            {u"with"_s, Tr::tr("Any option that the command agents lists."), u"ID=VALUE"_s}};
}

QCommandLineOption tierOption()
{
    return {u"tier"_s, Tr::tr("Which of the agent's folders, such as user or project."), u"TIER"_s};
}

QCommandLineOption dryRunOption()
{
    return {u"dry-run"_s, Tr::tr("Say what would be done, and change nothing.")};
}

QString homeFolderOf(const Setup &setup)
{
    return setup.writableRoot().valueOr({}).path;
}

Error noSuchSkill(const Library &library, const QString &name)
{
    QStringList names;
    for (const Skill &skill : library.skills())
        names += skill.name();
    const QString meant = nearestSpelling(name, names);
    return {ErrorCode::NotFound,
            meant.isEmpty() ? Tr::tr("There is no skill called %1.").arg(inQuotes(name))
                            : Tr::tr("There is no skill called %1. Did you mean %2?").arg(inQuotes(name), meant)};
}

QJsonObject toJson(const Problem &problem)
{
    QJsonArray fixes;
    for (const Fix &fix : problem.fixes)
        fixes += fix.title;
    return {{u"rule"_s, idOf(problem.rule)},
            {u"level"_s, idOf(problem.level)},
            {u"line"_s, problem.line},
            {u"message"_s, problem.message},
            {u"fixable"_s, problem.automaticFix() != nullptr},
            {u"fixes"_s, fixes}};
}

QJsonArray toJson(const QList<Problem> &problems)
{
    QJsonArray entries;
    for (const Problem &problem : problems)
        entries += toJson(problem);
    return entries;
}

QJsonArray toJson(const QList<Observation> &observations)
{
    QJsonArray entries;
    for (const Observation &seen : observations)
        entries +=
            QJsonObject{{u"kind"_s, idOf(seen.kind)}, {u"alarm"_s, seen.isAlarm()}, {u"message"_s, titleOf(seen.kind)},
                        {u"file"_s, seen.file},       {u"line"_s, seen.line},       {u"text"_s, seen.text}};
    return entries;
}

QString findingAsText(const QString &skill, const Observation &seen)
{
    return u"%1/%2:%3: %4: %5"_s.arg(skill, withHiddenCharactersShown(seen.file), QString::number(seen.line),
                                     titleOf(seen.kind), seen.text);
}

QJsonArray toJson(const QStringList &texts)
{
    return QJsonArray::fromStringList(texts);
}

QString asTable(const QList<QStringList> &rows)
{
    constexpr qsizetype widestColumn = 40;
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], std::min(row[i].size(), widestColumn));
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i)
            line += i + 1 < row.size() ? row[i].simplified().leftJustified(widths[i]) + u"  " : row[i].simplified();
        lines += line;
    }
    return lines.join(u'\n');
}

} // namespace skillwright::cli
