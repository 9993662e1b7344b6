#include "core/agents/agenc/AgencTurn.h"

#include "core/base/Strings.h"
#include "core/prompt/Estimate.h"
#include "core/search/WordRanker.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright::agenc {
namespace {

constexpr auto BlockGap = "\n\n"_L1;

/// Selects skills for one message and fits them into the budget.
class Composer
{
public:
    Composer(Settings settings, const Library &library)
        : m_settings(std::move(settings))
        , m_library(library)
        , m_turn(startTurn(library, {.reason = Tr::tr("None of its trigger words is in the message"),
                                     .obstacle = Verdict::Obstacle::Wording}))
    {
        const QString onlyByCommand = Tr::tr("It has no trigger words, so only /skill starts it");
        const QString doesNotFit = Tr::tr("It has no trigger words, and its description does not fit the message");
        for (const Skill &skill : library.skills()) {
            if (skill.status == Status::Replaced)
                continue;
            for (const Keyword &keyword : skill.file->keywords)
                m_claimants[keyword.stems.value(0)] += &skill;
            if (skill.isLoaded() && skill.file->keywords.empty()) {
                Verdict &verdict = verdictOf(skill);
                verdict.isEstimate = !skill.fields().has(Field::Keywords);
                verdict.reason = verdict.isEstimate ? doesNotFit : onlyByCommand;
                m_ranksAny = m_ranksAny || verdict.isEstimate;
            }
        }
    }

    Turn turnFor(const Request &request)
    {
        m_message = request.message;
        const qsizetype rest = takeCommand();
        matchKeywords(rest);
        matchDescriptions(rest);
        QList<Segment> parts = workspaceSegments();
        parts += skillSegments();
        if (!parts.isEmpty())
            m_turn.messages += Message{u"system"_s, joined(parts, BlockGap)};
        m_turn.messages += userMessage(m_message);
        return std::move(m_turn);
    }

private:
    Verdict &verdictOf(const Skill &skill) { return m_turn.verdictOf(m_library, skill); }

    /// Takes the skill as a candidate, unless something is in its way. `because` says how the message asked for it.
    bool nominate(const Skill &skill, const QString &because)
    {
        Verdict &verdict = verdictOf(skill);
        const QStringList missing = missingCapabilities(skill.fields(), m_settings);
        if (skill.isLoaded() && missing.isEmpty()) {
            verdict.reason = because;
            m_candidates.push_back(&skill);
            return true;
        }
        verdict.obstacle = Verdict::Obstacle::Hidden;
        leaveOut(verdict, because,
                 skill.isLoaded() ? Tr::tr("The agent lacks the capability %1").arg(allOf(missing)) : skill.reason);
        return false;
    }

    static void leaveOut(Verdict &verdict, const QString &because, const QString &obstacle)
    {
        verdict.outcome = Outcome::LeftOut;
        verdict.reason = Tr::tr("%1. %2").arg(because, obstacle);
    }

    /// Handles `/skill NAME`. Returns where the rest of the message starts.
    qsizetype takeCommand()
    {
        static const QRegularExpression command(uR"(^/skill\s+(\S+))"_s,
                                                QRegularExpression::UseUnicodePropertiesOption);
        const QRegularExpressionMatch match = command.match(m_message);
        if (!match.hasMatch())
            return 0;
        // A name may hold spaces, so the longest one that fits is meant.
        const QStringView rest = QStringView(m_message).sliced(match.capturedStart(1));
        const auto fit = [](const Skill &skill) { return std::pair(skill.name().size(), skill.isLoaded()); };
        for (const Skill &skill : m_library.skills()) {
            const qsizetype size = skill.name().size();
            if (rest.startsWith(skill.name()) && (rest.size() == size || rest[size].isSpace())
                && (!m_asked || fit(skill) > fit(*m_asked)))
                m_asked = &skill;
        }
        if (!m_asked) {
            m_turn.notes += Tr::tr("There is no skill called %1.").arg(inQuotes(match.captured(1)));
            return match.capturedEnd();
        }
        const Range name{match.capturedStart(1), match.capturedStart(1) + m_asked->name().size()};
        verdictOf(*m_asked).matches += name;
        verdictOf(*m_asked).isEstimate = false;
        if (nominate(*m_asked, Tr::tr("Asked for with /skill")) && m_asked->fields().has(Field::Tools))
            m_turn.allowedTools = m_asked->fields().list(Field::Tools);
        return name.end;
    }

    /// The skills of which a trigger word may be in the message, each once.
    QList<const Skill *> claimantsOf(const MessageWords &words) const
    {
        QList<const Skill *> skills = m_claimants.value({});
        for (const QString &stem : words.distinctStems())
            skills += m_claimants.value(stem);
        std::ranges::sort(skills);
        skills.erase(std::unique(skills.begin(), skills.end()), skills.end());
        skills.removeOne(m_asked);
        return skills;
    }

