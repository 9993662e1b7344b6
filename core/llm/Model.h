#pragma once

#include "core/base/Progress.h"

#include <functional>
#include <memory>

namespace skillwright {

/// About 100,000 tokens. Few models take more, and no chat's box does.
constexpr qsizetype MaxPromptLength = 400'000;
constexpr qint64 MaxAnswerBytes = qint64(16) * 1024 * 1024;

/// One system message and one of the user's: the only order that every chat template accepts.
struct Prompt
{
    QString instructions;
    QString message;

    /// Says what is wrong with a reply, if anything is.
    std::function<QString(const QString &reply)> faultIn{};

    QString asOneText() const;
};

/// The skills that a model chooses from.
struct SkillMenu
{
    struct Entry
    {
        QString name;
        QString description; ///< As far as the agent shows it.
        QString label{};     ///< The name in its header, which a model may write instead.
    };

    QList<Entry> entries;
    QString agentText{}; ///< All that the agent would send beside the message. Without it, the entries are listed.
    QString savedFor{};  ///< The agent whose own program would list just this; empty if anything is unsaved.
};

/// Which skill would the model load for this message?
struct ChoiceQuestion
{
    std::shared_ptr<const SkillMenu> menu;
    QString message;
};

/// A language model, by whatever route. Asking waits for the end, so it belongs on another thread than a window's.
class Model
{
public:
    /// Is shown the first text before it leaves, and may refuse.
    using Approval = std::function<Result<>(const QString &outgoing)>;

    /// Gets the answer as far as it has come, so that half of one is not lost.
    using Growth = std::function<void(const QString &)>;

    /// Gets each choice as it arrives: a skill's name, nothing for no skill, or why the answer cannot be read.
    using ChoiceSink = std::function<void(qsizetype question, const Result<QString> &name)>;

    Model() = default;
    virtual ~Model() = default;
    Q_DISABLE_COPY_MOVE(Model)

    /// Who answers, to be kept with a verdict.
    virtual QString title() const = 0;

    void setApproval(Approval approval) { m_approval = std::move(approval); }

    /// The reply, without any thinking aloud.
    Result<QString> answer(const Prompt &prompt, Progress &progress, const Growth &onGrowth = {});

    /// After a failure, what `sink` has been given still holds. By default, each question is asked by itself.
    virtual Result<> choose(const QList<ChoiceQuestion> &questions, Progress &progress, const ChoiceSink &sink);

    static Error stopped() { return {ErrorCode::Cancelled, Tr::tr("Stopped.")}; }
    static Error endless() { return {ErrorCode::Refused, Tr::tr("The answer would not end, so it was stopped.")}; }

protected:
    /// The door that every text passes on its way out: secrets are blacked out, and size and approval are checked.
    Result<Prompt> cleared(Prompt prompt);

    /// Takes a prompt that has been cleared.
    virtual Result<QString> send(const Prompt &prompt, Progress &progress, const Growth &onGrowth) = 0;

private:
    Approval m_approval;
};

} // namespace skillwright
