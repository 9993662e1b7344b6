#include "core/agents/codex/CodexListing.h"

#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Listing.h"
#include "core/base/Strings.h"

#include <algorithm>

namespace skillwright::codex {
namespace {

struct Model
{
    QLatin1StringView name;
    qint64 windowTokens;
};

/// The first is the default, and stands in for those that are not known.
constexpr std::array Models{Model{"gpt-6.3-astra"_L1, 272'000}, Model{"gpt-6.2-sol"_L1, 500'000},
                            Model{"gpt-6.1-sol"_L1, 500'000}, Model{"gpt-6.1-terra"_L1, 500'000},
                            Model{"gpt-5.5"_L1, 272'000}};

/// What depends on whether descriptions are sent.
struct Lengths
{
    qsizetype introduction;
    qsizetype freeRootBytes; ///< Of the table of roots; the rest is charged to the limit.
    qint64 shippedTokens;
};

constexpr Lengths WithDescriptions{261, 142, 432};
constexpr Lengths WithoutDescriptions{247, 144, 50};
constexpr qsizetype GuidanceLength = 2510;
constexpr qint64 MaxTokenLimit = 10'000;
constexpr qint64 WindowShare = 50; ///< The list gets a fiftieth of the context window.
constexpr int ShippedCount = 4;

struct Entry
{
    const Skill *skill; ///< Nothing for one that stands in for a shipped skill.
    QString place;
    QString description; ///< All that would be shown with room to spare.
    qsizetype shown = 0; ///< In UTF-16 units.
    qint64 bytes = 0;
    bool isKept = true;

    qint64 cost() const { return tokensFor(bytes); }
    bool isCut() const { return !isKept || shown < description.size(); }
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
        if (entry.skill)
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

/// Only their total is known, so each gets an equal part of it.
std::vector<Entry> shippedStandIns(const Lengths &lengths)
{
    const qint64 bare = WithoutDescriptions.shippedTokens;
    std::vector<Entry> entries;
    for (int i = 0; i < ShippedCount; ++i) {
        const qint64 descriptionTokens = (lengths.shippedTokens - bare + i) / ShippedCount;
        // A blank follows the description.
        const QString description(std::max<qint64>(4 * descriptionTokens - 1, 0), u'x');
        entries.push_back({nullptr, {}, description, 0, 4 * ((bare + i) / ShippedCount)});
    }
    return entries;
}

/// Numbers the folders that hold listed skills, and gives their lines.
QString aliasRoots(const Settings &settings, const Library &library, std::vector<Entry> &entries)
{
    QHash<qsizetype, qsizetype> inRoot;
    QHash<QString, qsizetype> inPlugin;
    for (const Entry &entry : entries)
        ++inRoot[entry.skill->root];
    for (const auto &[root, plugin] : settings.pluginOfRoot.asKeyValueRange())
        inPlugin[plugin.id] += inRoot.value(root);

    QStringList folders;
    QHash<qsizetype, qsizetype> aliases;
    for (qsizetype index = 0; index < library.roots().size(); ++index) {
        const Root &root = library.roots()[index];
        if (!inRoot.contains(index) && !(settings.hasUnseenShippedSkills && root.tier == u"built-in"))
            continue;
        // Plugins with a single skill share their marketplace's folder.
        const auto plugin = settings.pluginOfRoot.constFind(index);
        const bool isSingle = plugin != settings.pluginOfRoot.constEnd() && inPlugin[plugin->id] == 1;
        const QString &folder = isSingle ? plugin->marketFolder : root.path;
        if (!folders.contains(folder))
            folders += folder;
        aliases[index] = folders.indexOf(folder);
    }
    for (Entry &entry : entries) {
        const qsizetype alias = aliases[entry.skill->root];
        entry.place = u'r' + QString::number(alias) + entry.skill->path().sliced(folders[alias].size());
    }
    QString lines;
    for (qsizetype alias = 0; alias < folders.size(); ++alias)
        lines += u"- `r%1` = `%2`\n"_s.arg(QString::number(alias), folders[alias]);
    return lines;
}

qint64 tokenLimitFor(const Settings &settings, const QString &name, Turn &turn)
{
    const auto *model = std::ranges::find(Models, name, &Model::name);
    if (model == Models.end()) {
        turn.caveats += unknownModelCaveat(name);
        model = &Models.front();
    }
    return settings.tokenLimit ? std::min(*settings.tokenLimit, MaxTokenLimit)
                               : settings.windowTokens.value_or(model->windowTokens) / WindowShare;
}

Segments entriesAsSent(const std::vector<Entry> &entries, const Library &library, bool hasDescriptions, Turn &turn)
{
    const Verdict crowdedOut = crowdedOutVerdict();
    const QString nameOnly =
        Tr::tr("The model is shown only its name: this agent sends no descriptions unless it is set to");
    Segments segments;
    for (const Entry &entry : entries) {
        const qint64 cost = entry.isKept ? entry.cost() : 0;
        turn.budget.used += cost;
        if (!entry.skill || library.rootOf(*entry.skill).tier == u"built-in")
            turn.budget.shipped += cost;
        if (!entry.skill)
            continue;
        Verdict &verdict = turn.verdictOf(library, *entry.skill);
        if (!entry.isKept) {
            verdict = crowdedOut;
            continue;
        }
        verdict.shown = entry.description.left(entry.shown);
        verdict.isCut = entry.isCut();
        if (verdict.isCut || !hasDescriptions)
            verdict.reason = hasDescriptions ? cutReason(entry.shown) : nameOnly;
        segments += Segment::of(*entry.skill, entry.text());
        segments.last().dropped = entry.description.sliced(entry.shown);
    }
    return segments;
}

} // namespace

TurnOption modelOption(const QString &configured)
{
    QStringList names;
    for (const Model &model : Models)
        names += model.name;
    return TurnOption::model(names, configured.isEmpty() ? names.first() : configured);
}

bool getsGuidance(const QString &model)
{
    return model == u"gpt-5.5";
}

Segments listingOf(const Settings &settings, const Library &library, const Request::Options &options, Turn &turn)
{
    const bool hasDescriptions = settings.descriptions.in(options) == u"on";
    const Lengths &lengths = hasDescriptions ? WithDescriptions : WithoutDescriptions;
    std::vector<Entry> entries;
    for (const Skill &skill : library.listing()) {
        if (settings.listsSkills && !isOnlyOnRequest(skill))
            entries.push_back({&skill, {}, hasDescriptions ? skill.file->terms.first() : QString()});
        else
            turn.verdictOf(library, skill) = onRequestVerdict();
    }
    const qint64 limit = tokenLimitFor(settings, settings.model.in(options), turn);
    turn.budget = {0, limit, Budget::Unit::Tokens};
    if (!settings.listsSkills || (entries.empty() && !settings.hasUnseenShippedSkills))
        return {};

    const QString roots = aliasRoots(settings, library, entries);
    turn.budget.used = tokensFor(std::max<qsizetype>(roots.toUtf8().size() - lengths.freeRootBytes, 0));
    if (settings.hasUnseenShippedSkills)
        std::ranges::copy(shippedStandIns(lengths), std::inserter(entries, entries.begin()));
    fit(entries, limit - turn.budget.used);
    if (std::ranges::none_of(entries, &Entry::isKept))
        turn.caveats += Tr::tr("When no skill fits, the agent lays out the list in a way that has not been recorded.");
    // While some text is shared out, it matters how long each of the shipped ones is.
    const bool isSharedOut =
        hasDescriptions && std::ranges::all_of(entries, &Entry::isKept) && std::ranges::any_of(entries, &Entry::isCut);
    if (settings.hasUnseenShippedSkills && (isSharedOut || !entries[ShippedCount - 1].isKept))
        turn.caveats += Tr::tr("The agent's own skills are shortened too, so the cuts may fall a little differently.");

    const Segments own = entriesAsSent(entries, library, hasDescriptions, turn);
    const bool dependsOnWindow =
        std::ranges::any_of(entries, &Entry::isCut) || turn.budget.used > Models.front().windowTokens / WindowShare;
    if (settings.windowTokens && !settings.tokenLimit && dependsOnWindow)
        turn.caveats += unrecordedCaveat(u"model_context_window"_s);
    Segments all{Segment::frame(u"<skills_instructions>\n## Skills\n"_s), Segment::slot(lengths.introduction),
                 Segment::frame(u"\n### Skill roots\n" + roots + u"### Available skills\n")};
    if (settings.hasUnseenShippedSkills)
        all += Segment{.source = Segment::Source::Slot,
                       .text = u"⟦built-in text, about %1 characters⟧\n"_s.arg(4 * turn.budget.shipped),
                       .slotLength = 4 * turn.budget.shipped};
    all += own;
    if (getsGuidance(settings.model.in(options)))
        all << Segment::frame(u"### How to use skills\n"_s) << Segment::slot(GuidanceLength) << Segment::frame(u"\n"_s);
    return all << Segment::frame(u"</skills_instructions>"_s);
}

} // namespace skillwright::codex
