#include "core/agents/maven/MavenTurn.h"

#include "core/agents/kit/Listing.h"
#include "core/agents/maven/MavenWorkspace.h"
#include "core/base/Strings.h"

#include <map>

namespace skillwright::maven {
namespace {

/// Maven has no budget, so a large library makes a prompt of a hundred megabytes. Past this, it is not held in memory.
constexpr qsizetype MaxCharactersRead = 200'000;

Message skillTool(const Library &library)
{
    constexpr XmlLayout layout{
        .skillIndent = {}, .fieldIndent = {}, .padding = "\n"_L1, .apostrophe = "&apos;"_L1, .escapesText = true};
    Segments entries;
    for (const Skill &skill : library.listing()) {
        const QString &text = skill.file->description;
        entries += layout.entryOf(skill, text.isEmpty() ? Segment::slot(24).text : text, u"unspecified"_s);
    }
    return {Tr::tr("The description of the skill tool"),
            underLabel({}, Segments{Segment::slot(220)} << availableSkills(joined(entries, u"\n"_s)))};
}

/// Instructions with a line break between each two.
class Bodies
{
public:
    /// Returns the length of the skill's.
    qsizetype add(const Library &library, const Skill &skill)
    {
        const bool isRead = m_length < MaxCharactersRead || skill.isUnsaved;
        Segment body = Segment::of(skill, isRead ? library.bodyOf(skill) : QString());
        if (!isRead)
            body.unread = skill.file;
        const qsizetype length = body.length();
        if (length > 0)
            append({std::move(body)}, length);
        return length;
    }

    void add(const Bodies &others) { append(others.m_segments, others.m_length); }

    qsizetype length() const { return m_length; }
    Segments takeSegments() { return std::move(m_segments); }

private:
    void append(const Segments &segments, qsizetype length)
    {
        if (!m_segments.isEmpty() && !segments.isEmpty()) {
            m_segments += Segment::frame(u"\n"_s);
            ++m_length;
        }
        m_segments += segments;
        m_length += length;
    }

    Segments m_segments;
    qsizetype m_length = 0;
};

class Composer
{
public:
    Composer(const Settings &settings, const Library &library, const Request::Options &options)
        : m_workspace(settings.workspace)
        , m_mode(settings.mode.in(options))
        , m_library(library)
        , m_turn(startTurn(library, {.reason = Tr::tr("None of its trigger words is in the message"),
                                     .obstacle = Verdict::Obstacle::Wording}))
    {
        const QString always = Tr::tr("It has no trigger words, so this agent sends it with every message");
        for (qsizetype place = 0; const Skill &skill : library.listing()) {
            if (!skill.fields().list(Field::Paths).isEmpty())
                m_turn.verdictOf(library,
                                 skill) = {.reason = Tr::tr("It waits for certain files, so no message starts it"),
                                           .obstacle = Verdict::Obstacle::Hidden};
            else if (skill.file->keywords.empty())
                m_turn.trigger(library, skill, always, m_alwaysSent.add(library, skill));
            for (const Keyword &keyword : skill.file->keywords)
                m_claimants[keyword.text] += place;
            ++place;
        }
        m_turn.references += skillTool(library);
    }

    Turn turnFor(const Request &request)
    {
        // Skills that match come before those that are always sent.
        const std::vector<qsizetype> always = std::exchange(m_turn.triggered, {});
        Bodies bodies = matched(m_mode == u"attachments" ? QString() : simplyLowered(request.message));
        m_turn.triggered.insert(m_turn.triggered.end(), always.begin(), always.end());
        bodies.add(m_alwaysSent);

        if (const Segments system = systemPrompt(m_library, m_workspace, m_mode == u"terminal", m_turn);
            !system.isEmpty())
            m_turn.messages += Message{u"system"_s, system};
        Segments own = bodies.takeSegments();
        m_turn.budget.used = tokensFor(bodies.length());
        if (!own.isEmpty())
            own += Segment::frame(u"\n\n"_s);
        own += userMessage(request.message.trimmed()).segments;
        m_turn.messages += Message{u"user"_s, own};
        return std::move(m_turn);
    }

private:
    Bodies matched(const QString &lowered)
    {
        std::map<qsizetype, const Skill *> fired;
        for (const auto &[keyword, places] : std::as_const(m_claimants).asKeyValueRange()) {
            const qsizetype at = lowered.indexOf(keyword);
            for (const qsizetype place : at >= 0 ? places : QList<qsizetype>()) {
                fired[place] = &m_library.listing()[place];
                Verdict &verdict = m_turn.verdictOf(m_library, *fired[place]);
                verdict.keywords += keyword;
                verdict.matches += Range{at, at + keyword.size()};
            }
        }
        Bodies bodies;
        for (const auto &[place, skill] : fired)
            m_turn.trigger(m_library, *skill, matchedSentence(m_turn.verdictOf(m_library, *skill).keywords),
                           bodies.add(m_library, *skill));
        return bodies;
    }

    QString m_workspace;
    QString m_mode;
    const Library &m_library;
    Turn m_turn;
    Bodies m_alwaysSent;
    QMap<QString, QList<qsizetype>> m_claimants; ///< For each trigger word, places in the listing.
};

} // namespace

QString simplyLowered(QString text)
{
    return text.replace(u'İ', u'i').replace(u'Σ', u'σ').toLower();
}

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options)
{
    return fromCopiesOf(Composer(settings, library, options));
}

} // namespace skillwright::maven
