#include "core/agents/openclaw/OpenClawCatalogue.h"

#include "core/agents/kit/Caveats.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <algorithm>

namespace skillwright::openclaw {
namespace {

constexpr qsizetype Whole = -1; ///< In place of a length for descriptions.
constexpr qsizetype LongestShortened = 220;
constexpr XmlLayout Entries{.apostrophe = "&apos;"_L1, .escapesText = true, .escapesLocation = true};

struct Entry
{
    const Skill *skill; ///< Nothing for a shipped one, whose description is only as long as the real one.
    QString name;
    QString description;
    QString location;
};

/// The list of skills in one of its forms.
class Catalogue
{
public:
    explicit Catalogue(std::vector<Entry> skills)
        : m_skills(std::move(skills))
    {
    }

    qsizetype descriptionLength() const { return m_length; }

    /// Settles on the fullest form that fits.
    void fit(qsizetype maxSkills, qsizetype limit)
    {
        m_count = std::min<qsizetype>(maxSkills, std::ssize(m_skills));
        const qsizetype offered = m_count;
        if (fits(limit))
            return;
        m_length = 0;
        for (const bool withNote : {true, false}) {
            m_hasNote = withNote;
            if (keepLargest(m_count, 1, offered, limit))
                break;
            m_count = 0;
        }
        if (!keepLargest(m_length, 4, LongestShortened, limit))
            m_length = 0;
    }

    /// A second pass, for a small context window, which leaves the agent's own wording as it is. False if it has
    /// nothing to do.
    bool shortenTo(qsizetype limit)
    {
        const qsizetype before = m_length == Whole ? LongestShortened : m_length;
        if (lengthOf(trimmed(segments())) <= limit || before <= 64)
            return false;
        m_wordedFor = m_length;
        if (!keepLargest(m_length, 64, before, limit))
            m_length = 64;
        return true;
    }

    Segments segments() const
    {
        Segments all;
        if (const qsizetype note = noteLength(); note > 0)
            all << Segment::slot(note) << Segment::frame(u"\n"_s);
        const qsizetype shortenedHint = form() == 0 ? 74 : 89;
        all << Segment::frame(u"\n\n"_s) << Segment::slot(73) << Segment::frame(u"\n"_s)
            << Segment::slot(form() == Whole ? 81 : shortenedHint) << Segment::frame(u"\n"_s) << Segment::slot(172)
            << Segment::frame(u"\n\n"_s);
        Segments entries;
        for (qsizetype i = 0; i < m_count; ++i)
            entries += entryOf(m_skills[i]);
        return all << availableSkills(entries);
    }

    void judge(const Library &library, Turn &turn) const
    {
        const Verdict unlisted = crowdedOutVerdict();
        for (qsizetype i = 0; i < std::ssize(m_skills); ++i) {
            if (!m_skills[i].skill)
                continue;
            Verdict &verdict = turn.verdictOf(library, *m_skills[i].skill);
            if (i >= m_count) {
                verdict = unlisted;
                continue;
            }
            const auto [shown, dropped] = descriptionOf(m_skills[i]);
            verdict.shown = shown;
            verdict.isCut = !dropped.isEmpty();
            if (verdict.isCut)
                verdict.reason = cutReason(shown.size());
        }
    }

private:
    qsizetype form() const { return m_wordedFor.value_or(m_length); }
    bool fits(qsizetype limit) const { return lengthOf(segments()) <= limit; }

    /// Sets `value` to the largest in its range with which the list fits. False if there is none.
    bool keepLargest(qsizetype &value, qsizetype low, qsizetype high, qsizetype limit)
    {
        qsizetype best = -1;
        while (low <= high) {
            value = (low + high) / 2;
            if (fits(limit)) {
                best = value;
                low = value + 1;
            } else {
                high = value - 1;
            }
        }
        value = best;
        return best >= 0;
    }

    qsizetype noteLength() const
    {
        const bool isPartial = m_count < std::ssize(m_skills);
        if (!m_hasNote || (form() == Whole && !isPartial))
            return 0;
        const qsizetype digits = QString::number(m_count).size() + QString::number(m_skills.size()).size();
        if (form() == Whole)
            return 73 + digits;
        return (form() == 0 ? 100 : 102) + (isPartial ? 12 + digits : 0);
    }