    void matchKeywords(qsizetype from)
    {
        const MessageWords words(QStringView(m_message).sliced(from));
        const qsizetype asked = std::ssize(m_candidates);
        for (const Skill *skill : claimantsOf(words)) {
            Verdict &verdict = verdictOf(*skill);
            for (const Keyword &keyword : skill->file->keywords) {
                const QList<Range> places = words.find(keyword);
                if (!places.isEmpty())
                    verdict.keywords += keyword.text;
                for (const Range &place : places)
                    verdict.matches += Range{from + place.start, from + place.end};
            }
            if (!verdict.keywords.isEmpty())
                nominate(*skill, matchedSentence(verdict.keywords));
        }

        const auto strength = [this](const Skill *skill) {
            return std::tuple(verdictOf(*skill).keywords.size(), skill->fields().number(Field::Priority).value_or(0),
                              -skill->root);
        };
        std::sort(m_candidates.begin() + asked, m_candidates.end(), [&](const Skill *a, const Skill *b) {
            const auto order = strength(a) <=> strength(b);
            return std::is_eq(order) ? codePointLess(a->name(), b->name()) : std::is_gt(order);
        });
    }

    /// Skills without a keyword key come last, if the ranking calls them likely.
    void matchDescriptions(qsizetype from)
    {
        const QString rest = m_message.sliced(from);
        if (!m_ranksAny || rest.trimmed().isEmpty())
            return;
        for (const Hit &hit : WordRanker::ofDescriptions(m_library).rank(rest, NearestSkills)) {
            if (!verdictOf(*hit.skill).isEstimate)
                continue;
            noteHit(m_library, hit, m_turn, from);
            if (hit.fit == Fit::Likely && nominate(*hit.skill, verdictOf(*hit.skill).reason))
                m_turn.caveats = {Tr::tr("Which skills without trigger words are chosen is an estimate.")};
        }
    }

    QList<Segment> workspaceSegments()
    {
        QList<Segment> segments;
        for (const WorkspaceFile &file : m_settings.workspace) {
            const std::optional<TextFile> content = readWorkspaceFile(m_library, file.path, m_turn);
            if (const QString text = content ? content->text().trimmed() : QString(); !text.isEmpty())
                segments += workspaceSegment(file.path, text);
        }
        return segments;
    }

    QList<Segment> skillSegments()
    {
        QList<Segment> segments;
        qsizetype used = 0;
        for (const Skill *skill : m_candidates) {
            Verdict &verdict = verdictOf(*skill);
            const qsizetype before = used + (segments.isEmpty() ? 0 : BlockGap.size());
            const auto fits = [&](qsizetype length) { return tokensFor(before + length) <= m_settings.tokenBudget; };
            // Only a skill that should fit is read; the budget is then held against what was really read.
            qsizetype length = blockOf(skill->name(), {}).size() + skill->file->bodyLength;
            QString block;
            if (fits(length)) {
                block = blockOf(skill->name(), m_library.bodyOf(*skill));
                length = block.size();
            }
            verdict.tokens = tokensFor(length);
            if (!fits(length)) {
                verdict.obstacle = Verdict::Obstacle::Budget;
                leaveOut(verdict, verdict.reason,
                         Tr::tr("It takes %1 tokens, and only %2 of the budget are left")
                             .arg(grouped(verdict.tokens),
                                  grouped(std::max<qint64>(m_settings.tokenBudget - tokensFor(before), 0))));
                continue;
            }
            used = before + length;
            m_turn.trigger(m_library, *skill, verdict.reason, length);
            segments += Segment::of(*skill, block);
        }
        m_turn.budget = {tokensFor(used), m_settings.tokenBudget};
        return segments;
    }

    Settings m_settings;
    const Library &m_library;
    Turn m_turn;
    /// By the stem of a trigger word's first word; under an empty one, those that are matched letter by letter.
    QHash<QString, QList<const Skill *>> m_claimants;
    bool m_ranksAny = false;
    QString m_message;
    const Skill *m_asked = nullptr;
    std::vector<const Skill *> m_candidates;
};

} // namespace

QString blockOf(const QString &name, const QString &body)
{
    return u"<skill name=\"" + escapedForXml(name) + u"\">\n" + body + u"\n</skill>";
}

QStringList missingCapabilities(const FieldValues &fields, const Settings &settings)
{
    QStringList missing = fields.list(Field::Capabilities);
    missing.removeIf(
        [&](const QString &name) { return settings.capabilities.contains(name.trimmed(), Qt::CaseInsensitive); });
    return missing;
}

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &)
{
    return fromCopiesOf(Composer(settings, library));
}

} // namespace skillwright::agenc
