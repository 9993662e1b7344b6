#include "core/checks/Diagnosis.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/checks/Checks.h"

#include <algorithm>

namespace skillwright {
namespace {

using Stage = DiagnosisStep::Stage;
using Answer = DiagnosisStep::Answer;

class Diagnoser
{
public:
    Diagnoser(const Setup &setup, const Library &library, const Skill &skill, const Request &request)
        : m_setup(setup)
        , m_library(library)
        , m_skill(skill)
        , m_request(request)
        , m_problems(checkInLibrary(setup, library, skill).problems)
    {
        const Result<Turn> turn = setup.turnFor(library, request);
        if (turn && skill.isLoaded()) {
            m_verdict = turn->verdicts[library.indexOf(skill)];
            m_estimate = estimateFor(library, *turn, skill);
            m_isModelsVerdict = turn->modelVerdict.has_value();
        }
    }

    DiagnosisStep place() const
    {
        if (m_skill.placement != Placement::Fine) {
            const Refusal refusal = refusalFor(m_skill.placement, m_skill.path());
            return {Stage::Place, Answer::Fault, refusal.message, problemOf(refusal.rule)};
        }
        if (m_skill.status == Status::Broken && !m_skill.file->refusal && m_skill.droppedBy.isEmpty()
            && m_skill.namesake.isEmpty())
            return {Stage::Place, Answer::Fault, m_skill.reason};
        if (const QString doubt = m_setup.rules.doubtAbout(m_skill); !doubt.isEmpty())
            return {Stage::Place, Answer::Doubt, asSentence(doubt)};
        if (m_skill.isUnsaved)
            return {Stage::Place, Answer::Doubt, Tr::tr("It has unsaved changes, which the agent does not see yet.")};
        return {Stage::Place, Answer::Fine,
                Tr::tr("It is in %1, where the agent looks.").arg(inQuotes(m_library.rootOf(m_skill).title))};
    }

    std::optional<DiagnosisStep> trust() const
    {
        const QString &agent = m_setup.agent->title;
        switch (m_library.rootOf(m_skill).trust) {
        case Trust::NotNeeded: break;
        case Trust::Given: return {{Stage::Trust, Answer::Fine, Tr::tr("The agent trusts this project's folder.")}};
        case Trust::Pending:
            return {{Stage::Trust, Answer::Doubt,
                     Tr::tr("%1 loads the skill only if you trust this project's folder.").arg(agent)}};
        case Trust::Missing:
            return {
                {Stage::Trust, Answer::Fault,
                 Tr::tr(
                     "%1 leaves the skill out until you trust this project's folder. If you do, start it there and say so when it asks.")
                     .arg(agent)}};
        }
        return std::nullopt;
    }

    std::optional<DiagnosisStep> name() const
    {
        const std::optional<Problem> taken = problemOf(Rule::NameTaken);
        return taken ? std::optional(DiagnosisStep{Stage::Name, Answer::Fault,
                                                   taken->message + u' ' + Tr::tr("Give the skill another name.")})
                     : std::nullopt;
    }

    std::optional<DiagnosisStep> description() const
    {
        const std::optional<SettingAdvice> &advice = m_setup.advice;
        return advice ? std::optional(
                            DiagnosisStep{Stage::Description, Answer::Doubt, advice->problem + u' ' + advice->byHand})
                      : std::nullopt;
    }

    DiagnosisStep header() const
    {
        if (const std::optional<Refusal> &refusal = m_skill.file->refusal)
            return {Stage::Header, Answer::Fault, refusal->sentence(), problemOf(refusal->rule)};
        if (m_skill.status == Status::Broken && m_skill.placement == Placement::Fine
            && !(m_skill.droppedBy + m_skill.namesake).isEmpty())
            return {Stage::Header,
                    Answer::Fault,
                    m_skill.reason,
                    {},
                    m_skill.namesake.isEmpty() ? m_skill.droppedBy : m_skill.namesake};
        if (const std::optional<Problem> missing = problemOf(Rule::DescriptionMissing);
            missing && m_verdict && m_verdict->outcome == Outcome::Triggered)
            return {Stage::Header, Answer::Doubt, missing->message};
        if (!m_skill.file->misreading.isEmpty())
            return {Stage::Header, Answer::Fault, asSentence(m_skill.file->misreading), firstFlawWithFix()};
        if (const std::optional<Problem> misread = problemOf(Rule::AgentMisreads))
            return {Stage::Header, Answer::Doubt, misread->message, misread};
        return {Stage::Header, Answer::Fine, Tr::tr("The agent reads its name and description.")};
    }

