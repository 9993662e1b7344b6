#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/files/JsonEdit.h"
#include "core/files/Toml.h"
#include "tests/fuzz/Scratch.h"
#include "tests/fuzz/Targets.h"

#include <QDir>

// The input is every configuration file of every agent at once.

namespace skillwright::fuzzing {
namespace {

void configureWith(const QByteArray &bytes)
{
    QFile file(scratchFolder() + u"/configuration");
    if (!file.exists()) {
        for (const BareAgent &agent : bareAgents()) {
            for (const QString &path : agent.setup.configFiles) {
                QDir().mkpath(folderOf(path));
                file.link(path);
            }
        }
    }
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "the scratch folder is writable");
}

void requireSoundJsonEdits(const QString &json)
{
    const JsonParse parse = parseJson5(json);
    require(parse.failure.value_or(0) <= json.size(), "a JSON failure lies in the file");
    if (parse.failure || !parse.root.value.isObject())
        return;
    const auto valuesOf = [](const Result<QString> &edited) {
        const JsonParse again = parseJson5(edited.valueOr({}));
        require(!again.failure, "edited JSON is still JSON");
        return again.root.value.toObject();
    };
    const QString key = parse.root.children.empty() ? u"key"_s : parse.root.children.back().key;
    QJsonObject expected = parse.root.value.toObject();
    expected[key] = u"a \"b\""_s;
    // Compared as text, since NaN equals nothing.
    require(compactJson(valuesOf(withJsonValues(json, {{{key}, expected[key]}}))) == compactJson(expected),
            "setting a key changes that key");
    expected.remove(key);
    require(compactJson(valuesOf(withJsonValues(json, {{{key}, QJsonValue::Undefined}}))) == compactJson(expected),
            "removing a key removes that key");
}

void requireSoundSwitch(const Setup &setup, const Skill &skill)
{
    const auto switched = [&](bool isOn) -> Result<QString> {
        ConfigEdits edits({});
        const Result<> done = setup.configSwitch->set(edits, {{skill, Owner::User}}, isOn);
        const QString before = readText(setup.configFiles.first());
        // All the layers are one file here, so whichever was edited is that file.
        for (const auto &[path, file] : edits.files()) {
            if (done && file.text != before)
                return file.text;
        }
        return done ? Result<QString>(before) : done.error();
    };
    const auto whyOffAfter = [&](const QString &edited) {
        configureWith(edited.toUtf8());
        const Setup after = setup.agent->setUp(setup.environment);
        require(!after.configError, "a switch leaves the configuration readable");
        return after.rules.whyOff(skill);
    };
    const Result<QString> off = switched(false);
    if (!off)
        return;
    require(!whyOffAfter(*off).isEmpty(), "a skill that is switched off is off");
    const Result<QString> on = switched(true);
    require(bool(on), "what was switched off can be switched on");
    require(whyOffAfter(*on).isEmpty() || !setup.rules.whyOff(skill).isEmpty(), "switching on undoes switching off");
}

} // namespace

void fuzzConfig(const QByteArray &input)
{
    const QString text = TextFile(input).text();
    requireSoundJsonEdits(text);
    require(parseToml(text).failure.value_or(0) <= text.size(), "a TOML failure lies in the file");

    configureWith(input);
    for (const auto &[bare, empty, path] : bareAgents()) {
        const Setup setup = bare.agent->setUp(bare.environment);
        require(!setup.configError || !setup.configError->message.isEmpty(), "a refused configuration says why");
        if (setup.configError || setup.configFiles.isEmpty())
            continue;
        // The folders that the input names are never scanned, and its files never read: they could be anywhere.
        const Library library =
            empty.withUnsaved({{path, "---\nname: sample\ndescription: Use for PDF files.\n---\nA"}});
        const auto isOurs = [](const WorkspaceFile &file) { return isWithin(file.path, scratchFolder()); };
        if (std::ranges::all_of(setup.workspace, isOurs))
            require(setup.turnFor(library, {u"Read this PDF"_s})->budget.used >= 0, "a turn uses no negative room");
        if (setup.configSwitch) {
            requireSoundSwitch(setup, *library.at(path));
            configureWith(input);
        }
    }
}

} // namespace skillwright::fuzzing
