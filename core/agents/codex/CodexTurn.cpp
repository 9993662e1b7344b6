#include "core/agents/codex/CodexTurn.h"

#include "core/agents/Descriptions.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright::codex {
namespace {

struct Entry
{
    const Skill *skill;
    QString place;
    QString description; ///< All that would be shown with room to spare.
    qsizetype shown = 0; ///< In UTF-16 units.
    qint64 bytes = 0;
    bool isKept = true;

    qint64 cost() const { return tokensFor(bytes); }
    QString text() const
    {
        return u"- " + skill->name() + u": " + (shown > 0 ? description.first(shown) + u' ' : QString()) + u"(file: "
               + place + u")\n";
    }
};

/// Hands out description characters in rounds, one to each entry, while the total fits.
void shareOut(std::vector<Entry> &entries, qint64 room)
{
    std::vector<Entry *> hungry;
    hungry.reserve(entries.size());
    for (Entry &entry : entries)
        hungry.push_back(&entry);
    while (!hungry.empty()) {
        std::erase_if(hungry, [&](Entry *entry) {
            if (entry->shown == entry->description.size())
                return true;
            const char16_t unit = entry->description[entry->shown].unicode();
            const qsizetype units = QChar::isHighSurrogate(unit) ? 2 : 1;
            const qint64 bytes =
                entry->bytes + (entry->shown == 0 ? 1 : 0) + 1 + (unit >= 0x80) + (unit >= 0x800) + (units - 1);
            const qint64 extra = tokensFor(bytes) - entry->cost();
            if (extra > room)
                return true;
            room -= extra;
            entry->bytes = bytes;
            entry->shown += units;
            return false;
        });
    }
}

void fit(std::vector<Entry> &entries, qint64 room)
{
    qint64 bare = 0;
    for (Entry &entry : entries) {
        entry.bytes = entry.text().toUtf8().size();
        bare += entry.cost();
    }
    if (bare <= room) {
        shareOut(entries, room - bare);
        return;
    }
    for (Entry &entry : entries) {
        entry.isKept = entry.cost() <= room;
        room -= entry.isKept ? entry.cost() : 0;
    }
}

class Composer
{
public:
    Composer(const Settings &settings, const Library &library, const Request::Options &options)
        : m_settings(settings)
        , m_library(library)
        , m_model(settings.model.in(options))
        , m_hasDescriptions(settings.descriptions.in(options) == u"on")
        , m_turn(startTurn(library, listedVerdict()))
    {
        m_turn.modelChooses = true;
        if (const Segments skills = listing(); !skills.isEmpty())
            m_turn.messages += Message{u"developer"_s, underLabel(Tr::tr("List of skills"), skills)};
    }

    Turn turnFor(const Request &request)
    {
        if (const Segments rules = instructions(); !rules.isEmpty())
            m_turn.messages += Message{u"user"_s, rules};
        m_turn.messages += userMessage(request.message);
        addNamedSkills(request.message);
        return std::move(m_turn);
    }

private:
    /// Numbers the roots that hold listed skills, and gives their lines.
    QString aliasRoots(std::vector<Entry> &entries) const
    {
        QString lines;
        QHash<qsizetype, QString> aliases;
        for (const Entry &entry : entries)
            aliases.insert(entry.skill->root, {});
        int number = 0;
        for (qsizetype index = 0; index < m_library.roots().size(); ++index) {
            const Root &root = m_library.roots()[index];
            if (!aliases.contains(index) && !(m_settings.hasUnseenShippedSkills && root.tier == u"built-in"))
                continue;
            aliases[index] = u'r' + QString::number(number++);
            lines += u"- `" + aliases[index] + u"` = `" + root.path + u"`\n";
        }
        for (Entry &entry : entries)
            entry.place =
                aliases[entry.skill->root] + entry.skill->path().sliced(m_library.rootOf(*entry.skill).path.size());
        return lines;
    }

    void judge(const Entry &entry)
    {
        Verdict &verdict = m_turn.verdictOf(m_library, *entry.skill);
        verdict.shown = entry.description.left(entry.shown);
        verdict.isCut = !entry.isKept || entry.shown < entry.description.size();
        if (!entry.isKept) {
            verdict.outcome = Outcome::NotTriggered;
            verdict.obstacle = Verdict::Obstacle::Budget;
            verdict.reason = m_listIsFull;
        } else if (verdict.isCut || !m_hasDescriptions) {
            verdict.reason = m_hasDescriptions ? cutReason(entry.shown) : m_nameOnly;
        }
    }