    std::optional<DiagnosisStep> instructions() const
    {
        static const QList rules{Rule::BodyEmpty, Rule::MergeConflict, Rule::LinkMissing, Rule::LinkCase,
                                 Rule::DollarAmount};
        const auto found = std::ranges::find_if(m_problems, [](const Problem &problem) {
            return problem.keepsFromWorking() && rules.contains(problem.rule);
        });
        if (found == m_problems.end())
            return std::nullopt;
        return DiagnosisStep{Stage::Instructions, Answer::Doubt, found->message, *found};
    }

    DiagnosisStep replaced() const
    {
        if (m_skill.isLoaded() && !m_skill.namesake.isEmpty())
            return {Stage::Replaced,
                    Answer::Fault,
                    problemOf(Rule::SameName).value_or(Problem()).message,
                    {},
                    m_skill.namesake};
        if (m_skill.status == Status::Replaced && m_skill.replacedBy.isEmpty())
            return {Stage::Replaced, Answer::Fault, asSentence(m_skill.reason)};
        if (m_skill.replacedBy.isEmpty())
            return {Stage::Replaced, Answer::Fine, Tr::tr("No other copy takes its place.")};
        const Skill &other = *m_library.at(m_skill.replacedBy);
        const bool isOlder = !isBuiltIn(m_skill.path()) && !other.isUnsaved
                             && other.file->stamp.modifiedNs < m_skill.file->stamp.modifiedNs;
        return {Stage::Replaced,
                Answer::Fault,
                (isOlder ? Tr::tr("An older copy is used instead: %1") : Tr::tr("Another copy is used instead: %1"))
                    .arg(m_setup.environment.displayed(other.path())),
                {},
                other.path()};
    }

    DiagnosisStep off() const
    {
        const QString reason = m_skill.status == Status::Off ? m_skill.reason : m_setup.rules.whyOff(m_skill);
        if (reason.isEmpty())
            return {Stage::Off, Answer::Fine, Tr::tr("It is switched on.")};
        return {Stage::Off, Answer::Fault, asSentence(reason)};
    }

    DiagnosisStep needs() const
    {
        QStringList unmet;
        for (const Need &need : m_skill.needs) {
            if (!need.isMet)
                unmet += asSentence(need.shortfall());
        }
        if (unmet.isEmpty())
            return {Stage::Needs, Answer::Fine, Tr::tr("Nothing that it needs is missing.")};
        return {Stage::Needs, m_setup.rules.enforcesNeeds ? Answer::Fault : Answer::Doubt, unmet.join(u' ')};
    }

    DiagnosisStep wording() const
    {
        if (!m_verdict)
            return {Stage::Wording, Answer::Unknown, Tr::tr("This comes up once the skill loads.")};
        if (m_request.message.trimmed().isEmpty())
            return {Stage::Wording, Answer::Unknown, Tr::tr("Type the message that should start it.")};
        if (m_verdict->outcome == Outcome::Triggered)
            return {Stage::Wording, Answer::Fine, asSentence(m_verdict->reason)};
        if (m_estimate)
            return {.stage = Stage::Wording,
                    .answer = Answer::Unknown,
                    .sentence = Tr::tr("Not checked yet: the model decides.") + u' ' + m_estimate->sentence,
                    .command = m_setup.commandFor(m_skill),
                    .estimate = m_estimate};
        if (m_isModelsVerdict && m_verdict->outcome == Outcome::Listed)
            return {.stage = Stage::Wording,
                    .answer = m_verdict->fires() ? Answer::Fine : Answer::Fault,
                    .sentence = asSentence(m_verdict->reason),
                    .command = m_verdict->fires() ? QString() : m_setup.commandFor(m_skill)};
        if (m_verdict->obstacle == Verdict::Obstacle::Budget)
            return {Stage::Wording, Answer::Fine, Tr::tr("The wording is not what keeps it out.")};
        DiagnosisStep step{Stage::Wording,
                           m_verdict->obstacle == Verdict::Obstacle::None ? Answer::Doubt : Answer::Fault,
                           asSentence(m_verdict->reason)};
        step.command = m_setup.commandFor(m_skill);
        if (m_verdict->obstacle != Verdict::Obstacle::Hidden)
            step.catchwords = catchwordsFor(m_setup, m_library, m_skill, m_request);
        return step;
    }

