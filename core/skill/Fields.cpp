#include "core/skill/Fields.h"

#include "core/agents/Vocabulary.h"
#include "core/base/Strings.h"

#include <cmath>

namespace skillwright {
namespace {

/// `NS` in a dotted path stands for each agent's own corner of `metadata`.
FieldKeys spelledAs(Field field, const QStringList &dottedPaths)
{
    FieldKeys keys{field, {}};
    for (const QString &dotted : dottedPaths) {
        if (!dotted.startsWith(u"NS.")) {
            keys.paths += dotted.split(u'.');
            continue;
        }
        for (const QStringView corner : vocabulary::Namespaces.split(u' '))
            keys.paths += KeyPath{u"metadata"_s, corner.toString()} + dotted.split(u'.').sliced(1);
    }
    return keys;
}

FieldSpec row(Field field, FieldType type, const char *paths, const char *label, const char *help)
{
    return {spelledAs(field, QString::fromLatin1(paths).split(u' ')), type, label, help};
}

} // namespace

const QList<FieldSpec> &allFields()
{
    using enum FieldType;
    // In the order of `Field`.
    static const QList<FieldSpec> table{
        row(Field::Name, Text, "name", QT_TRANSLATE_NOOP("skillwright::Tr", "Name"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "Small letters, digits and hyphens, such as refund-requests.")),
        row(Field::Description, Text, "description", QT_TRANSLATE_NOOP("skillwright::Tr", "When to use it"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "What the skill does, and when the agent should use it.")),
        row(Field::Keywords, List, "keywords tags NS.tags", QT_TRANSLATE_NOOP("skillwright::Tr", "Trigger words"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "A message with one of these words or phrases brings the skill in.")),
        row(Field::Programs, JoinedList, "requirements.binaries NS.requires.binaries NS.requires.bins",
            QT_TRANSLATE_NOOP("skillwright::Tr", "Program"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "A program that must be installed, such as pdftotext.")),
        row(Field::AnyPrograms, JoinedList, "NS.requires.anyBins", QT_TRANSLATE_NOOP("skillwright::Tr", "One of"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "Programs of which any one is enough.")),
        row(Field::Variables, JoinedList, "requirements.envVars NS.requires.env",
            QT_TRANSLATE_NOOP("skillwright::Tr", "Setting"),
            QT_TRANSLATE_NOOP("skillwright::Tr",
                              "The name of an environment variable, such as SHOP_TOKEN. Never its value.")),
        row(Field::Systems, JoinedList, "requirements.os platforms NS.os NS.requires.os",
            QT_TRANSLATE_NOOP("skillwright::Tr", "System"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "The systems that the skill works on.")),
        row(Field::Version, Text, "version metadata.version", QT_TRANSLATE_NOOP("skillwright::Tr", "Version"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "Your own number for this edition, such as 1.2.0.")),
        row(Field::Priority, Number, vocabulary::PriorityKey, QT_TRANSLATE_NOOP("skillwright::Tr", "Priority"),
            QT_TRANSLATE_NOOP("skillwright::Tr",
                              "Among skills that match equally well, the higher number goes first.")),
        row(Field::Capabilities, List, vocabulary::CapabilitiesKey,
            QT_TRANSLATE_NOOP("skillwright::Tr", "Capabilities"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "The skill is used only by an agent that has all of these.")),
        row(Field::Tools, List, "allowed_tools allowed-tools", QT_TRANSLATE_NOOP("skillwright::Tr", "Tools"),
            QT_TRANSLATE_NOOP("skillwright::Tr",
                              "The tools that the agent may use when the skill is asked for by name.")),
        row(Field::Status, Text, "status", QT_TRANSLATE_NOOP("skillwright::Tr", "Status"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "A draft is kept back until it is published.")),
        row(Field::License, Text, "license", QT_TRANSLATE_NOOP("skillwright::Tr", "Licence"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "The terms under which others may use the skill.")),
        row(Field::Compatibility, Text, "compatibility", QT_TRANSLATE_NOOP("skillwright::Tr", "Compatibility"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "A sentence on what the skill needs around it.")),
        row(Field::WhenToUse, Text, "when_to_use", QT_TRANSLATE_NOOP("skillwright::Tr", "More on when"),
            QT_TRANSLATE_NOOP("skillwright::Tr",
                              "Further phrases or examples, shown to the model after the description.")),
        row(Field::ArgumentHint, Text, "argument-hint", QT_TRANSLATE_NOOP("skillwright::Tr", "What to type"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "What to type after the skill's command, such as [order number].")),
        row(Field::Arguments, List, "arguments", QT_TRANSLATE_NOOP("skillwright::Tr", "Blanks"),
            QT_TRANSLATE_NOOP("skillwright::Tr",
                              "Names for the words after the command; $name in the text stands for one.")),
        row(Field::OnlyOnRequest, Flag, "disable-model-invocation",
            QT_TRANSLATE_NOOP("skillwright::Tr", "Only on request"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "The model is not told about the skill; only you can start it.")),
        row(Field::UserInvocable, Flag, "user-invocable", QT_TRANSLATE_NOOP("skillwright::Tr", "Has a command"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "You can start the skill by typing its name.")),
        row(Field::Paths, List, "paths", QT_TRANSLATE_NOOP("skillwright::Tr", "Only for files"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "The skill appears only once such a file is touched, such as *.csv.")),
        row(Field::Category, Text, "category", QT_TRANSLATE_NOOP("skillwright::Tr", "Category"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "The heading that the skill is listed under.")),
        row(Field::Confidence, Number, "confidence", QT_TRANSLATE_NOOP("skillwright::Tr", "Confidence"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "From 0 to 1. A draft is used only when this is high enough.")),
        row(Field::RequiredTools, List, "requires_toolsets", QT_TRANSLATE_NOOP("skillwright::Tr", "Needs tools"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "The skill is listed only while all of these tools are on.")),
        row(Field::FallbackForTools, List, "fallback_for_toolsets",
            QT_TRANSLATE_NOOP("skillwright::Tr", "Stands in for"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "The skill is listed only while all of these tools are off.")),
        row(Field::Origin, Text, "source", QT_TRANSLATE_NOOP("skillwright::Tr", "Origin"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "How the agent came by the skill.")),
        row(Field::TeacherModel, Text, "teacher_model", QT_TRANSLATE_NOOP("skillwright::Tr", "Taught by"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "The model that the agent learned the skill from.")),
        row(Field::Settings, JoinedList, "NS.requires.config", QT_TRANSLATE_NOOP("skillwright::Tr", "Option"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "An option that must be on in the agent's configuration.")),
        row(Field::Always, Flag, "NS.always", QT_TRANSLATE_NOOP("skillwright::Tr", "Ignore needs"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "The skill loads even when a program or setting is missing.")),
        row(Field::SettingsKey, Text, "NS.skillKey", QT_TRANSLATE_NOOP("skillwright::Tr", "Configured as"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "The skill's entry in the agent's configuration, if not its name.")),
        row(Field::MainVariable, Text, "NS.primaryEnv", QT_TRANSLATE_NOOP("skillwright::Tr", "Main setting"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "The setting that a key in the agent's configuration fills in.")),
        row(Field::Owner, Text, "owner", QT_TRANSLATE_NOOP("skillwright::Tr", "Owner"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "Where people log in, the one who gets the skill.")),
        row(Field::Dispatch, Text, "command-dispatch", QT_TRANSLATE_NOOP("skillwright::Tr", "Command goes to"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "With “tool”, the skill's command calls a tool and no model.")),
        row(Field::DispatchTool, Text, "command-tool", QT_TRANSLATE_NOOP("skillwright::Tr", "Command's tool"),
            QT_TRANSLATE_NOOP("skillwright::Tr", "The tool that the command calls.")),
        row(Field::Label, Text, "name", QT_TRANSLATE_NOOP("skillwright::Tr", "Label"),
            QT_TRANSLATE_NOOP("skillwright::Tr",
                              "The name, for an agent that goes by the folder and shows this beside it.")),
    };
    return table;
}

const FieldSpec &specOf(Field field)
{
    return allFields().at(qsizetype(field));
}

QString labelOf(Field field)
{
    return Tr::tr(specOf(field).label);
}

QString helpOf(Field field)
{
    return Tr::tr(specOf(field).help);
}

FieldKeys keysOf(Field field, const QStringList &dottedPaths)
{
    return dottedPaths.isEmpty() ? specOf(field).keys : spelledAs(field, dottedPaths);
}

std::optional<Field> fieldAt(const KeyPath &path)
{
    for (const FieldSpec &spec : allFields()) {
        if (spec.keys.paths.contains(path))
            return spec.keys.field;
    }
    return std::nullopt;
}

QStringList knownKeysBelow(const KeyPath &path)
{
    QStringList keys;
    for (const FieldSpec &spec : allFields()) {
        for (const KeyPath &known : spec.keys.paths) {
            if (known.size() > path.size() && std::equal(path.begin(), path.end(), known.begin())
                && !keys.contains(known[path.size()]))
                keys += known[path.size()];
        }
    }
    return keys;
}

QStringList choicesFor(Field field)
{
    switch (field) {
    case Field::Capabilities: return capabilityNames();
    case Field::Status: return {u"draft"_s, u"published"_s};
    default: return {};
    }
}

const QStringList &capabilityNames()
{
    static const QStringList names = vocabulary::Capabilities.toString().split(u' ');
    return names;
}

std::optional<double> FieldValues::number(Field field) const
{
    bool isNumber = false;
    const double value = text(field).toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<bool> truthOf(const QString &text)
{
    const QString word = text.trimmed().toLower();
    if (word == u"true" || word == u"yes" || word == u"on" || word == u"1")
        return true;
    if (word == u"false" || word == u"no" || word == u"off" || word == u"0")
        return false;
    return std::nullopt;
}

} // namespace skillwright
