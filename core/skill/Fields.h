#pragma once

#include "core/skill/Yaml.h"

#include <QMap>

#include <optional>

namespace skillwright {

/// What a header can say, whichever key an agent spells it with.
enum class Field {
    Name,
    Description,
    Keywords,
    Programs,
    AnyPrograms,
    Variables,
    Systems,
    Version,
    Priority,
    Capabilities,
    Tools,
    Status,
    License,
    Compatibility,
    WhenToUse,
    ArgumentHint,
    Arguments,
    OnlyOnRequest,
    UserInvocable,
    Paths,
    Category,
    Confidence,
    RequiredTools,
    FallbackForTools,
    Origin,
    TeacherModel,
    Settings,
    Always,
    SettingsKey,
    MainVariable,
    Owner,
    Dispatch,
    DispatchTool,
    Label,
};

enum class FieldType {
    Text,
    Number,
    Flag,
    List,       ///< The first of its keys that is present counts.
    JoinedList, ///< All of its keys count together.
};

/// Where one agent looks for a field. A new value goes under the first key.
struct FieldKeys
{
    Field field;
    QList<KeyPath> paths;
};

/// One row of the table that reader, form, checks and `set` share.
struct FieldSpec
{
    FieldKeys keys; ///< Every known spelling.
    FieldType type;
    const char *label;
    const char *help;

    bool isList() const { return type == FieldType::List || type == FieldType::JoinedList; }
};

const QList<FieldSpec> &allFields();
const FieldSpec &specOf(Field field);
QString labelOf(Field field);
QString helpOf(Field field);

/// The field under all its spellings, or under just these dotted ones.
FieldKeys keysOf(Field field, const QStringList &dottedPaths = {});

std::optional<Field> fieldAt(const KeyPath &path);

/// The keys that are known to stand directly below a path.
QStringList knownKeysBelow(const KeyPath &path);

/// The usual values of a field that has a fixed set of them.
QStringList choicesFor(Field field);

/// AgenC's capabilities, in the order of their bits.
const QStringList &capabilityNames();

/// Takes `true`, `yes`, `on` and `1` and their opposites, in any case.
std::optional<bool> truthOf(const QString &text);

/// The fields of one skill as an agent has read them. A single value is a list of one.
class FieldValues
{
public:
    void set(Field field, const QStringList &values) { m_values.insert(field, values); }
    void set(Field field, const QString &value) { set(field, QStringList{value}); }

    void remove(Field field) { m_values.remove(field); }

    bool has(Field field) const { return m_values.contains(field); }
    QStringList list(Field field) const { return m_values.value(field); }
    QString text(Field field) const { return list(field).value(0); }
    std::optional<double> number(Field field) const;

    std::optional<bool> flag(Field field) const { return has(field) ? truthOf(text(field)) : std::nullopt; }

    const QMap<Field, QStringList> &all() const { return m_values; }

    bool operator==(const FieldValues &) const = default;

private:
    QMap<Field, QStringList> m_values;
};

} // namespace skillwright
