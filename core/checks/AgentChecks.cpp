#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/checks/Subject.h"
#include "core/files/Disk.h"
#include "core/skill/Names.h"

#include <algorithm>

// Where the chosen agent reads something other than what is written.

namespace skillwright {
namespace {

/// The field without the differences that are none: spacing, and the case and order of trigger words.
QStringList comparable(Field field, QStringList values)
{
    for (QString &value : values)
        value = value.simplified();
    return field == Field::Keywords ? tidiedKeywords(values) : values;
}

bool isReadAsWritten(const SkillText &skill, const Reading &reading, Field field, const QStringList &written)
{
    const QStringList read = comparable(field, reading.fields.list(field));
    // Going by the folder, or tidying a title into a name, is how those agents are meant to work.
    if (field == Field::Name
        && (read.value(0) == nameFromPath(skill.path())
            || nameFromTitle(read.value(0)) == nameFromTitle(written.value(0))))
        return true;
    return read == comparable(field, written);
}

/// The same value in a spelling that the agent gets right, if there is one.
QList<Fix> respellingFor(const Subject &subject, Field field)
{
    const QStringList written = subject.written(field);
    const HeaderValue value = specOf(field).isList() ? HeaderValue(written) : written.value(0).simplified();
    QList<Fix> fixes =
        subject.fixBySetting(field, value, Tr::tr("Write it as %1 reads it").arg(subject.agent().title), false);
    fixes.removeIf([&](const Fix &fix) {
        const SkillText mended(subject.skill.path(),
                               subject.skill.file().encode(applied(subject.skill.text(), fix.edits)).valueOr({}));
        const Reading reading = subject.reader(mended);
        return reading.refusal || !isReadAsWritten(mended, reading, field, written);
    });
    return fixes;
}

void checkMisreadings(Subject &subject)
{
    const std::optional<Refusal> &refusal = subject.reading.refusal;
    for (const Field field : {Field::Description, Field::Name, Field::Keywords, Field::Tools, Field::Status,
                              Field::Category, Field::OnlyOnRequest}) {
        const QStringList written = subject.written(field);
        if (written.join(QString()).trimmed().isEmpty())
            continue;
        if (refusal && refusal->rule == Rule::AgentMisreads) {
            if (const QList<Fix> fixes = respellingFor(subject, field); !fixes.isEmpty())
                subject.report(Rule::AgentMisreads, field, refusal->message, fixes);
        } else if (!refusal && !isReadAsWritten(subject.skill, subject.reading, field, written)) {
            const QString read = subject.reading.fields.list(field).join(u", ");
            subject.report(
                Rule::AgentMisreads, field,
                read.isEmpty()
                    ? Tr::tr("%1 finds nothing in %2.").arg(subject.agent().title, inQuotes(labelOf(field)))
                    : Tr::tr("%1 reads %2 as %3.").arg(subject.agent().title, inQuotes(labelOf(field)), inQuotes(read)),
                respellingFor(subject, field));
        }
    }
}

/// Agents go by the header or by the folder, so both change.
QList<Fix> renamingFrom(const Subject &subject, const QString &takenName)
{
    const QString &path = subject.skill.path();
    const QString name = nameFromTitle(u"my-" + takenName);
    const QString folder = folderOf(folderOf(path)) + u'/' + name;
    if (!ownsItsFolder(path) || !isTaken(path) || isTaken(folder))
        return {};
    QList<Fix> fixes = subject.fixBySetting(Field::Name, name, Tr::tr("Call it %1").arg(name), true);
    for (Fix &fix : fixes)
        fix.move = Move{folderOf(path), folder};
    return fixes;
}

void checkIgnoredField(Subject &subject, Field field)
{
    const SkillText &skill = subject.skill;
    const FieldKeys *const own = subject.agent().keysFor(field);
    FieldKeys anywhere = keysOf(field);
    // That is where the standard has room for them.
    if (own && field == Field::Keywords)
        anywhere.paths += KeyPath{u"metadata"_s, u"keywords"_s};
    const QList<const YamlNode *> nodes = nodesOf(skill.header().root, anywhere);
    // Tags are written for people as often as for agents.
    if (nodes.isEmpty() || (own && !nodesOf(skill.header().root, *own).isEmpty())
        || (!own && nodes.first()->key == u"tags"))
        return;
    const YamlNode &node = *nodes.first();
    if (field == Field::OnlyOnRequest && !truthOf(node.text).value_or(false))
        return;
    Problem problem{Rule::FieldIgnored, Tr::tr("%1 ignores %2.").arg(subject.agent().title, inQuotes(node.key)),
                    node.keyRange};
    if (field == Field::OnlyOnRequest) {
        problem.level = Level::Warning;
        problem.message = Tr::tr("%1 ignores %2, so it may use the skill without being asked.")
                              .arg(subject.agent().title, inQuotes(node.key));
    } else if (own) {
        const QString ownKey = own->paths.first().join(u'.');
        problem.message = Tr::tr("%1 ignores %2, and reads %3 instead.")
                              .arg(subject.agent().title,
                                   inQuotes(node.key == ownKey ? u"metadata." + ownKey : node.key), inQuotes(ownKey));
        problem.fixes =
            subject.fixBySetting(field, readFields(skill.header().root, skill.text(), {anywhere}).list(field),
                                 Tr::tr("Write it there too"), true);
        for (Fix &fix : problem.fixes)
            fix.adapts = true;
    }
    subject.problems += problem;
}

} // namespace

void checkAgentReading(Subject &subject)
{
    checkMisreadings(subject);
    const QString name = subject.reading.fields.text(Field::Name);
    if (const QString collision = subject.setup.rules.whyNameIsTaken(name); !collision.isEmpty())
        subject.report(Rule::NameTaken, Field::Name, asSentence(collision), renamingFrom(subject, name));
    for (const Field field :
         {Field::Keywords, Field::Programs, Field::Variables, Field::Systems, Field::Tools, Field::OnlyOnRequest})
        checkIgnoredField(subject, field);
    if (const std::optional<Refusal> &refusal = subject.reading.refusal;
        refusal && refusal->reach != Refusal::Reach::File)
        subject.problems +=
            Problem{.rule = Rule::DropsOtherSkills,
                    .message = Tr::tr("Because of this one file, %1 also drops the other skills beside it.")
                                   .arg(subject.agent().title),
                    .range = {subject.skill.text().size(), subject.skill.text().size()}};
}

} // namespace skillwright
