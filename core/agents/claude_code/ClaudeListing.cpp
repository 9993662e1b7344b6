#include "core/agents/claude_code/ClaudeListing.h"

#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Listing.h"
#include "core/base/Strings.h"

#include <QDateTime>

#include <algorithm>
#include <cmath>

namespace skillwright::claude_code {
namespace {

constexpr qsizetype IntroductionLength = 63;

/// Whole entries, in their order.
constexpr std::array ShippedSkills{
    ShippedSkill{"dataviz"_L1, 1447},
    ShippedSkill{"update-config"_L1, 707},
    ShippedSkill{"keybindings-help"_L1, 248},
    ShippedSkill{"code-review"_L1, 1075},
    ShippedSkill{"simplify"_L1, 188},
    ShippedSkill{"fewer-permission-prompts"_L1, 191},
    ShippedSkill{"loop"_L1, 344},
    ShippedSkill{"claude-api"_L1, 1186},
    ShippedSkill{"workflow-authoring"_L1, 252},
    ShippedSkill{"run"_L1, 368},
    ShippedSkill{"plugin-authoring"_L1, 275},
    ShippedSkill{"init"_L1, 67},
    ShippedSkill{"security-review"_L1, 90},
};

/// Columns on a terminal: `é` takes one, `日` and an emoji two.
qsizetype displayWidthOf(QStringView text)
{
    qsizetype width = 0;
    for (const QChar c : text) {
        const char16_t unit = c.unicode();
        const bool isWide = (unit >= 0x1100 && unit <= 0x115F) || (unit >= 0x2E80 && unit <= 0xA4CF)
                            || (unit >= 0xAC00 && unit <= 0xD7A3) || (unit >= 0xF900 && unit <= 0xFAFF)
                            || (unit >= 0xFE30 && unit <= 0xFE6F) || (unit >= 0xFF00 && unit <= 0xFF60)
                            || (unit >= 0xFFE0 && unit <= 0xFFE6);
        if (unit < 0x300 || !(c.isMark() || c.category() == QChar::Other_Format))
            width += isWide ? 2 : 1;
    }
    return width;
}

/// Fits the entries to the limit: each gets its whole text or none.
class ListingBuilder
{
public:
    ListingBuilder(const Settings &settings, const Library &library, Turn &turn)
        : m_settings(settings)
        , m_library(library)
        , m_turn(turn)
    {
    }

    Segments build(const Labels &labels, qint64 limit)
    {
        addOwnSkills(labels);
        addShippedSkills();
        std::vector<Entry *> rivals;
        for (Entry &entry : m_entries) {
            if (entry.wantsText)
                rivals.push_back(&entry);
        }
        if (!allFit(rivals, limit))
            sortByUse(rivals);
        for (Entry *entry : rivals) {
            // Once the list is full, thousands of texts need not be measured.
            entry->hasText = limit - m_used >= 3 && widthOfText(*entry) <= limit - m_used;
            m_used += entry->hasText ? widthOfText(*entry) : 0;
        }
        return segments(limit);
    }

private:
    struct Entry
    {
        const Skill *skill; ///< Nothing for a shipped one.
        QString name;
        QString head; ///< All before the text.
        bool wantsText;
        qsizetype shippedTextLength = 0;
        bool hasText = false;
    };

    void add(const Entry &entry)
    {
        m_used += displayWidthOf(entry.head) + 1 + (entry.hasText ? widthOfText(entry) : 0);
        m_entries.push_back(entry);
    }

    void addOwnSkills(const Labels &labels)
    {
        for (const Skill &skill : m_library.skills()) {
            // A pattern that fits every file may not count as one.
            if (skill.status == Status::Off && skill.fields().list(Field::Paths).contains(u"**"))
                m_turn.caveats += unrecordedCaveat(u"paths: **"_s);
        }
        for (const Skill &skill : m_library.listing()) {
            if (isShipped(m_settings, skill.name()))
                m_replaced += skill.name();
            if (isListed(m_settings, skill))
                add({&skill, skill.name(),
                     u"- " + skill.name() + (labels.contains(&skill) ? u" (" + labels[&skill] + u')' : QString()),
                     m_settings.overrideFor(skill) != u"name-only"});
            else
                m_turn.verdictOf(m_library, skill) = onRequestVerdict();
        }
    }

    void addShippedSkills()
    {
        for (const ShippedSkill &shipped : ShippedSkills) {
            const QString name = shipped.name;
            const QString state = m_settings.overrides[name].toString();
            if (!isShipped(m_settings, name) || m_replaced.contains(name) || state == u"user-invocable-only")
                continue;
            // Those that are commands too compete for room. The others always keep their text.
            const bool hasText = state != u"name-only";
            const bool competes = recordedCommands().contains(name);
            add({nullptr, name, u"- " + name, hasText && competes, shipped.length - name.size() - 2,
                 hasText && !competes});
        }
    }

    /// What is shown at most, and what is not.
    std::pair<QString, QString> textOf(const Skill &skill) const
    {
        const QString &text = skill.file->terms.first();
        if (text.size() <= m_settings.longestEntry)
            return {text, {}};
        const qsizetype kept = std::max<qint64>(m_settings.longestEntry - 1, 0);
        return {text.first(kept) + u'…', text.sliced(kept)};
    }

