#pragma once

#include "core/skill/SkillText.h"

#include <QRegularExpression>

// How an agent finds the header in a file, and what it holds against it.

namespace skillwright {

/// The marks around a header. The first `closing` after the `opening` ends it.
struct Framing
{
    QRegularExpression opening;
    QRegularExpression closing;
};

struct FramedText
{
    QString yaml;
    QString body;
};

/// Two lines of three dashes, which may have blanks after them.
const Framing &fenceLines();

std::optional<FramedText> splitHeader(const QString &text, const Framing &framing);

/// The file as a program gets it that decodes UTF-8 and nothing else: a byte order mark and CR stay.
QString asUtf8(const TextFile &file);
QString asUtf8WithoutMark(const TextFile &file);

/// The skill with `yaml` for its header and no body, for an agent that finds the end of a header in its own way.
SkillText withHeaderOnly(const SkillText &skill, const QString &yaml);

/// The flaws that no YAML reader gets past, and those that hide the header from all of them.
QSet<Rule> invalidYamlRules();

/// The same for a reader that repairs nothing, but replaces bytes that are not UTF-8.
QSet<Rule> strictYamlRules();

/// What stands before a flawed value on its line, such as `  key: ` or `- `.
QString leadOf(const Problem &flaw, const SkillText &skill);

enum class YamlType { Text, Null, Flag, Number, Collection };

/// By the core schema of YAML 1.2, in which `yes` is text.
YamlType typeOf(const YamlNode &node);

/// Why an agent that wants `---` as the first bytes of a file does not find them, or not their counterpart.
Refusal headerNotFound(const SkillText &skill);

Refusal refusalAt(const SkillText &skill, const YamlNode &node, Rule rule, const QString &message);

/// For the first of these keys that is there, but holds something other than text.
std::optional<Refusal> refusalUnlessText(const SkillText &skill, const QStringList &keys);

} // namespace skillwright
