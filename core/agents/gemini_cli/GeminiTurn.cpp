#include "core/agents/gemini_cli/GeminiTurn.h"

#include "core/agents/gemini_cli/GeminiContext.h"
#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/InstructionFiles.h"
#include "core/agents/kit/Listing.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <algorithm>

namespace skillwright::gemini_cli {
namespace {

/// The lengths of the agent's own words.
namespace wording {
constexpr qsizetype ToolBeforeNames = 56;
constexpr qsizetype ToolAfterNames = 274;
constexpr qsizetype TreeIntroduction = 42;
constexpr qsizetype TreeIsCut = 126;
constexpr qsizetype ModelIsReady = 60;
constexpr qsizetype NoArguments = 14;
} // namespace wording

struct Model
{
    QLatin1StringView name;
    qsizetype introductionLength;
};

constexpr std::array Models{Model{"gemini-3.1-pro-preview"_L1, 165}, Model{"gemini-2.5-pro"_L1, 173}};
constexpr std::array ShippedSkills{ShippedSkill{"skill-creator"_L1, 230}, ShippedSkill{"antigravity-support"_L1, 273}};
constexpr qsizetype MaxResultBytes = 65'536;
constexpr qsizetype MaxTreeItems = 200;

QString withPaths(const Settings &settings, const Skill &skill, QString text)
{
    const Extension *const extension = settings.extensionOf(skill);
    return extension ? text.replace("${extensionPath}"_L1, extension->folder) : text;
}

/// As the whole system text has it.
QString withFewerBlankLines(QString text)
{
    static const QRegularExpression blankLines(u"\n{3,}"_s);
    return text.contains(u"\n\n\n") ? text.replace(blankLines, u"\n\n"_s) : text;
}

/// The same where a run of line breaks goes on from one segment into the next, as around an import.
Segments withFewerBlankLines(Segments segments)
{
    QString before; // The line breaks that the text so far ends with.
    for (Segment &segment : segments) {
        const QString both = withFewerBlankLines(before + segment.text);
        segment.text = both.sliced(before.size());
        before = both.endsWith(u"\n\n") ? u"\n\n"_s : both.right(both.endsWith(u'\n') ? 1 : 0);
    }
    return segments;
}

/// A skill's files as the agent draws them: files, then folders.
struct Tree
{
    QString lines;
    qsizetype items = 0;
    bool hidesFolders = false;
    bool isCertain = true;

    void add(const QString &folder, const QString &indent)
    {
        static const QStringList hidden{u"node_modules"_s, u"dist"_s, u".git"_s, u"__pycache__"_s};
        std::vector<FolderEntry> entries = entriesOf(folder);
        isCertain = std::erase_if(entries, std::mem_fn(&FolderEntry::isLink)) == 0 && isCertain;
        std::ranges::sort(entries, [](const FolderEntry &a, const FolderEntry &b) {
            return a.kind != b.kind ? a.kind < b.kind : collatesBefore(a.name, b.name);
        });
        for (const FolderEntry &entry : entries) {
            if (++items >= MaxTreeItems) {
                isCertain = false;
                return;
            }
            const bool isLast = &entry == &entries.back();
            lines += u'\n' + indent + (isLast ? u"└───" : u"├───") + entry.name;
            if (entry.kind != FileKind::Folder)
                continue;
            const bool isHidden = hidden.contains(entry.name);
            lines += isHidden ? u"/..."_s : u"/"_s;
            hidesFolders = hidesFolders || isHidden;
            if (!isHidden)
                add(folder + u'/' + entry.name, indent + (isLast ? u"    " : u"│   "));
        }
    }
};

/// The last root wins a name, but the skill is listed where that name first came up.
std::vector<const Skill *> inListingOrder(const Library &library)
{
    QHash<QString, const Skill *> winners;
    for (const Skill &skill : library.listing())
        winners.insert(skill.name(), &skill);
    std::vector<const Skill *> read;
    for (const Skill &skill : library.skills()) {
        if (skill.isLoaded() || !skill.replacedBy.isEmpty())
            read.push_back(&skill);
    }
    const auto placeOf = [&](const Skill *skill) {
        const QStringView folder = QStringView(skill->path()).first(skill->path().lastIndexOf(u'/'));
        return std::tuple(skill->root, folder.size() == library.rootOf(*skill).path.size(), folder);
    };
    std::ranges::sort(read, std::greater(), placeOf);
    std::vector<const Skill *> listed;
    for (const Skill *skill : read) {
        if (const Skill *const winner = winners.take(skill->name()))
            listed.push_back(winner);
    }
    return listed;
}

class Composer
{
public:
    Composer(const Settings &settings, const Library &library, const Request::Options &options)
        : m_settings(settings)
        , m_library(library)
        , m_isInteractive(settings.session.in(options) == u"interactive")
        , m_turn(startListingTurn(library))
    {
        const QString name = settings.model.in(options);
        const auto *model = std::ranges::find(Models, name, &Model::name);
        if (model == Models.end()) {
            m_turn.caveats += unknownModelCaveat(name);
            model = &Models.front();
        }
        if (settings.listsSkills)
            list(*model);
    }

