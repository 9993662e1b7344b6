#include "tests/fuzz/Scratch.h"
#include "tests/fuzz/Targets.h"

// The input is a skill file. Every agent reads it, and one composes turns from it.

namespace skillwright::fuzzing {
namespace {

void requireSoundReading(Reader reader, const SkillText &skill)
{
    const Reading reading = reader(skill);
    const Reading again = reader(skill);
    require(reading.fields == again.fields && reading.body == again.body && reading.terms == again.terms,
            "a reading depends on the file alone");
    if (const std::optional<Refusal> &refusal = reading.refusal) {
        require(!refusal->message.isEmpty(), "a refusal gives its reason");
        require(refusal->line >= 0, "a refusal names a line or none");
    }
}

void requireSoundTurn(const Setup &setup, const Library &library, const QString &message)
{
    const Turn turn = *setup.turnFor(library, {message});
    require(turn.verdicts.size() == library.skills().size(), "each skill has a verdict");
    for (const qsizetype index : turn.triggered)
        require(turn.verdicts.at(index).outcome == Outcome::Triggered, "a skill that is sent says so");
    for (const Skill &skill : library.skills()) {
        const Verdict &verdict = turn.verdicts[library.indexOf(skill)];
        require(skill.status != Status::Broken || !verdict.fires(), "a broken skill is not used");
        for (const Range match : verdict.matches)
            require(liesIn(match, {0, message.size()}), "a match lies in the message");
    }
    for (const Message &sent : turn.messages + turn.references) {
        for (const Segment &segment : sent.segments) {
            for (const Range substitution : segment.substitutions)
                require(liesIn(substitution, {0, segment.wholeText().size()}), "a substitution lies in its segment");
        }
    }
}

} // namespace

void fuzzReaders(const QByteArray &input)
{
    const auto &[setup, bare, path] = agentPickedBy(input);
    const SkillText text(path, input);
    for (const BareAgent &agent : bareAgents()) {
        QList<Reader> readers;
        for (const Root &root : agent.setup.rules.roots) {
            if (!readers.contains(root.reader))
                requireSoundReading(readers.emplace_back(root.reader), text);
        }
    }

    const Library library = bare.withUnsaved({{path, input}});
    const Skill &skill = *library.at(path);
    require(!skill.name().isEmpty(), "a skill has a name to be shown by");
    require(skill.isLoaded() || !skill.reason.isEmpty(), "a skill that does not load says why");
    const QString words = skill.fields().list(Field::Keywords).join(u' ') + u' ' + text.text().right(60);
    requireSoundTurn(setup, library, words);
    requireSoundTurn(setup, library, setup.commandFor(skill) + u' ' + words);
}

} // namespace skillwright::fuzzing
