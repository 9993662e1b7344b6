#include "core/agents/claude_code/ClaudeArguments.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/prompt/ShellWords.h"

#include <QRegularExpression>

namespace skillwright::claude_code {
namespace {

/// Every blank that Claude Code knows, with the backslashes before it.
QRegularExpression blanksWith(const QStringList &names)
{
    QString pattern =
        uR"((?<slashes>\\*)\$(?:ARGUMENTS\[(?<index>\d+)\]|(?<all>ARGUMENTS)|(?<number>0|[1-9]\d*)(?!\w|[.,]\d))"
        uR"(|\{CLAUDE_(?<variable>SKILL_DIR|PROJECT_DIR|SESSION_ID|EFFORT)\})"_s;
    QStringList escaped;
    for (const QString &name : names)
        escaped += QRegularExpression::escape(name);
    if (!escaped.isEmpty())
        pattern += u"|(?<name>" + escaped.join(u'|') + u")(?![\\w\\[])";
    return QRegularExpression(pattern + u')');
}

QStringList argumentNamesOf(const Skill &skill)
{
    return skill.fields().list(Field::Arguments).join(u' ').split(u' ', Qt::SkipEmptyParts);
}

} // namespace

Segment withArguments(const Skill &skill, const QString &body, const QString &arguments, const Environment &environment,
                      Turn &turn)
{
    const QStringList names = argumentNamesOf(skill);
    const QStringList words = splitLikeAShell(arguments).words;
    Segment segment = Segment::of(skill, {});
    bool isFilled = false;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : blanksWith(names).globalMatch(body)) {
        const Range blank{match.capturedEnd(u"slashes"), match.capturedEnd()};
        const QString position = match.captured(u"index") + match.captured(u"number");
        const QString variable = match.captured(u"variable");
        QString filling;
        qsizetype keptUpTo = blank.start;
        if (variable.endsWith(u"DIR")) {
            filling = variable == u"SKILL_DIR" ? folderOf(skill.path()) : environment.project;
        } else if (!variable.isEmpty()) {
            filling = u'⟦' + variable.toLower().replace(u'_', u' ') + u'⟧';
            turn.caveats += Tr::tr("The session's id and effort are known only when the agent runs.");
        } else if (match.capturedLength(u"slashes") == 1) {
            filling = blank.in(body).toString();
            --keptUpTo;
        } else if (!position.isEmpty() && (position.size() > 9 || position.toInt() >= words.size())) {
            continue;
        } else {
            filling = match.hasCaptured(u"all")
                          ? arguments
                          : words.value(position.isEmpty() ? names.indexOf(match.captured(u"name")) : position.toInt());
            isFilled = true;
        }
        segment.text += Range{done, keptUpTo}.in(body);
        segment.substitutions += Range{segment.text.size(), segment.text.size() + filling.size()};
        segment.text += filling;
        done = blank.end;
    }
    segment.text += QStringView(body).sliced(done);
    if (!arguments.isEmpty() && !isFilled)
        segment.text += u"\n\nARGUMENTS: " + arguments;
    static const QRegularExpression attachment(uR"((^|\s)@[\w./-]+\.\w+)"_s);
    if (body.contains(u"!`"))
        turn.caveats += Tr::tr("The agent replaces each !`command` by its output. Skillwright never runs one.");
    if (body.contains(attachment))
        turn.caveats += Tr::tr("The agent also attaches files that the skill names with @.");
    return segment;
}

QList<Problem> dollarProblems(const SkillText &skill)
{
    constexpr qsizetype maxReported = 20;
    constexpr int maxWords = 30; // Hardly a request is longer, so larger amounts survive.
    const YamlNode &root = skill.header().root;
    QList<Problem> problems;
    if (root.member(u"arguments") || root.member(u"argument-hint") || skill.body().contains(u"$ARGUMENTS")
        || !skill.body().contains(u'$'))
        return problems;
    static const QRegularExpression blanks = blanksWith({});
    for (const QRegularExpressionMatch &match : blanks.globalMatch(skill.text(), skill.header().bodyStart())) {
        const QString number = match.captured(u"number");
        if (number.isEmpty() || number.size() > 2 || number.toInt() > maxWords || match.capturedLength(u"slashes") > 0
            || problems.size() >= maxReported)
            continue;
        problems += Problem{
            Rule::DollarAmount,
            Tr::tr("Claude Code replaces $%1 by a word of the request when the skill is called by name.").arg(number),
            {match.capturedStart(), match.capturedEnd()},
            {Fix{.title = Tr::tr("Protect it with a backslash"),
                 .edits = {TextEdit::insert(match.capturedStart(), u"\\"_s)},
                 .needsConsent = true}}};
    }
    return problems;
}

} // namespace skillwright::claude_code
