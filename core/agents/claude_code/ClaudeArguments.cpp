#include "core/agents/claude_code/ClaudeArguments.h"

#include "core/agents/Descriptions.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/prompt/ShellWords.h"

#include <algorithm>

namespace skillwright::claude_code {
namespace {

constexpr qsizetype ShellRefusalLength = 44;

/// A one-line `awk '{…}'`, in which numbered blanks are left alone.
constexpr auto AwkProgram = R"(\b[gmn]?awk(?:\h+-F\h*(?:'[^'\n]*'|"[^"\n]*"|[^\s'"]+))?\h+'\h*\{[^'\n]*\}\h*')"_L1;
constexpr auto ShellCommand = R"((?<!\S)!`[^`]+`|```![\s\S]*?```)"_L1;
constexpr auto AfterNumber = R"((?!\w|[.,]\d))"_L1;

QRegularExpression blanksWith(const QStringList &names, bool withShellCommands)
{
    QString pattern = uR"(\$\{CLAUDE_(?<variable>SKILL_DIR|PROJECT_DIR|SESSION_ID|EFFORT|PLUGIN_ROOT|PLUGIN_DATA)\})"
                      uR"(|(?<slashes>\\*)\$(?:ARGUMENTS\[(?<index>\d+)\]|(?<all>ARGUMENTS)|(?<number>0|[1-9]\d*))"_s
                      + AfterNumber;
    QStringList escaped;
    for (const QString &name : names)
        escaped += QRegularExpression::escape(name);
    if (!escaped.isEmpty())
        pattern += u"|(?<name>" + escaped.join(u'|') + u")(?![\\w\\[])";
    pattern += u')';
    return QRegularExpression(withShellCommands ? u"(?<shell>"_s + ShellCommand + u")|" + pattern : pattern);
}

class BlankValues
{
public:
    BlankValues(const Settings &settings, const Skill &skill, const QString &body, const QString &arguments, Turn &turn)
        : m_settings(settings)
        , m_skill(skill)
        , m_arguments(arguments)
        , m_words(splitLikeAShell(arguments).words)
        , m_names(skill.fields().list(Field::Arguments).join(u' ').split(u' ', Qt::SkipEmptyParts))
        , m_turn(turn)
    {
        static const QRegularExpression awk(AwkProgram);
        for (const QRegularExpressionMatch &match : awk.globalMatch(body))
            m_awkPrograms += Range{match.capturedStart(), match.capturedEnd()};
    }

    const QStringList &names() const { return m_names; }
    bool hasUsedArguments() const { return m_hasUsedArguments; }

    std::optional<QString> operator()(const QRegularExpressionMatch &match)
    {
        if (match.hasCaptured(u"shell"))
            return Segment::slot(ShellRefusalLength).text;
        if (match.hasCaptured(u"variable"))
            return valueOf(match.captured(u"variable"));
        if (match.hasCaptured(u"number") && isInAwk(match.capturedStart()))
            return std::nullopt;
        const QString slashes = match.captured(u"slashes");
        if (slashes.size() == 1)
            return match.captured().sliced(1);
        const QString position = match.captured(u"index") + match.captured(u"number");
        if (!position.isEmpty() && (position.size() > 9 || position.toInt() >= m_words.size()))
            return std::nullopt;
        m_hasUsedArguments = true;
        if (match.hasCaptured(u"all"))
            return slashes + m_arguments;
        return slashes
               + m_words.value(position.isEmpty() ? m_names.indexOf(match.captured(u"name")) : position.toInt());
    }

private:
    bool isInAwk(qsizetype position) const
    {
        const auto program = std::ranges::upper_bound(m_awkPrograms, position, {}, &Range::end);
        return program != m_awkPrograms.end() && program->start <= position;
    }

    std::optional<QString> valueOf(const QString &variable)
    {
        static const QRegularExpression unusual(u"[^A-Za-z0-9_-]"_s);
        if (variable.endsWith(u"DIR"))
            return variable == u"SKILL_DIR" ? folderOf(m_skill.path()) : m_settings.environment.project;
        if (!variable.startsWith(u"PLUGIN")) {
            m_turn.caveats += Tr::tr("The session's id and effort are known only when the agent runs.");
            return u'⟦' + variable.toLower().replace(u'_', u' ') + u'⟧';
        }
        const auto plugin = m_settings.pluginOfRoot.find(m_skill.root);
        if (plugin == m_settings.pluginOfRoot.end())
            return std::nullopt;
        return variable == u"PLUGIN_ROOT"
                   ? plugin->folder
                   : m_settings.configFolder + u"/plugins/data/" + QString(plugin->id).replace(unusual, u"-"_s);
    }

    const Settings &m_settings;
    const Skill &m_skill;
    QString m_arguments;
    QStringList m_words;
    QStringList m_names;
    Turn &m_turn;
    QList<Range> m_awkPrograms;
    bool m_hasUsedArguments = false;
};

} // namespace

Segments instructionsOf(const Settings &settings, const Library &library, const Skill &skill, const QString &arguments,
                        Turn &turn)
{
    static const QRegularExpression shellCommand(ShellCommand);
    const QString body = library.bodyOf(skill);
    const QString folder = folderOf(skill.path());
    // Commands and attachments do nothing in an account's skills.
    const bool isLocal = library.rootOf(skill).tier != u"synced";
    BlankValues values(settings, skill, body, arguments, turn);
    Segment text =
        filledIn(skill, body, blanksWith(values.names(), isLocal && !settings.runsShellCommands), std::ref(values));
    if (isLocal && settings.runsShellCommands && text.text.contains(shellCommand))
        turn.caveats += shellCommandCaveat();
    if (!arguments.isEmpty() && !values.hasUsedArguments())
        text.text += u"\n\nARGUMENTS: " + arguments;
    if (isLocal)
        noteAttachedFiles(turn, text.text, {settings.environment.project, folder});
    if (!ownsItsFolder(skill.path()))
        return {text};
    return {Segment::frame(u"Base directory for this skill: " + folder + u"\n\n"), text};
}

QList<Problem> amountProblems(const SkillText &skill)
{
    // Hardly a request is longer than 30 words, so larger amounts survive.
    static const QRegularExpression amounts(AwkProgram + uR"(|(?<slashes>\\*)\$(?<number>[12]?\d|30))"_s + AfterNumber);
    return dollarProblems(skill, description().title, amounts);
}

} // namespace skillwright::claude_code