    /// What is shown, and what is not.
    std::pair<QString, QString> descriptionOf(const Entry &skill) const
    {
        if (m_length == Whole)
            return {skill.description, {}};
        const QString text = skill.description.simplified();
        if (text.size() <= m_length)
            return {text, {}};
        if (m_length == 0)
            return {{}, text};
        const qsizetype kept = m_length - (text[m_length - 4].isHighSurrogate() ? 4 : 3);
        return {trimmedAtEnd(text.first(kept)) + u"...", text.sliced(kept)};
    }

    Segment entryOf(const Entry &entry) const
    {
        const auto [shown, dropped] = descriptionOf(entry);
        const QString text =
            Entries.entry(entry.name, m_length == 0 ? std::nullopt : std::optional(shown), entry.location);
        Segment segment = entry.skill ? Segment::of(*entry.skill, text) : Segment{Segment::Source::Skill, text};
        segment.dropped = dropped;
        return segment;
    }

    std::vector<Entry> m_skills;
    std::optional<qsizetype> m_wordedFor; ///< The length before the second pass.
    qsizetype m_count = 0;
    qsizetype m_length = Whole;
    bool m_hasNote = true;
};

std::vector<Entry> visibleEntries(const Settings &settings, const Library &library, Turn &turn)
{
    const QString &home = library.environment().home;
    std::vector<Entry> entries;
    for (const Skill &skill : library.listing()) {
        if (isOnlyOnRequest(skill)) {
            turn.verdictOf(library, skill) = onRequestVerdict();
            continue;
        }
        const QString path = locationOf(settings, library, skill);
        entries.push_back({&skill, skill.name(), skill.file->description,
                           isWithin(path, home) ? u'~' + path.sliced(home.size()) : path});
        if (path != skill.path() && nameFromPath(path) != skill.name())
            turn.caveats += unrecordedCaveat(library.environment().displayed(folderOf(skill.path())));
    }
    for (const auto &[shipped, location] : settings.shipped) {
        // A skill of the user's hides the shipped one even while it is off itself.
        const QString name = shipped.name;
        const auto hidesIt = [&](const Skill &skill) {
            return skill.name() == name && skill.status != Status::Broken && skill.status != Status::Replaced
                   && library.rootOf(skill).asideFrom.isEmpty();
        };
        if (std::ranges::none_of(library.skills(), hidesIt))
            entries.insert(std::ranges::lower_bound(entries, name, collatesBefore, &Entry::name),
                           {nullptr, name, QString(shipped.length, u'x'), location});
    }
    return entries;
}

} // namespace

QString locationOf(const Settings &settings, const Library &library, const Skill &skill)
{
    return library.rootOf(skill).owner == Owner::Plugin
               ? mainFileIn(settings.pluginLinkFolder + u'/' + nameFromPath(skill.path()))
               : skill.path();
}

Segments skillsSection(const Settings &settings, const Library &library, const Request::Options &options, Turn &turn)
{
    std::vector<Entry> visible = visibleEntries(settings, library, turn);
    turn.budget = {0, settings.maxCharacters, Budget::Unit::Characters};
    if (visible.empty())
        return {};
    Catalogue catalogue(std::move(visible));
    catalogue.fit(settings.maxSkills, settings.maxCharacters);
    if (const qint64 tokens = settings.contextTokens.in(options).toLongLong();
        tokens > 0 && catalogue.shortenTo(tokens / 5) && catalogue.descriptionLength() != LongestShortened)
        turn.caveats += Tr::tr("The shortening for a small context was read in the agent's source, not seen.");
    catalogue.judge(library, turn);

    // Which of its own skills the agent lists, and so where they stand, depends on the programs that it finds.
    Segments shown = catalogue.segments();
    turn.budget.used = lengthOf(shown);
    shown.removeIf(
        [](const Segment &segment) { return segment.source == Segment::Source::Skill && segment.path.isEmpty(); });
    turn.budget.shipped = turn.budget.used - lengthOf(shown);
    if (turn.budget.shipped > 0)
        turn.caveats +=
            Tr::tr(
                "The agent sorts its own skills in among yours. They are not shown, but about %1 characters are counted for them.")
                .arg(grouped(turn.budget.shipped));
    return underLabel(Tr::tr("List of skills"),
                      Segments{Segment::frame(u"## Skills\n"_s), Segment::slot(227), Segment::frame(u"\n"_s)}
                          << trimmed(shown));
}

} // namespace skillwright::openclaw
