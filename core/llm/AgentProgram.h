#pragma once

#include "core/base/Environment.h"

#include <QJsonObject>

namespace skillwright {

/// What an agent's program has printed so far.
struct ProgramOutput
{
    std::optional<QStringList> offered; ///< The tools and servers that it gives its model, once it has said.
    QString text;                       ///< The answer, or the words of a failure.
    std::optional<QString> skill;       ///< The first that the model asked for.
    bool hasEnded = false;
    bool hasFailed = false;
};

/// How an agent's own program is asked as a model, so that none of its tools, hooks or servers runs. No text of a
/// skill or a message goes on its command line.
struct AgentProgram
{
    QString name;
    QStringList folders;         ///< Where it is installed, should PATH not say.
    QStringList signInArguments; ///< With these, it ends with status 0 only if it is signed in.
    QStringList answerArguments; ///< The name of a file with the instructions follows them.
    QStringList choiceArguments;
    QString skillTool; ///< The one tool that a choice needs.

    /// False if the project's own settings would make it run a command, or send elsewhere.
    bool (*mayRunInProject)(const Environment &environment);

    QByteArray (*inputFor)(const QString &message);
    void (*takeLine)(const QJsonObject &line, ProgramOutput &output);
};

} // namespace skillwright