    Segments listing()
    {
        std::vector<Entry> entries;
        for (const Skill &skill : m_library.listing()) {
            if (m_settings.listsSkills && !skill.fields().has(Field::OnlyOnRequest))
                entries.push_back({&skill, {}, m_hasDescriptions ? skill.file->terms.first() : QString()});
            else
                m_turn.verdictOf(m_library, skill) = onRequestVerdict();
        }
        const qint64 shippedCost = m_hasDescriptions ? 432 : 50;
        const qint64 shipped = m_settings.hasUnseenShippedSkills ? shippedCost : 0;
        m_turn.budget = {shipped, m_settings.tokenLimit, Budget::Unit::Tokens, shipped};
        if (!m_settings.listsSkills || (entries.empty() && shipped == 0))
            return {};

        const QString roots = aliasRoots(entries);
        fit(entries, m_settings.tokenLimit - shipped);
        Segments all{Segment::frame(u"<skills_instructions>\n## Skills\n"_s),
                     Segment::slot(m_hasDescriptions ? 261 : 247),
                     Segment::frame(u"\n### Skill roots\n" + roots + u"### Available skills\n")};
        if (shipped > 0)
            all += Segment{.source = Segment::Source::Slot,
                           .text = u"⟦built-in text, about %1 characters⟧\n"_s.arg(4 * shipped),
                           .slotLength = 4 * shipped};
        for (const Entry &entry : entries) {
            judge(entry);
            if (!entry.isKept)
                continue;
            all += Segment::of(*entry.skill, entry.text());
            all.last().dropped = entry.description.sliced(entry.shown);
            m_turn.budget.used += entry.cost();
        }
        if (shipped > 0 && m_hasDescriptions && std::ranges::any_of(m_turn.verdicts, &Verdict::isCut))
            m_turn.caveats +=
                Tr::tr("The agent's own skills are shortened too, which leaves yours a little more room.");
        if (m_model == u"gpt-5.5")
            all << Segment::frame(u"### How to use skills\n"_s) << Segment::slot(2510) << Segment::frame(u"\n"_s);
        return all << Segment::frame(u"</skills_instructions>"_s);
    }

    /// The folder's AGENTS.md, or the file that overrides it.
    std::pair<QString, QString> instructionsIn(const QString &folder)
    {
        for (const QString &path : {folder + u"/AGENTS.override.md", folder + u"/AGENTS.md"}) {
            if (const std::optional<TextFile> file = readWorkspaceFile(m_library, path, m_turn))
                return {path, asUtf8(*file)};
        }
        return {};
    }

    Segments instructions()
    {
        Segments home;
        if (const auto [path, text] = instructionsIn(m_settings.homeFolder); !text.trimmed().isEmpty())
            home += workspaceSegment(path, text.trimmed());
        Segments project;
        qint64 room = m_settings.maxProjectBytes;
        for (const QString &folder : m_settings.projectFolders) {
            const auto [path, text] = instructionsIn(folder);
            const auto [kept, dropped] = splitAtBytes(text, room);
            if (kept.trimmed().isEmpty())
                continue;
            room = std::max<qint64>(room - text.toUtf8().size(), 0);
            project += workspaceSegment(path, kept, dropped);
        }
        if (home.isEmpty() && project.isEmpty())
            return {};
        return Segments{Segment::frame(u"# AGENTS.md instructions"
                                       + (project.isEmpty() ? QString() : u" for " + m_library.environment().project)
                                       + u"\n\n<INSTRUCTIONS>\n")}
               << joinedGroups({home, joined(project, u"\n\n"_s)}, u"\n\n--- project-doc ---\n\n"_s)
               << Segment::frame(u"\n</INSTRUCTIONS>"_s);
    }

    void addNamedSkills(const QString &message)
    {
        static const QRegularExpression mention(uR"(\[\$([\w:-]+)\]\s*\(([^)]+)\)|\$([\w:-]+))"_s);
        QHash<QString, Range> byPath;
        QHash<QString, Range> byName;
        for (const QRegularExpressionMatch &match : mention.globalMatch(message)) {
            const Range range{match.capturedStart(), match.capturedEnd()};
            if (match.hasCaptured(2))
                byPath.insert(match.captured(2).trimmed(), range);
            else if (isCallable(match.captured(3)))
                byName.insert(match.captured(3), range);
        }
        if (byPath.isEmpty() && byName.isEmpty())
            return;
        for (const Skill &skill : m_library.listing()) {
            const bool isLinked =
                byPath.contains(skill.path()) || (!byPath.isEmpty() && byPath.contains(skill.file->realPath()));
            if (!isLinked && !byName.contains(skill.name()))
                continue;
            if (!isLinked && std::ranges::count(m_library.listing(), skill.name(), &Skill::name) > 1) {
                m_turn.notes = {
                    Tr::tr("Two skills are called %1, so the agent takes neither.").arg(inQuotes(skill.name()))};
                continue;
            }
            const Segment file =
                Segment::of(skill, u"<skill>\n<name>" + skill.name() + u"</name>\n<path>" + skill.file->realPath()
                                       + u"</path>\n" + m_library.bodyOf(skill) + u"\n</skill>");
            m_turn.messages += Message{u"user"_s, {file}};
            m_turn.trigger(m_library, skill, Tr::tr("Asked for with $%1").arg(skill.name()), file.length());
            m_turn.verdictOf(m_library, skill).matches += byPath.value(skill.path(), byName.value(skill.name()));
        }
    }

    Settings m_settings;
    const Library &m_library;
    QString m_model;
    bool m_hasDescriptions;
    Turn m_turn;
    QString m_listIsFull = Tr::tr("The list of skills is full, so the model is not told about it");
    QString m_nameOnly =
        Tr::tr("The model is shown only its name: this agent sends no descriptions unless it is set to");
};

} // namespace

bool isCallable(const QString &name)
{
    static const QRegularExpression form(uR"(^(?!(?i:home|user|shell|path|term|lang|tmp|pwd)\z)[\w:-]+\z)"_s);
    return name.contains(form);
}

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options)
{
    return fromCopiesOf(Composer(settings, library, options));
}

} // namespace skillwright::codex
