#include "core/agents/Descriptions.h"
#include "core/agents/kit/Config.h"
#include "core/agents/odysseus/OdysseusReader.h"
#include "core/agents/odysseus/OdysseusTurn.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QDateTime>

#include <algorithm>

namespace skillwright::odysseus {
namespace {

constexpr auto NoLogin = "default"_L1;

QString dataFolderOf(const Environment &environment)
{
    if (const QString named = environment.variable(u"ODYSSEUS_DATA_DIR"_s); !named.isEmpty())
        return environment.resolved(named);
    // A checkout keeps its data inside itself, a packaged build in the home folder.
    const QString inProject = environment.project + u"/data";
    const bool isCheckout = isTaken(inProject + u"/skills") || isTaken(inProject + u"/user_prefs.json");
    return isCheckout ? inProject : environment.home + u"/.odysseus/data";
}

QString whyHidden(const Settings &settings, const FieldValues &fields)
{
    const QString status = fields.text(Field::Status);
    if (settings.isCandidate(fields) || isIndexed(fields))
        return {};
    return status == u"draft"
               ? Tr::tr("It is a draft, and this agent uses only what is published")
               : Tr::tr("Its status %1 is neither published nor draft, which hides it").arg(inQuotes(status));
}

QStringList remarksOn(const Settings &settings, const Skill &skill)
{
    const QJsonObject record = settings.recordOf(skill);
    const auto dayOf = [&](QStringView key) {
        return QLocale().toString(
            QDateTime::fromSecsSinceEpoch(qint64(std::clamp(record[key].toDouble(), 0.0, 1e11))).date(),
            QLocale::ShortFormat);
    };
    QStringList remarks{skill.fields().text(Field::Category),
                        Tr::tr("used %Ln time(s)", nullptr, record[u"uses"].toInt())};
    if (record[u"last_used"].isDouble())
        remarks += Tr::tr("last on %1").arg(dayOf(u"last_used"));
    if (const QString verdict = record[u"audit_verdict"].toString(); !verdict.isEmpty())
        remarks += Tr::tr("audit: %1").arg(verdict)
                   + (record[u"audited_at"].isDouble() ? u", " + dayOf(u"audited_at") : QString());
    if (record[u"necessity"][u"necessary"] == QJsonValue(false))
        remarks += Tr::tr("judged unnecessary: %1").arg(record[u"necessity"][u"reason"].toString());
    return remarks;
}

QList<Problem> check(const Settings &settings, const SkillText &skill, const Reading &reading)
{
    QList<Problem> problems;
    if (reading.refusal)
        return problems;
    if (const QString hidden = whyHidden(settings, reading.fields); !hidden.isEmpty()) {
        Problem problem{.rule = Rule::NeverTriggers, .message = asSentence(hidden), .field = Field::Status};
        if (const Result<TextEdit> edit =
                editField(skill.text(), keysOf(Field::Status), u"published"_s, description().spelling);
            edit && !edit->changesNothing())
            problem.fixes += Fix{.title = Tr::tr("Publish it"), .edits = {*edit}, .needsConsent = true, .adapts = true};
        problems += problem;
    }
    if (reading.body.isEmpty() && !skill.body().trimmed().isEmpty())
        problems += Problem{
            Rule::FieldIgnored,
            Tr::tr(
                "For a match this agent sends only what stands under the headings When to Use, Procedure (or Steps) and Pitfalls. This skill has none."),
            lineAround(skill.text(), skill.header().bodyStart()),
            {},
            {},
            Level::Warning};
    return problems;
}

void configure(Setup &setup)
{
    const Environment &environment = setup.environment;
    const QString data = dataFolderOf(environment);
    setup.configFiles = {data + u"/user_prefs.json", data + u"/settings.json", data + u"/skills/_usage.json"};
    Config preferences = Config::fromJson(setup.configFiles[0], environment);
    Config general = Config::fromJson(setup.configFiles[1], environment);
    const QString user = environment.profile == NoLogin ? QString() : environment.profile;
    const QJsonObject users = preferences.value(u"_users"_s).toObject();
    const QJsonObject own = users.isEmpty() ? preferences.value({}).toObject()
                                            : users[user.isEmpty() ? users.begin().key() : user].toObject();

    const Settings settings{
        own[u"skills_enabled"].toBool(true),
        own[u"auto_approve_skills"].toBool(true),
        own[u"skill_min_confidence"].toDouble(general.number(u"skill_autosave_min_confidence"_s, 0.85)),
        qint64(std::clamp(own[u"skill_max_injected"].toDouble(general.number(u"skill_max_injected"_s, 3)), 0.0, 12.0)),
        Config::fromJson(setup.configFiles[2], environment).value({}).toObject(),
        {u"mode"_s,
         Tr::tr("Mode"),
         u"agent"_s,
         {{u"agent"_s, Tr::tr("Agent")},
          {u"document"_s, Tr::tr("Agent, with a document open")},
          {u"chat"_s, Tr::tr("Plain chat")}}},
        {u"tools"_s, Tr::tr("Tools that are on"),
         u"bash, python, read_file, write_file, edit_file, web_search, web_fetch, manage_skills"_s},
    };

    setup.skillsEnabled = settings.isEnabled;
    setup.profiles = QStringList{NoLogin} + users.keys();
    setup.rules.roots = {
        {u"user"_s,
         Tr::tr("My skills"),
         data + u"/skills",
         {.depth = 32, .rootItself = true, .insideSkills = true, .dotFolders = true, .nodeModules = true},
         read}};
    setup.rules.rivalry = Rivalry::AllLoad;
    setup.rules.loadsWhatIsOff = true;
    setup.rules.whyOff = [settings, user](const Skill &skill) {
        const bool isForeign = !user.isEmpty() && skill.fields().text(Field::Owner) != user;
        return isForeign ? Tr::tr("Its owner is not %1").arg(user) : whyHidden(settings, skill.fields());
    };
    setup.rules.listsBefore = [](const Skill &a, const Skill &b) {
        const QString left = a.fields().text(Field::Category);
        const QString right = b.fields().text(Field::Category);
        return left == right ? a.name() < b.name() : codePointLess(left, right);
    };
    setup.options = {settings.mode, settings.tools};
    setup.prepare = std::bind_front(prepare, settings);
    setup.commandFor = [](const Skill &skill) { return isIndexed(skill.fields()) ? u'/' + skill.name() : QString(); };
    setup.remarksOn = std::bind_front(remarksOn, settings);
    setup.ownChecks = std::bind_front(check, settings);
    setup.noteFaultIn(preferences);
    setup.noteFaultIn(general);
}

} // namespace

const Agent &description()
{
    static const Agent agent{
        .id = u"odysseus"_s,
        .title = u"Odysseus"_s,
        .checkedAgainst = u"dd055ee6, 2026-06-22"_s,
        .installMarkers = {u"~/.odysseus"_s, u"data/skills"_s},
        .fields = {keysOf(Field::Name), keysOf(Field::Description), keysOf(Field::Keywords, {u"tags"_s}),
                   keysOf(Field::Systems, {u"platforms"_s}), keysOf(Field::Version, {u"version"_s}),
                   keysOf(Field::Status), keysOf(Field::Category), keysOf(Field::Confidence),
                   keysOf(Field::RequiredTools), keysOf(Field::FallbackForTools), keysOf(Field::Origin),
                   keysOf(Field::TeacherModel), keysOf(Field::Owner)},
        .spelling = {.oneLine = true, .noCommaLists = true},
        .fatalRules = {Rule::NotUtf8, Rule::Utf16},
        .reader = read,
        .configure = configure,
        .startingValues = {{Field::Status, u"published"_s}},
    };
    return agent;
}

} // namespace skillwright::odysseus
