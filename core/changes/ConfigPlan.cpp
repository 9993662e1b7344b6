#include "core/changes/ConfigPlan.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/JsonEdit.h"
#include "core/files/Record.h"

namespace skillwright {

namespace {

QString displacedFileOf(const Environment &environment)
{
    return environment.dataFolder + u"/history/switches.json";
}

QJsonObject storedDisplaced(const Environment &environment)
{
    return readRecord(displacedFileOf(environment)).valueOr({}).value(u"displaced").toObject();
}

} // namespace

ConfigEdits startConfigEdits(const Environment &environment)
{
    return ConfigEdits(storedDisplaced(environment));
}

Result<> addConfigEdits(Plan &plan, const ConfigEdits &edits, const Environment &environment)
{
    for (const auto &[path, edited] : edits.files()) {
        const TextFile file(edited.stored.value_or(QByteArray()));
        const Result<QByteArray> bytes = file.encode(edited.text);
        if (!bytes)
            return bytes.error();
        if (edited.text != file.text())
            plan += step::Write{path, *bytes, edited.stored, std::nullopt};
    }
    // Switching on without knowing what was displaced could lift a restriction.
    const QString path = displacedFileOf(environment);
    const Result<QJsonObject> record = readRecord(path);
    if (!record && record.error().code == ErrorCode::Refused)
        return record.error();
    if (!record && record.error().code != ErrorCode::NotFound)
        plan.notes += record.error().message;
    if (edits.displaced() != storedDisplaced(environment))
        plan += step::Write{path, recordBytes({{u"displaced"_s, edits.displaced()}}), readFileIfAny(path).valueOr({}),
                            std::nullopt};
    return Done{};
}

Result<Plan> planSetInConfig(const QString &path, const QString &key, const QJsonValue &value,
                             const Environment &environment)
{
    ConfigEdits edits = startConfigEdits(environment);
    Plan plan;
    Result<> step =
        edits.edit(path, [&](const QString &json) { return withJsonValues(json, {{key.split(u'.'), value}}); });
    if (step)
        step = addConfigEdits(plan, edits, environment);
    return step ? Result<Plan>(plan) : step.error();
}

Result<Plan> planAdvisedSetting(const Setup &setup)
{
    if (setup.configError)
        return *setup.configError;
    ConfigEdits edits = startConfigEdits(setup.environment);
    Plan plan;
    Result<> step = setup.advice ? setup.advice->edit(edits) : Done{};
    if (step)
        step = addConfigEdits(plan, edits, setup.environment);
    return step ? Result<Plan>(plan) : step.error();
}

QString settingChangedSentence(const Agent &agent)
{
    return Tr::tr("Changed the setting. It holds from the next time that %1 starts.").arg(agent.title);
}

} // namespace skillwright