    qint64 widthOfText(const Entry &entry) const
    {
        return entry.skill ? displayWidthOf(textOf(*entry.skill).first) + 2 : entry.shippedTextLength;
    }

    bool allFit(const std::vector<Entry *> &rivals, qint64 limit) const
    {
        qint64 used = m_used;
        return std::ranges::all_of(rivals, [&](const Entry *entry) { return (used += widthOfText(*entry)) <= limit; });
    }

    /// A use counts half as much for each week since the last one, down to a tenth.
    void sortByUse(std::vector<Entry *> &rivals) const
    {
        constexpr double weekMs = 7 * 24 * 3600 * 1000.0;
        const QJsonObject usage = jsonObjectAt(m_settings.recordFile).value(u"skillUsage").toObject();
        const auto now = double(QDateTime::currentMSecsSinceEpoch());
        QHash<QString, double> scores;
        for (auto use = usage.begin(); use != usage.end(); ++use) {
            const QJsonValue record = *use;
            const double weeks = (now - record[u"lastUsedAt"].toDouble()) / weekMs;
            scores[use.key()] = record[u"usageCount"].toDouble() * std::clamp(std::pow(0.5, weeks), 0.1, 1.0);
        }
        if (!scores.isEmpty())
            std::ranges::stable_sort(rivals, std::greater(),
                                     [&](const Entry *entry) { return scores.value(entry->name); });
    }

    Segment segmentOf(const Entry &entry)
    {
        const auto [text, rest] = textOf(*entry.skill);
        Segment segment = Segment::of(*entry.skill, entry.head + (entry.hasText ? u": " + text : QString()) + u'\n');
        Verdict &verdict = m_turn.verdictOf(m_library, *entry.skill);
        if (!entry.wantsText) {
            verdict.reason = Tr::tr("The configuration lists it by name only");
            return segment;
        }
        segment.dropped = entry.hasText ? rest : text;
        verdict.shown = entry.hasText ? text : QString();
        verdict.isCut = !segment.dropped.isEmpty();
        if (verdict.isCut)
            verdict.reason = cutReason(verdict.shown.size());
        return segment;
    }

    Segments segments(qint64 limit)
    {
        Segments all{Segment::slot(IntroductionLength), Segment::frame(u"\n\n"_s)};
        qint64 shipped = 0;
        for (const Entry &entry : m_entries) {
            if (entry.skill)
                all += segmentOf(entry);
            else
                shipped += entry.head.size() + 1 + (entry.hasText ? entry.shippedTextLength : 0);
        }
        if (shipped > 0)
            all << Segment::slot(shipped - 1) << Segment::frame(u"\n"_s);
        m_turn.budget = {std::max<qint64>(m_used, 0), limit, Budget::Unit::Characters,
                         std::min(shipped, std::max<qint64>(m_used, 0))};
        return m_entries.empty() ? Segments() : all;
    }

    const Settings &m_settings;
    const Library &m_library;
    Turn &m_turn;
    std::vector<Entry> m_entries;
    QSet<QString> m_replaced;
    qint64 m_used = -1; ///< The last entry has no line break to pay for.
};

} // namespace

bool isListed(const Settings &settings, const Skill &skill)
{
    return !isOnlyOnRequest(skill) && !skill.file->terms.isEmpty()
           && settings.overrideFor(skill) != u"user-invocable-only";
}

bool isShipped(const Settings &settings, const QString &name)
{
    // `debug` can be called, but is never listed.
    return (name == u"debug" || std::ranges::count(ShippedSkills, name, &ShippedSkill::name) > 0)
           && (settings.hasShippedSkills || name == u"plugin-authoring") && settings.overrides[name] != u"off"_s;
}

Labels labelsOf(const Settings &settings, const Library &library, Turn &turn)
{
    Labels labels;
    QSet<QString> taken;
    for (const Skill &skill : library.listing()) {
        QString label = skill.fields().text(Field::Label);
        if (label.isEmpty() || label.contains(u' ') || label.contains(u'<') || label.contains(u'>'))
            continue;
        if (!skill.prefix.isEmpty() && !label.startsWith(skill.prefix + u':'))
            label.prepend(skill.prefix + u':');
        if (taken.isEmpty()) {
            for (const Skill &other : library.listing())
                taken += other.name();
        }
        const bool isCommand = documentedCommands().contains(label);
        if (isCommand || isDoubtfulName(label))
            turn.caveats += unrecordedCaveat(u"name: " + label.left(80));
        if (!isCommand && !taken.contains(label) && !recordedCommands().contains(label) && !isShipped(settings, label))
            labels.insert(&skill, label);
        taken += label;
    }
    return labels;
}

Segments listingOf(const Settings &settings, const ModelTraits &model, const Library &library, const Labels &labels,
                   Turn &turn)
{
    const qint64 fixed = settings.environment.variable(u"SLASH_COMMAND_TOOL_CHAR_BUDGET"_s).toLongLong();
    const auto share = qint64(std::floor(double(model.windowCharacters) * settings.budgetFraction + 1e-6));
    return ListingBuilder(settings, library, turn).build(labels, fixed > 0 ? fixed : share);
}

} // namespace skillwright::claude_code