    Turn turnFor(const Request &request)
    {
        if (!m_settings.isTrusted && !m_isInteractive) {
            m_turn.notes +=
                Tr::tr("Nothing is sent: in a folder that it does not trust, %1 stops at once.").arg(u"gemini -p"_s);
            return std::move(m_turn);
        }
        const Segments home = withFewerBlankLines(homeContext(m_settings, m_library, m_turn));
        if (const Segments system = joinedGroups({m_listing, home}, u"\n\n"_s); !system.isEmpty())
            m_turn.messages += Message{u"system"_s, system};
        if (const Segments project = projectContext(m_settings, m_library, m_turn); !project.isEmpty())
            m_turn.messages += Message{u"user"_s, project};
        addOwnMessages(request.message);
        return std::move(m_turn);
    }

private:
    void list(const Model &model)
    {
        std::vector<const Skill *> skills = inListingOrder(m_library);
        Segments entries;
        QStringList names;
        const auto add = [&](const Skill &skill) {
            const QString description = withFewerBlankLines(withPaths(m_settings, skill, skill.file->description));
            entries +=
                Segment::of(skill, XmlLayout().entry(skill.fields().text(Field::Name), description, skill.path()));
            m_turn.verdictOf(m_library, skill).shown = description;
            names += skill.name();
        };
        for (const ShippedSkill &shipped : ShippedSkills) {
            if (const auto own = std::ranges::find(skills, QString(shipped.name), &Skill::name); own != skills.end()) {
                add(**own);
                skills.erase(own);
            } else if (!m_settings.disabled.contains(shipped.name, Qt::CaseInsensitive)) {
                const Segments entry = XmlLayout().entryOf(shipped, Segment::slot().text);
                entries += entry;
                names += shipped.name;
                m_turn.budget.shipped += tokensFor(lengthOf(entry));
            }
        }
        for (const Skill *skill : skills)
            add(*skill);
        if (entries.isEmpty())
            return;
        m_turn.budget.used = tokensFor(lengthOf(entries));
        m_listing = underLabel(Tr::tr("List of skills"),
                               Segments{Segment::frame(u"# Available Agent Skills\n\n"_s),
                                        Segment::slot(model.introductionLength), Segment::frame(u"\n\n"_s)}
                                   << availableSkills(entries));
        if (m_isInteractive)
            m_turn.references +=
                Message{Tr::tr("The description of the skill tool"),
                        {Segment::slot(wording::ToolBeforeNames), Segment::frame(u'\'' + names.join(u"', '") + u'\''),
                         Segment::slot(wording::ToolAfterNames)}};
        else
            m_turn.notes +=
                Tr::tr("Started this way, the model sees the list, but can load a skill only if you allow the tool %1.")
                    .arg(u"activate_skill"_s);
    }

    void addOwnMessages(const QString &message)
    {
        const std::optional<SlashCommand> command = leadingCommand(message);
        if (command) {
            const auto isCommandFileIn = [&](const QString &folder) {
                return isTaken(folder + u"/commands/" + QString(command->name).replace(u':', u'/') + u".toml");
            };
            if (builtInCommands().contains(command->name) || isCommandFileIn(m_settings.configFolder)
                || isCommandFileIn(m_settings.environment.project + u"/.gemini")
                || std::ranges::any_of(m_settings.extensions, isCommandFileIn, &Extension::folder))
                m_turn.caveats += builtInCommandCaveat(command->name);
            for (const Skill &skill : m_library.listing()) {
                if (m_isInteractive && commandOf(m_settings, skill) == command->name) {
                    invoke(skill, *command, message);
                    return;
                }
            }
        }
        noteAttachedFiles(m_turn, message, {m_settings.environment.project});
        m_turn.messages += userMessage(message);
    }

    /// The agent makes it look as if the model had loaded the skill.
    void invoke(const Skill &skill, const SlashCommand &command, const QString &message)
    {
        const Segments result = loadedText(m_settings, m_library, skill, m_turn);
        noteInvoked(m_turn, m_library, skill, message, command.range, lengthOf(result));
        m_turn.messages << Message{u"model"_s, {Segment::frame(u"⟦activate_skill: " + skill.name() + u'⟧')}}
                        << Message{u"user"_s, result} << Message{u"model"_s, {Segment::slot(wording::ModelIsReady)}}
                        << (command.arguments.isEmpty()
                                ? Message{u"user"_s,
                                          {Segment::slot(wording::NoArguments), Segment::frame(skill.name())}}
                                : userMessage(command.arguments));
    }

    Settings m_settings;
    const Library &m_library;
    bool m_isInteractive;
    Turn m_turn;
    Segments m_listing;
};

} // namespace

TurnOption modelOption(const QString &configured)
{
    return TurnOption::model({Models[0].name, Models[1].name},
                             configured.isEmpty() ? QString(Models[0].name) : configured);
}

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options)
{
    return fromCopiesOf(Composer(settings, library, options));
}

Segments loadedText(const Settings &settings, const Library &library, const Skill &skill, Turn &turn)
{
    Tree tree;
    tree.add(folderOf(skill.path()), {});
    const QString written = library.bodyOf(skill);
    const QString body = withPaths(settings, skill, written);
    if (!tree.isCertain || body != written)
        turn.caveats += unrecordedCaveat(settings.environment.displayed(folderOf(skill.path())));
    Segments result{Segment::frame(u"<activated_skill name=\"" + skill.name() + u"\">\n  <instructions>\n    "),
                    Segment::of(skill, body), Segment::frame(u"\n  </instructions>\n\n  <available_resources>\n    "_s),
                    Segment::slot(wording::TreeIntroduction + (tree.hidesFolders ? wording::TreeIsCut : 0)),
                    Segment::frame(u"\n\n" + folderOf(skill.path()) + u'/' + tree.lines
                                   + u"\n  </available_resources>\n</activated_skill>")};
    if (Message{{}, result}.text().toUtf8().size() <= MaxResultBytes)
        return result;
    turn.caveats += cutCaveat(skill.path());
    std::tie(result[1].text, result[1].dropped) = splitAtBytes(body, MaxResultBytes - result[0].text.size());
    return result.first(2) << Segment::slot();
}

} // namespace skillwright::gemini_cli
