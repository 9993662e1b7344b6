#include "core/agents/Agent.h"

#include "core/agents/Descriptions.h"
#include "core/agents/kit/Config.h"
#include "core/agents/kit/Folders.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/prompt/Estimate.h"
#include "core/prompt/ModelVerdicts.h"

#include <QDir>

#include <algorithm>

namespace skillwright {
namespace {

void tellApart(QList<WorkspaceFile> &files, const Environment &environment)
{
    QHash<QString, int> uses;
    for (const WorkspaceFile &file : files)
        ++uses[file.title];
    for (WorkspaceFile &file : files) {
        if (uses[file.title] > 1)
            file.title = isWithin(file.path, environment.project) && environment.project != environment.home
                             ? QDir(environment.project).relativeFilePath(file.path)
                             : environment.displayed(file.path);
    }
}

} // namespace

void TurnOption::offer(const QString &value)
{
    if (std::ranges::count(values, value, &Value::id) == 0)
        values += Value{value, value};
}

TurnOption TurnOption::model(const QStringList &known, const QString &chosen)
{
    TurnOption option{u"model"_s, Tr::tr("Model"), chosen};
    for (const QString &name : known + QStringList{chosen})
        option.offer(name);
    return option;
}

TurnOption TurnOption::session(const QString &headlessCommand)
{
    return {u"session"_s,
            Tr::tr("Session"),
            u"interactive"_s,
            {{u"interactive"_s, Tr::tr("A conversation")}, {u"headless"_s, headlessCommand}}};
}

void Setup::noteFaultIn(const Config &config)
{
    if (configError || !config.error())
        return;
    configError = config.error();
    faultyConfigFile = config.path();
}

Library Setup::scan(const Library *previous) const
{
    return Library::scan(rules, environment, previous);
}

Result<Turn> Setup::turnFor(const Library &library, const Request &request) const
{
    if (configError)
        return *configError;
    const std::shared_ptr<const TurnMaker> makeTurn = library.memo().valueFor(
        std::pair(identity, request.options), [&] { return prepare(library, request.options); });
    Turn turn = (*makeTurn)(request);
    estimateChoice(library, request, turn);
    applyModelVerdict(agent->id, library, request.message, turn);
    if (!environment.openedFolder.isEmpty())
        turn.caveats += Tr::tr("The opened folder is treated as if the agent read it.");
    turn.caveats += caveats;
    turn.caveats.removeDuplicates();
    turn.notes.removeDuplicates();
    if (const Skill *const skill = loadedText ? library.at(request.focus) : nullptr; skill && skill->isLoaded()) {
        Turn remarks;
        const Segments text = loadedText(library, *skill, remarks);
        if (turn.verdictOf(library, *skill).obstacle == Verdict::Obstacle::Hidden)
            remarks.notes += asSentence(onRequestVerdict().reason);
        if (!agent->isRecorded())
            remarks.caveats += caveats;
        remarks.caveats.removeDuplicates();
        turn.onLoading = {skill->name(), text, remarks.notes, remarks.caveats};
    }
    return turn;
}

Result<Root> Setup::writableRoot(const QString &tier) const
{
    const QString wanted = tier.isEmpty() ? homeTier : tier;
    QStringList writable;
    const Root *chosen = nullptr;
    for (const Root &root : rules.roots) {
        if (!root.takesSkills())
            continue;
        writable += root.tier;
        const bool isWanted = root.tier == wanted;
        if (isWanted && preferredFolders.contains(root.path))
            return root;
        if (isWanted ? !chosen || chosen->tier != wanted : !chosen && tier.isEmpty())
            chosen = &root;
    }
    if (chosen)
        return *chosen;
    writable.removeDuplicates();
    if (writable.isEmpty())
        return Error{ErrorCode::Refused, whyNoHome.isEmpty()
                                             ? Tr::tr("The agent's configuration names no folder that can take skills.")
                                             : whyNoHome};
    return Error{ErrorCode::Refused,
                 Tr::tr("Skills cannot be put into %1 here. Choose %2.").arg(inQuotes(tier), anyOf(writable))};
}

Setup Agent::setUp(const Environment &environment, Setup::Depth depth) const
{
    Setup setup{this, environment, depth};
    setup.rules.agent = id;
    configure(setup);
    setup.configFiles.removeDuplicates();
    tellApart(setup.workspace, environment);
    QList<Root> &roots = setup.rules.roots;
    if (!environment.openedFolder.isEmpty()) {
        const Layout anywhere{.depth = 6, .flatDepth = 1, .rootItself = true, .dotFolders = true};
        roots += Root{u"folder"_s, environment.displayed(environment.openedFolder), environment.openedFolder, anywhere,
                      reader};
        roots.last().companion = roots.first().companion;
    }
    for (Root aside : QList(roots)) {
        aside.asideFrom = aside.path;
        aside.path = asideFolderOf(aside);
        if (!aside.isManaged() && isTaken(aside.path))
            roots += aside;
    }
    if (setup.configError)
        setup.rules.whyOff = [](const Skill &) { return Tr::tr("The agent's configuration cannot be read"); };
    return setup;
}

bool Agent::isInstalled(const Environment &environment) const
{
    return std::ranges::any_of(installMarkers, [&](const QString &marker) {
        return std::ranges::any_of(foldersMatching(expandedPath(marker, environment)), isTaken);
    });
}

const FieldKeys *Agent::keysFor(Field field) const
{
    const auto found = std::ranges::find(fields, field, &FieldKeys::field);
    return found == fields.end() ? nullptr : &*found;
}

const QList<const Agent *> &allAgents()
{
    static const QList<const Agent *> agents = [] {
        QList<const Agent *> all{&agenc::description(),      &claude_code::description(), &codex::description(),
                                 &openclaw::description(),   &gemini_cli::description(),  &opencode::description(),
                                 &copilot::description(),    &odysseus::description(),    &maven::description(),
                                 &agent_code::description(), &agent_skills::description()};
        for (const Agent &agent : unrecorded::descriptions())
            all += &agent;
        return all;
    }();
    return agents;
}

QList<const Agent *> agentsInUse(const Environment &environment)
{
    QList<const Agent *> agents = allAgents();
    agents.removeIf([&](const Agent *agent) { return !agent->isRecorded() && !agent->isInstalled(environment); });
    return agents;
}

const Agent &standardAgent()
{
    return agent_skills::description();
}

const Agent *agentWithId(const QString &id)
{
    const auto found = std::ranges::find(allAgents(), id, &Agent::id);
    return found == allAgents().end() ? nullptr : *found;
}

} // namespace skillwright
