#include "core/agents/kit/Invocation.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QDir>

#include <algorithm>

namespace skillwright {

std::optional<SlashCommand> leadingCommand(const QString &message)
{
    static const QRegularExpression command(uR"(^/(\S+)\s?(.*))"_s, QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = command.match(message);
    if (!match.hasMatch())
        return std::nullopt;
    return SlashCommand{match.captured(1), match.captured(2).trimmed(), match.captured(2), {0, match.capturedEnd(1)}};
}

void noteInvoked(Turn &turn, const Library &library, const Skill &skill, const QString &message, Range typed,
                 qsizetype length)
{
    turn.trigger(library, skill, Tr::tr("Asked for with %1").arg(typed.in(message)), length);
    turn.verdictOf(library, skill).matches += typed;
}

bool isUserInvocable(const Skill &skill)
{
    return skill.fields().flag(Field::UserInvocable).value_or(true);
}

QString notInvocableNote(const QString &name)
{
    return Tr::tr("Nothing is sent: %1 cannot be started by typing its name.").arg(inQuotes(name));
}

BuiltInCommands::BuiltInCommands(const QString &spacedNames)
{
    for (const QString &name : spacedNames.split(u' '))
        m_names += name;
}

QString BuiltInCommands::collisionWith(const QString &name) const
{
    return contains(name) ? commandCollision(name) : QString();
}

QString commandCollision(const QString &name)
{
    return Tr::tr("The agent has a command of its own called /%1, so typing that may not start this skill").arg(name);
}

QString builtInCommandCaveat(const QString &name)
{
    return Tr::tr("/%1 is a command of the agent's own. What that sends is not shown.").arg(name);
}

Segment filledIn(const Skill &skill, const QString &body, const QRegularExpression &blanks, const BlankFiller &fill)
{
    Segment segment = Segment::of(skill, {});
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : blanks.globalMatch(body)) {
        const std::optional<QString> filling = fill(match);
        if (!filling)
            continue;
        segment.text += Range{done, match.capturedStart()}.in(body);
        segment.substitutions += Range{segment.text.size(), segment.text.size() + filling->size()};
        segment.text += *filling;
        done = match.capturedEnd();
    }
    segment.text += QStringView(body).sliced(done);
    return segment;
}

void noteAttachedFiles(Turn &turn, const QString &text, const QStringList &folders)
{
    static const QRegularExpression mention(uR"re((?<![\w`])@(?:"([^"\n]+)"|([^\s#`]*[\w/])))re"_s,
                                            QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch &match : mention.globalMatch(text)) {
        const QString written = match.captured(match.lastCapturedIndex());
        const auto holdsIt = [&](const QString &folder) { return isTaken(QDir(folder).filePath(written)); };
        if (written.startsWith(u"~/") || std::ranges::any_of(folders, holdsIt)) {
            turn.caveats += Tr::tr("The agent also attaches %1, which is named with @.").arg(inQuotes(written));
            return;
        }
    }
}

QString shellCommandCaveat()
{
    return Tr::tr("The agent replaces each !`command` by its output. Skillwright never runs one.");
}

QList<Problem> dollarProblems(const SkillText &skill, const QString &agentTitle, const QRegularExpression &blanks)
{
    constexpr qsizetype maxReported = 20;
    const YamlNode &root = skill.header().root;
    QList<Problem> problems;
    if (root.member(u"arguments") || root.member(u"argument-hint") || skill.body().contains(u"$ARGUMENTS")
        || !skill.body().contains(u'$'))
        return problems;
    const YamlNode *const onRequest = root.member(u"disable-model-invocation");
    const bool isStartedByName = onRequest && truthOf(onRequest->text).value_or(false);
    const bool canBeProtected = blanks.namedCaptureGroups().contains(u"slashes");
    for (const QRegularExpressionMatch &match : blanks.globalMatch(skill.text(), skill.header().bodyStart())) {
        if (!match.hasCaptured(u"number") || match.capturedLength(u"slashes") > 0)
            continue;
        Problem problem{
            Rule::DollarAmount,
            Tr::tr("When you start the skill by typing its name, %1 puts a word of your request in place of $%2.")
                .arg(agentTitle, match.captured(u"number")),
            {match.capturedStart(), match.capturedEnd()}};
        // It stays as it is unless the skill is started by name, with that many words.
        if (!isStartedByName || match.capturedLength(u"number") > 1)
            problem.level = Level::Tip;
        if (canBeProtected)
            problem.fixes += Fix{.title = Tr::tr("Keep it as written"),
                                 .edits = {TextEdit::insert(match.capturedStart(), u"\\"_s)},
                                 .needsConsent = true};
        problems += problem;
        if (problems.size() == maxReported)
            break;
    }
    return problems;
}

} // namespace skillwright
