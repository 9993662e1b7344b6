#pragma once

#include "core/checks/Catchwords.h"
#include "core/prompt/Estimate.h"

namespace skillwright {

/// One question on the way from a file to the prompt, with its answer.
struct DiagnosisStep
{
    enum class Stage { Place, Trust, Header, Name, Replaced, Off, Needs, Description, Wording, Budget, Instructions };
    enum class Answer {
        Fine,
        Fault,
        Doubt,   ///< It may be the cause: for one, the model sees less than it could.
        Unknown, ///< Only a model can tell, or an earlier fault keeps the question from coming up.
    };

    Stage stage;
    Answer answer;
    QString sentence;

    // What it takes to mend it, as far as that applies.
    std::optional<Problem> problem{};
    QString otherPath{}; ///< The copy that is used instead, or the file that takes this one down.
    QList<Catchword> catchwords{};
    QString command{}; ///< What to type to ask for the skill.
    std::optional<Estimate> estimate{};
};

QString idOf(DiagnosisStep::Stage stage);
QString titleOf(DiagnosisStep::Stage stage);

/// Why a skill does or does not work for a message: the stages in the order in which the agent meets them.
/// Trust, Name, Description and Instructions are there only where they apply.
QList<DiagnosisStep> diagnose(const Setup &setup, const Library &library, const Skill &skill, const Request &request);

} // namespace skillwright
