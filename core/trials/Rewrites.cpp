#include "core/trials/Rewrites.h"

#include "core/llm/Questions.h"
#include "core/llm/Replies.h"
#include "core/prompt/ModelVerdicts.h"
#include "core/skill/Names.h"
#include "core/trials/Suggestions.h"

#include <QDateTime>

namespace skillwright {
namespace {

// These bound what one click costs: four descriptions with 30 questions each.
constexpr qsizetype MaxProposals = 3;
constexpr qsizetype MaxOwnTestsOfAKind = 9;
constexpr qsizetype MaxRivalTests = 12;
constexpr qsizetype MaxRivals = 11;
constexpr qsizetype MaxListedWhole = 50;

struct ScoringTest
{
    const Skill *skill;
    SavedTest test;
    TestScore ScoredDescription::*score;
};

QList<ScoringTest> scoringTestsFor(const Skill &skill, const QList<const Skill *> &rivals)
{
    constexpr qsizetype maxOfOneRival = 4;
    QList<ScoringTest> tests;
    // The second of every three is held out, among those that should trigger and among those that should not.
    QHash<bool, qsizetype> counts;
    for (const SavedTest &test : savedTestsOf(skill.path()).tests) {
        if (const qsizetype place = counts[test.shouldTrigger]++; place < MaxOwnTestsOfAKind)
            tests += ScoringTest{&skill, test, place % 3 == 1 ? &ScoredDescription::heldOut : &ScoredDescription::seen};
    }
    const qsizetype own = tests.size();
    for (const Skill *rival : rivals) {
        // A new description can only take a rival's messages away.
        QList<SavedTest> theirs = savedTestsOf(rival->path()).tests;
        theirs.removeIf([](const SavedTest &test) { return !test.shouldTrigger; });
        for (const SavedTest &test : theirs.mid(0, std::min(maxOfOneRival, own + MaxRivalTests - tests.size())))
            tests += ScoringTest{rival, test, &ScoredDescription::rivals};
    }
    return tests;
}

QStringList descriptionsIn(const QString &reply, const QString &current)
{
    QStringList descriptions;
    for (const LabelledText &line : labelledTexts(reply, {u"DESCRIPTION"_s})) {
        if (line.text.size() <= LongestDescription && line.text != current.simplified() && raisesNoAlarm(line.text))
            descriptions += line.text;
    }
    descriptions.removeDuplicates();
    return descriptions.mid(0, MaxProposals);
}

Prompt rewritingPrompt(const QString &briefing, const Skill &skill, const QList<ScoringTest> &tests)
{
    QString examples;
    for (const ScoringTest &entry : tests) {
        if (entry.score == &ScoredDescription::seen)
            examples += (entry.test.shouldTrigger ? u"Should load it: "_s : u"Should not load it: "_s)
                        + asOneLine(entry.test.message) + u'\n';
    }
    return {
        {},
        u"%1\n\n<examples>\n%2</examples>\n\nWrite %3 better descriptions for the skill %4, each taking a different "
        "approach. Each says what the skill does and when to use it, sets it apart from the other skills, claims "
        "nothing that its instructions do not cover, and keeps the language of the present one. Generalise from "
        "the examples without quoting them. Keep each under 500 characters, on one line that starts with "
        "DESCRIPTION: and write nothing else."_s.arg(briefing, examples, QString::number(MaxProposals), skill.name()),
        [&skill](const QString &reply) {
            return descriptionsIn(reply, skill.file->description).isEmpty()
                       ? Tr::tr("The reply holds no new description.")
                       : QString();
        }};
}

struct TrialListing
{
    std::shared_ptr<const SkillMenu> menu;
    std::optional<Digest> digest; ///< Only for the agent's whole list, for which a choice is a verdict.
};

/// What the agent would list, were this the skill's description. Of a long list, only the skill and its rivals.
Result<TrialListing> listingWith(const TestBed &bed, const Skill &skill, const QString &description,
                                 const QList<const Skill *> &rivals)
{
    UnsavedFiles unsaved;
    if (description != skill.file->description) {
        const TextFile file(bed.library.bytesOf(skill.path()).valueOr({}));
        const Result<QByteArray> bytes = file.encodeWith(editDescription(*bed.setup.agent, file.text(), description));
        if (!bytes)
            return bytes.error();
        unsaved[skill.path()] = *bytes;
    }
    const Library library = bed.library.withUnsaved(unsaved);
    const Result<Turn> turn = bed.setup.turnFor(library, {{}, bed.options});
    if (!turn)
        return turn.error();
    SkillMenu menu{menuOf(bed.setup, library, *turn).entries};
    if (menu.entries.size() <= MaxListedWhole)
        return TrialListing{std::make_shared<const SkillMenu>(menu),
                            listingDigestOf(bed.setup.agent->id, library, *turn)};
    menu.entries.removeIf([&](const SkillMenu::Entry &entry) {
        return entry.name != skill.name() && std::ranges::count(rivals, entry.name, &Skill::name) == 0;
    });
    return TrialListing{std::make_shared<const SkillMenu>(menu), std::nullopt};
}

} // namespace

QString TestScore::text() const
{
    return answered == 0 ? u"–"_s : Tr::tr("%1 of %2").arg(passed).arg(answered);
}

std::optional<qsizetype> Rewrites::best() const
{
    std::optional<qsizetype> best;
    for (qsizetype index = 0; index < proposals.size() && !failure; ++index) {
        const ScoredDescription &proposal = proposals[index];
        if (proposal.heldOut.passed >= current.heldOut.passed && proposal.rivals.passed >= current.rivals.passed
            && proposal.passed() > (best ? proposals[*best] : current).passed())
            best = index;
    }
    return best;
}

QString Rewrites::advice() const
{
    if (failure)
        return Tr::tr("The scores are not complete, so they cannot be compared.");
    if (const std::optional<qsizetype> index = best())
        return Tr::tr("Proposal %1 does best: it passes %2 of %3 tests, and the present description %4.")
            .arg(*index + 1)
            .arg(proposals[*index].passed())
            .arg(proposals[*index].answered())
            .arg(current.passed());
    return Tr::tr("No proposal does better than the present description.");
}

Result<TextEdit> editDescription(const Agent &agent, const QString &text, const QString &description)
{
    const FieldKeys *const keys = agent.keysFor(Field::Description);
    return editField(text, keys ? *keys : keysOf(Field::Description), description, agent.spelling);
}

std::optional<Error> obstacleToRewriting(const TestBed &bed, const Skill &skill)
{
    const Result<Turn> turn = bed.setup.turnFor(bed.library, {{}, bed.options});
    if (!turn)
        return turn.error();
    if (turn->verdicts[bed.library.indexOf(skill)].outcome != Outcome::Listed)
        return Error{ErrorCode::Refused,
                     Tr::tr("%1 does not let its model choose this skill, so another description would change nothing.")
                         .arg(bed.setup.agent->title)};
    if (savedTestsOf(skill.path()).tests.size() < MinTestsForRewriting)
        return Error{ErrorCode::NotFound,
                     Tr::tr("It takes at least %1 saved tests to tell a better description from a worse one.")
                         .arg(MinTestsForRewriting)};
    return std::nullopt;
}

Result<Rewrites> proposeDescriptions(const TestBed &bed, const Skill &skill, Progress &progress)
{
    if (const std::optional<Error> obstacle = obstacleToRewriting(bed, skill))
        return *obstacle;
    const Result<Turn> turn = bed.setup.turnFor(bed.library, {{}, bed.options});
    QList<const Skill *> rivals = nearestRivalsOf(bed, skill, MaxRivals);
    rivals.removeIf(
        [&](const Skill *rival) { return turn->verdicts[bed.library.indexOf(*rival)].outcome != Outcome::Listed; });
    const QList<ScoringTest> tests = scoringTestsFor(skill, rivals);
    const Result<QString> reply =
        bed.model->answer(rewritingPrompt(briefingOn(bed.library, skill, rivals), skill, tests), progress);
    if (!reply)
        return reply.error();

    QList<ScoredDescription> scored;
    QList<std::optional<Digest>> digests;
    QList<ChoiceQuestion> questions;
    for (const QString &description :
         QStringList{skill.file->description} + descriptionsIn(*reply, skill.file->description)) {
        const Result<TrialListing> listing = listingWith(bed, skill, description, rivals);
        if (!listing)
            return listing.error();
        // The present listing may have better verdicts, from the agent's own program.
        digests += scored.isEmpty() ? std::nullopt : listing->digest;
        scored += ScoredDescription{description};
        for (const ScoringTest &entry : tests)
            questions += ChoiceQuestion{listing->menu, entry.test.message};
    }
    std::optional<Error> failure;
    progress.start(questions.size());
    const Result<> asked = bed.model->choose(questions, progress, [&](qsizetype index, const Result<QString> &name) {
        progress.advance();
        if (!name) {
            failure = name.error();
            return;
        }
        ScoredDescription &description = scored[index / tests.size()];
        const ScoringTest &entry = tests[index % tests.size()];
        // So that the tests are checked already when this one is accepted. Failing that, they are simply asked again.
        if (const std::optional<Digest> &digest = digests.at(index / tests.size()))
            std::ignore = keepModelVerdict(bed.setup.environment, *digest, entry.test.message,
                                           {*name, bed.model->title(), QDateTime::currentMSecsSinceEpoch()});
        ++(description.*entry.score).answered;
        if ((*name == entry.skill->name()) == entry.test.shouldTrigger)
            ++(description.*entry.score).passed;
        else
            description.failures += entry.test.message;
    });
    return Rewrites{scored.first(), scored.mid(1), asked ? failure : asked.error()};
}

} // namespace skillwright
