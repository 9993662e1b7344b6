#include "core/agents/Descriptions.h"
#include "core/agents/kit/ConfigStack.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/Framing.h"
#include "core/agents/kit/Listing.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/Json5.h"

#include <QDir>

#include <algorithm>

// Agents of which only the folders are known, from their documentation.

namespace skillwright::unrecorded {
namespace {

enum Quirk {
    SearchesParents = 1, ///< Up to the repository's root.
    MayIgnoreLinks = 2,
    IsSynced = 4, ///< The agent deletes whatever is added.
    AsksForTrust = 8,
};

/// Folders are separated by `|` and get `/skills` appended. The first of each kind takes new skills.
struct Place
{
    const char *id;
    const char *title;
    const char *user;
    const char *project = "";
    int quirks = 0;
    const char *marker = nullptr; ///< If the first of the user's folders is no sign that the agent is here.
    const char *settings = "";    ///< The files that can name more folders; a bare name lies in the user's first.
    const char *key = "";         ///< Where they do.
};

// clang-format off
constexpr std::array Places{
    Place{"amp", "Amp", "~/.config/amp|~/.config/agents|~/.agents|~/.claude", ".agents|.claude", SearchesParents,
          nullptr, "settings.json", "amp.skills.path"},
    Place{"antigravity", "Antigravity", "~/.gemini/config|~/.gemini/antigravity-cli|~/.gemini/antigravity|~/.gemini", ".agents",
          MayIgnoreLinks, "~/.gemini/config|~/.gemini/antigravity-cli|~/.gemini/antigravity"},
    Place{"claude-cowork", "Claude Cowork",
          "~/Library/Application Support/Claude/local-agent-mode-sessions/skills-plugin/*/*"
          "|${APPDATA}/Claude/local-agent-mode-sessions/skills-plugin/*/*"
          "|${LOCALAPPDATA}/Packages/Claude_*/LocalCache/Roaming/Claude/local-agent-mode-sessions/skills-plugin/*/*",
          "", IsSynced, "~/Library/Application Support/Claude/local-agent-mode-sessions"
                        "|${APPDATA}/Claude/local-agent-mode-sessions|${LOCALAPPDATA}/Packages/Claude_*"},
    Place{"cline", "Cline", "${CLINE_DIR:-~/.cline}|~/.agents", ".cline|.clinerules|.agents"},
    Place{"copilot-cowork", "Copilot Cowork",
          "${ONEDRIVECOMMERCIAL}/Documents/Cowork|${ONEDRIVE}/Documents/Cowork|~/Library/CloudStorage/OneDrive*/Documents/Cowork",
          "", 0,
          "${ONEDRIVECOMMERCIAL}/Documents/Cowork|${ONEDRIVE}/Documents/Cowork|~/Library/CloudStorage/OneDrive*/Documents/Cowork"},
    Place{"copilot-vscode", "Copilot in VS Code", "~/.copilot|~/.claude|~/.agents", ".github|.claude|.agents", 0, "~/.vscode",
          "~/.config/Code/User/settings.json|~/Library/Application Support/Code/User/settings.json"
          "|${APPDATA}/Code/User/settings.json", "chat.agentSkillsLocations"},
    Place{"cursor", "Cursor", "~/.cursor|~/.agents|~/.claude|~/.codex", ".cursor|.agents|.claude|.codex"},
    Place{"droid", "Droid", "~/.factory"},
    Place{"goose", "Goose", "${GOOSE_PATH_ROOT}/config|~/.config/goose|~/.agents|~/.claude|~/.config/agents",
          ".agents|.goose|.claude", 0, "${GOOSE_PATH_ROOT}|~/.config/goose"},
    Place{"grok-build", "Grok Build", "~/.grok"},
    Place{"hermes", "Hermes Agent", "${HERMES_HOME:-~/.hermes}", ".hermes|.agents", AsksForTrust,
          nullptr, "config.yaml", "skills.external_dirs"},
    Place{"junie", "Junie", "~/.junie"},
    Place{"kilo", "Kilo", "~/.kilo"},
    Place{"kimi", "Kimi", "~/.agents", "", 0, "~/.kimi"},
    Place{"kiro", "Kiro", "${KIRO_HOME:-~/.kiro}", ".kiro", MayIgnoreLinks},
    Place{"pi", "Pi", "${PI_CODING_AGENT_DIR:-~/.pi/agent}|~/.agents", ".pi|.agents", SearchesParents | AsksForTrust},
    Place{"qwen-code", "Qwen Code", "~/.qwen"},
    Place{"trae", "Trae", "~/.trae"},
    Place{"warp", "Warp", "~/.agents", "", 0, "~/.warp"},
    Place{"windsurf", "Windsurf", "~/.codeium/windsurf|~/.agents", ".windsurf|.agents"},
    Place{"zed", "Zed", "~/.agents", "", 0, "~/.config/zed"},
};
// clang-format on

QStringList patternsIn(const char *folders)
{
    return QString::fromLatin1(folders).split(u'|', Qt::SkipEmptyParts);
}

/// The standard's fields as their author meant them. No agent can do without a description.
Reading read(const SkillText &skill)
{
    static const QSet<Rule> doubtful = invalidYamlRules();
    Reading reading{readFields(skill.header().root, skill.text(), standardAgent().fields),
                    skill.body().trimmed().toString(),
                    skill.refusalFor({Rule::HeaderMissing, Rule::DescriptionMissing})};
    reading.fields.set(Field::Description, skill.valueOf(Field::Description));
    reading.fields.set(Field::Name,
                       skill.valueOf(Field::Name).isEmpty() ? nameFromPath(skill.path()) : skill.valueOf(Field::Name));
    if (skill.refusalFor(doubtful))
        reading.misreading = Tr::tr("Its header has a fault that few agents get past");
    return reading;
}

/// Hermes keeps its home elsewhere on Windows, and one for each profile.
void adjustForHermes(Setup &setup, QStringList &folders)
{
    const Environment &environment = setup.environment;
    if (environment.system == OperatingSystem::Windows && environment.variable(u"HERMES_HOME"_s).isEmpty())
        folders = {expandedPath(u"${LOCALAPPDATA:-~/AppData/Local}/hermes"_s, environment)};
    setup.profiles = QStringList{u"default"_s} + subfoldersOf(folders.first() + u"/profiles");
    if (environment.profile != u"default")
        folders.first() += u"/profiles/" + environment.profile;
}

/// The folders that a setting adds: as a list, as one text like PATH, or as the keys of an object.
QStringList configuredFolders(const Place &place, const QString &home, Setup &setup)
{
    const QString key = QString::fromLatin1(place.key);
    QStringList folders;
    for (const QString &pattern : patternsIn(place.settings)) {
        const QString file = pattern.contains(u'/') ? expandedPath(pattern, setup.environment) : pathIn(home, pattern);
        if (file.isEmpty() || !isTaken(file))
            continue;
        setup.configFiles += file;
        const QString text = readText(file);
        const QJsonValue value = file.endsWith(u".yaml") ? valueAt(parseYaml(text).root.toJson(), key.split(u'.'))
                                                         : parseJson5(text).root.value.toObject().value(key);
        folders += value.isString() ? value.toString().split(QDir::listSeparator()) : textsOf(value);
        for (const QString &folder : value.toObject().keys()) {
            if (value[folder].toBool())
                folders += folder;
        }
    }
    folders.removeAll(QString());
    return folders;
}

void configure(Setup &setup)
{
    const Environment &environment = setup.environment;
    const Place &place =
        *std::ranges::find(Places, setup.agent->id, [](const Place &row) { return QLatin1StringView(row.id); });
    const RootMaker make{{.depth = 3}, read};
    QList<Root> roots;
    for (const QString &folder : (place.quirks & SearchesParents) ? foldersUpToRepository(environment, Ascent::None)
                                                                  : QStringList{environment.project}) {
        for (const QString &name : patternsIn(place.project))
            roots += make.project(pathIn(folder, name) + u"/skills",
                                  (place.quirks & AsksForTrust) ? Trust::Pending : Trust::NotNeeded);
    }
    QStringList folders;
    for (const QString &pattern : patternsIn(place.user))
        folders += foldersMatching(expandedPath(pattern, environment));
    if (setup.agent->id == u"hermes")
        adjustForHermes(setup, folders);
    for (const QString &folder : std::as_const(folders)) {
        const bool isShared = folder != folders.first()
                              && u".agents .claude .codex .gemini agents"_s.split(u' ').contains(fileNameOf(folder));
        roots += isShared ? make.shared(folder + u"/skills") : make.user(folder + u"/skills");
        if (place.quirks & IsSynced)
            roots.last() = make.synced(folder + u"/skills");
    }
    for (const QString &folder : configuredFolders(place, folders.value(0), setup))
        roots += make.custom(environment.resolved(folder), environment);
    setup.rules.roots = withoutRepeats(roots);
    if (place.quirks & MayIgnoreLinks) {
        setup.rules.doubtAbout = [](const Skill &skill) {
            const bool isLink = !skill.file->linkTarget.isEmpty() && stampOf(folderOf(skill.path())).isLink;
            return isLink ? Tr::tr("It is a link, which this agent has been reported not to follow") : QString();
        };
    }
    setup.rules.listsBefore = [](const Skill &a, const Skill &b) { return codePointLess(a.name(), b.name()); };
    setup.homeTier = u"user"_s;
    setup.whyNoHome =
        (place.quirks & IsSynced)
            ? Tr::tr("%1 takes its skills from your claude.ai account. Upload the skill there.").arg(setup.agent->title)
            : Tr::tr("%1 keeps its skills in OneDrive, which was not found on this computer.").arg(setup.agent->title);
    setup.prepare = agent_skills::prepare;
    setup.loadedText = wholeFileOf;
    setup.caveats += Tr::tr("What %1 sends has not been recorded, so this is the layout of the Agent Skills standard.")
                         .arg(setup.agent->title);
}

} // namespace

const QList<Agent> &descriptions()
{
    static const QList<Agent> agents = [] {
        QList<Agent> all;
        for (const Place &place : Places)
            all += Agent{.id = QString::fromLatin1(place.id),
                         .title = QString::fromLatin1(place.title),
                         .checkedAgainst = {},
                         .installMarkers = place.marker ? patternsIn(place.marker) : patternsIn(place.user).first(1),
                         .fields = standardAgent().fields,
                         .spelling = standardAgent().spelling,
                         .fatalRules = {Rule::HeaderMissing, Rule::DescriptionMissing},
                         .reader = read,
                         .configure = configure};
        return all;
    }();
    return agents;
}

} // namespace skillwright::unrecorded
