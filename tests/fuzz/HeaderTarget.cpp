#include "core/checks/Checks.h"
#include "core/checks/Fixes.h"
#include "tests/fuzz/Scratch.h"
#include "tests/fuzz/Targets.h"

// The input is a skill file. It is read, checked and repaired.

namespace skillwright::fuzzing {
namespace {

void requirePlacesIn(Range yaml, const YamlNode &parent)
{
    for (const YamlNode &child : parent.children) {
        require(liesIn(child.range, yaml), "a value lies in the header");
        require(parent.kind != YamlNode::Kind::Map || liesIn(child.keyRange, yaml), "a key lies in the header");
        requirePlacesIn(yaml, child);
    }
}

void requireUsable(const Problem &problem, const QString &text)
{
    const Range whole{0, text.size()};
    require(!problem.message.isEmpty(), "a problem has a message");
    require(liesIn(problem.range, whole), "a problem lies in the file");
    require(problem.line == lineNumberAt(text, problem.range.start), "a problem is on the line that it names");
    for (Fix fix : problem.fixes) {
        std::ranges::sort(fix.edits, {}, &TextEdit::range);
        Range rest = whole;
        for (const TextEdit &edit : std::as_const(fix.edits)) {
            require(liesIn(edit.range, rest), "the edits of a fix lie in the file, and apart");
            rest.start = edit.range.end;
        }
    }
}

} // namespace

void fuzzHeader(const QByteArray &input)
{
    const auto &[setup, library, path] = agentPickedBy(input);
    const SkillText skill(path, input);
    const Header &header = skill.header();
    require(liesIn(header.block, {0, skill.text().size()}) && liesIn(header.yaml, header.block),
            "the header lies in the file");
    require(header.isPresent != header.hasFlaw(Rule::HeaderMissing), "a missing header is reported");
    requirePlacesIn(header.yaml, header.root);

    const QList<Problem> problems = checkSkill(setup, path, input);
    for (const Problem &problem : problems)
        requireUsable(problem, skill.text());
    const bool loads = !setup.agent->reader(skill).refusal;
    require(loads || std::ranges::count(problems, Level::Error, &Problem::level) > 0, "a refused file has an error");

    if (std::ranges::none_of(problems, &Problem::automaticFix))
        return;
    const Repair repair = repairAll(setup, path, input);
    require(!loads || !setup.agent->reader(SkillText(path, repair.bytes)).refusal, "a repair breaks no skill");
    // Short of the number of rounds after which a repair gives up.
    require(problems.size() > 20 || repairAll(setup, path, repair.bytes).bytes == repair.bytes,
            "a repair comes to an end");
}

} // namespace skillwright::fuzzing
