#pragma once

#include "core/agents/Agent.h"
#include "core/llm/AgentProgram.h"
#include "core/llm/Model.h"

#include <QTemporaryDir>

#include <chrono>

class QProcess;

namespace skillwright {

/// The model that the person's own agent is signed in to, asked through the agent's program.
class ProgramModel : public Model
{
public:
    /// The program prints an answer only once it is whole.
    static constexpr std::chrono::minutes DefaultPatience{5};

    /// Empty if it is not installed. It is not started.
    static QString pathOf(const Agent &agent, const Environment &environment);

    ProgramModel(const Agent &agent, Environment environment, std::chrono::milliseconds patience = DefaultPatience);

    QString title() const override { return m_agent.title; }

    /// Where the agent would list just these skills, it gets each message as it is, and its model's real call is
    /// read. Otherwise it is shown the list, and asked.
    Result<> choose(const QList<ChoiceQuestion> &questions, Progress &progress, const ChoiceSink &sink) override;

protected:
    Result<QString> send(const Prompt &prompt, Progress &progress, const Growth &onGrowth) override;

private:
    enum class Purpose { Answer, Choice };

    Result<QString> realChoiceFor(const ChoiceQuestion &question, Progress &progress);
    Result<> chooseBySheets(const QList<ChoiceQuestion> &questions, Progress &progress, const ChoiceSink &sink);
    Result<> checkSignIn(Progress &progress);
    Result<> run(Purpose purpose, const Prompt &prompt, Progress &progress, ProgramOutput &output);
    Result<> checkTools(const ProgramOutput &output, Purpose purpose) const;

    /// Starts the process and waits for its end, giving `takeLine` each line of its output until that objects.
    Result<> follow(QProcess &process, const QStringList &arguments, const QByteArray &input, Progress &progress,
                    const std::function<Result<>(const QByteArray &)> &takeLine) const;
    Error failure(const QString &sentence) const { return {ErrorCode::Refused, sentence.arg(m_agent.title)}; }

    const Agent &m_agent;
    const AgentProgram &m_program;
    Environment m_environment;
    QString m_path;
    std::chrono::milliseconds m_patience;
    QTemporaryDir m_scratch;
    bool m_isSignedIn = false;
};

} // namespace skillwright