    DiagnosisStep budget() const
    {
        if (!m_verdict)
            return {Stage::Budget, Answer::Unknown, Tr::tr("This comes up once the skill loads.")};
        if (m_verdict->obstacle == Verdict::Obstacle::Budget)
            return {Stage::Budget, Answer::Fault, asSentence(m_verdict->reason)};
        if (m_verdict->isCut && m_verdict->outcome != Outcome::Triggered)
            return {Stage::Budget, Answer::Doubt, asSentence(cutReason(m_verdict->shown.size()))};
        if (const std::optional<Problem> tooLarge = problemOf(Rule::OverBudget))
            return {Stage::Budget, Answer::Fault, tooLarge->message};
        return {Stage::Budget, Answer::Fine, Tr::tr("There is room for it.")};
    }

private:
    /// The flaws of a header come before what the agent makes of them, and it is they that can be mended.
    std::optional<Problem> firstFlawWithFix() const
    {
        const auto found = std::ranges::find_if(m_problems, isMendableHeaderFlaw);
        return found == m_problems.end() ? std::nullopt : std::optional(*found);
    }

    std::optional<Problem> problemOf(Rule rule) const
    {
        const auto found = std::ranges::find(m_problems, rule, &Problem::rule);
        return found == m_problems.end() ? std::nullopt : std::optional(*found);
    }

    const Setup &m_setup;
    const Library &m_library;
    const Skill &m_skill;
    const Request &m_request;
    QList<Problem> m_problems;
    std::optional<Verdict> m_verdict;
    std::optional<Estimate> m_estimate;
    bool m_isModelsVerdict = false;
};

} // namespace

QString idOf(DiagnosisStep::Stage stage)
{
    static const QStringList ids =
        u"place trust header name replaced off needs description wording budget instructions"_s.split(u' ');
    return ids.at(qsizetype(stage));
}

QString titleOf(DiagnosisStep::Stage stage)
{
    switch (stage) {
    case Stage::Place: return Tr::tr("Place");
    case Stage::Trust: return Tr::tr("Trust");
    case Stage::Header: return Tr::tr("Header");
    case Stage::Name: return labelOf(Field::Name);
    case Stage::Description: return Tr::tr("Descriptions");
    case Stage::Replaced: return Tr::tr("Other copies");
    case Stage::Off: return Tr::tr("On or off");
    case Stage::Needs: return Tr::tr("Needs");
    case Stage::Wording: return Tr::tr("Wording");
    case Stage::Budget: return Tr::tr("Room");
    case Stage::Instructions: return Tr::tr("Instructions");
    }
    Q_UNREACHABLE();
}

QList<DiagnosisStep> diagnose(const Setup &setup, const Library &library, const Skill &skill, const Request &request)
{
    const Diagnoser ask(setup, library, skill, request);
    QList<DiagnosisStep> steps;
    for (const std::optional<DiagnosisStep> &step : std::initializer_list<std::optional<DiagnosisStep>>{
             ask.place(), ask.trust(), ask.header(), ask.name(), ask.replaced(), ask.off(), ask.needs(),
             ask.description(), ask.wording(), ask.budget(), ask.instructions()}) {
        if (step)
            steps += *step;
    }
    return steps;
}

} // namespace skillwright
