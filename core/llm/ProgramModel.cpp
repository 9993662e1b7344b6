#include "core/llm/ProgramModel.h"

#include "core/base/Platform.h"
#include "core/files/Disk.h"
#include "core/llm/Replies.h"
#include "core/llm/Sheet.h"
#include "core/log/Categories.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QProcess>
#include <QScopeGuard>

namespace skillwright {

QString ProgramModel::pathOf(const Agent &agent, const Environment &environment)
{
    // A project is a stranger's folder, even where PATH has ".".
    QStringList folders = environment.programFolders();
    folders.removeAll(environment.project);
    Environment search = environment;
    search.variables = {
        {u"PATH"_s,
         (folders + agent.program->folders).join(environment.system == OperatingSystem::Windows ? u';' : u':')}};
    return search.programPath(agent.program->name);
}

ProgramModel::ProgramModel(const Agent &agent, Environment environment, std::chrono::milliseconds patience)
    : m_agent(agent)
    , m_program(*agent.program)
    , m_environment(std::move(environment))
    , m_path(pathOf(agent, m_environment))
    , m_patience(patience)
{
}

Result<QString> ProgramModel::send(const Prompt &prompt, Progress &progress, const Growth &onGrowth)
{
    ProgramOutput output;
    const Result<> ran = run(Purpose::Answer, prompt, progress, output);
    if (onGrowth && !output.hasFailed)
        onGrowth(output.text);
    return ran ? Result<QString>(output.text) : ran.error();
}

Result<> ProgramModel::choose(const QList<ChoiceQuestion> &questions, Progress &progress, const ChoiceSink &sink)
{
    const auto isAsSaved = [this](const ChoiceQuestion &question) { return question.menu->savedFor == m_agent.id; };
    if (!std::ranges::all_of(questions, isAsSaved) || !m_program.mayRunInProject(m_environment))
        return questions.size() == 1 ? Model::choose(questions, progress, sink)
                                     : chooseBySheets(questions, progress, sink);
    for (qsizetype index = 0; index < questions.size(); ++index) {
        const Result<QString> name = realChoiceFor(questions[index], progress);
        if (!name)
            return name.error();
        sink(index, name);
    }
    return Done{};
}

Result<QString> ProgramModel::realChoiceFor(const ChoiceQuestion &question, Progress &progress)
{
    constexpr qsizetype maxNameLength = 100;
    ProgramOutput output;
    const Result<Prompt> prompt = cleared({{}, question.message});
    if (const Result<> ran = prompt ? run(Purpose::Choice, *prompt, progress, output) : prompt.error(); !ran)
        return ran.error();
    // It may be one of the agent's own skills.
    const QString name = output.skill.value_or(QString());
    const QString listed = entryCalled(name, *question.menu);
    return listed.isEmpty() ? name.simplified().left(maxNameLength) : listed;
}

/// Each start of the program takes seconds, so all questions about one list share one.
Result<> ProgramModel::chooseBySheets(const QList<ChoiceQuestion> &questions, Progress &progress,
                                      const ChoiceSink &sink)
{
    for (qsizetype next = 0; next < questions.size();) {
        QList<qsizetype> asked{next++};
        while (next < questions.size() && asked.size() < Sheet::MaxQuestions
               && questions[next].menu == questions[asked.first()].menu)
            asked += next++;
        const Sheet sheet(questions, asked);
        const Result<QString> reply = answer({{}, sheet.text()}, progress);
        const Result<QMap<qsizetype, QString>> choices = reply ? sheet.choicesIn(*reply) : reply.error();
        if (!choices)
            return choices.error();
        for (const qsizetype index : std::as_const(asked))
            sink(index, choices->contains(index) ? Result<QString>(choices->value(index))
                                                 : Error{ErrorCode::Invalid, Tr::tr("The model gave no answer.")});
    }
    return Done{};
}

Result<> ProgramModel::checkSignIn(Progress &progress)
{
    if (m_isSignedIn)
        return Done{};
    QProcess process;
    process.setWorkingDirectory(m_scratch.path());
    if (m_path.isEmpty())
        return failure(Tr::tr("%1 is not installed on this computer."));
    if (Result<> ran =
            follow(process, m_program.signInArguments, {}, progress, [](const QByteArray &) { return Done{}; });
        !ran)
        return ran;
    m_isSignedIn = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    if (!m_isSignedIn)
        return failure(Tr::tr("%1 is not signed in. Open it and sign in, then try again. Or ask by copy and paste."));
    return Done{};
}

Result<> ProgramModel::checkTools(const ProgramOutput &output, Purpose purpose) const
{
    QStringList unasked = output.offered.value_or(QStringList());
    if (purpose == Purpose::Choice)
        unasked.removeAll(m_program.skillTool);
    if (!unasked.isEmpty())
        return Error{ErrorCode::Refused, Tr::tr("%1 was stopped, because it offered its model tools that were not "
                                                "asked for: %2. Ask by copy and paste instead.")
                                             .arg(m_agent.title, unasked.mid(0, 5).join(u", ").left(200))};
    if (!output.offered && !output.hasFailed && (output.skill || output.hasEnded || !output.text.isEmpty()))
        return failure(Tr::tr("%1 was stopped, because it did not say which tools it offers its model."));
    return Done{};
}

Result<> ProgramModel::run(Purpose purpose, const Prompt &prompt, Progress &progress, ProgramOutput &output)
{
    QProcess process;
    if (Result<> signedIn = checkSignIn(progress); !signedIn)
        return signedIn;
    QStringList arguments = m_program.choiceArguments;
    process.setWorkingDirectory(purpose == Purpose::Choice ? m_environment.project : m_scratch.path());
    if (purpose == Purpose::Answer) {
        // By its name alone, since a batch file cannot take every path.
        arguments = m_program.answerArguments + QStringList{u"instructions.txt"_s};
        const QString text = prompt.instructions.isEmpty() ? u"You are a helpful assistant."_s : prompt.instructions;
        if (Result<> written = writeFile(m_scratch.filePath(arguments.last()), text.toUtf8()); !written)
            return written;
    }
    const auto takeLine = [&](const QByteArray &line) {
        m_program.takeLine(QJsonDocument::fromJson(line).object(), output);
        return checkTools(output, purpose);
    };
    if (Result<> ran = follow(process, arguments, m_program.inputFor(prompt.message), progress, takeLine); !ran)
        return ran;
    // The call for a skill is refused, which the program reports as a failure.
    if ((output.hasEnded && !output.hasFailed) || (purpose == Purpose::Choice && output.skill))
        return Done{};
    if (!output.hasEnded && !output.text.isEmpty())
        return failure(Tr::tr("The answer from %1 broke off before its end."));
    const QString words = output.hasEnded ? output.text : QString::fromUtf8(process.readAllStandardError());
    if (words.trimmed().isEmpty())
        return failure(Tr::tr("%1 ended without an answer."));
    return Error{ErrorCode::Refused, Tr::tr("%1 answered: %2").arg(m_agent.title, shortComplaint(words))};
}

Result<> ProgramModel::follow(QProcess &process, const QStringList &arguments, const QByteArray &input,
                              Progress &progress, const std::function<Result<>(const QByteArray &)> &takeLine) const
{
    constexpr int pollMs = 30;
    QProcessEnvironment variables;
    for (const auto &[name, value] : m_environment.variables.asKeyValueRange())
        variables.insert(name, value);
    process.setProcessEnvironment(variables);
    if (m_scratch.isValid() && setCommand(process, m_path, arguments))
        process.start();
    if (!process.waitForStarted()) {
        qCWarning(logModels).noquote() << "cannot start" << m_path << process.errorString();
        return failure(Tr::tr("%1 could not be started."));
    }
    const auto end = qScopeGuard([&] {
        if (process.state() == QProcess::NotRunning)
            qCInfo(logModels).noquote() << m_path << "ended with" << process.exitStatus() << process.exitCode();
        else
            qCInfo(logModels).noquote() << m_path << "is stopped";
        process.kill();
        process.waitForFinished();
    });
    process.write(input);
    process.closeWriteChannel();

    const QDeadlineTimer deadline(m_patience);
    qint64 received = 0;
    for (bool isRunning = true; isRunning;) {
        process.waitForReadyRead(pollMs);
        isRunning = process.state() != QProcess::NotRunning;
        while (process.canReadLine() || (!isRunning && !process.atEnd())) {
            const QByteArray line = process.readLine();
            received += line.size();
            if (Result<> taken = takeLine(line); !taken)
                return taken;
        }
        if (progress.isCancelled())
            return stopped();
        if (received + process.bytesAvailable() > MaxAnswerBytes)
            return endless();
        if (isRunning && deadline.hasExpired())
            return failure(Tr::tr("%1 took too long to answer."));
    }
    return Done{};
}

} // namespace skillwright
