#include "core/agents/odysseus/OdysseusTurn.h"

#include "core/agents/Descriptions.h"
#include "core/agents/kit/Invocation.h"
#include "core/agents/kit/Listing.h"
#include "core/agents/odysseus/OdysseusScorer.h"
#include "core/base/Strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright::odysseus {
namespace {

bool isGreeting(const QString &lowered)
{
    static const QRegularExpression greeting(
        uR"(^\s*(hi|hello|hey|yo|thanks|thank you|good (morning|afternoon|evening))\b[\s,.!]*(\S+\s*){0,2}\z)"_s);
    return lowered.size() < 200 && lowered.contains(greeting);
}

/// Odysseus looks at skills only for a message that touches one of its topics.
bool hasTopic(const QString &lowered)
{
    static const QRegularExpression topic(
        uR"(\b(file|folder|directory|repo|git|grep|find in files|shell|terminal|bash|python|(background|bg)\s+(jobs?|task))"
        uR"(|documents?|docs?|draft|compose|poem|story|essay|outline|letter|edit|rewrite|proofread|suggest|feedback|review this|write)"
        uR"(|search|web|google|look up|latest|news|current|weather|forecast|stock price|price of|website|url|research|deep dive|investigate|look into)"
        uR"(|emails?|mails?|gmail|inbox|reply|forward|cc|bcc|message (chris|him|her))"
        uR"(|note|todo|to-do|checklist|task list|remind me|reminder|buy|pickup|pick up|every (day|morning|evening)|recurring|automatically|cron)"
        uR"(|scheduled task|calendar|event|meeting|appointment|schedule)"
        uR"(|open|show|toggle|turn (on|off)|disable|enable|(switch|change) model|settings?|theme|panel|session|chat history)"
        uR"(|(rename|delete|archive|fork) chat|list chats|endpoint|api token|mcp|webhook|preference|configure|config)"
        uR"(|contacts?|phone|address book|vcard|api call|api_call|integrations?|home assistant|homeassistant|miniflux|gitea|linkding|jellyfin)"
        uR"(|cookbook|serve|serving|served|launch|start|preset|vllm|sglang|llamacpp|llama|ollama|download|downloading|pull)"
        uR"(|(cached|running|what) models?|model servers?|models? (are )?running|model picker|gpu box|kierkegaard|odysseus|ajax|qwen|gemma|mistral|minimax)\b)"
        uR"(|\b(https?://|www\.)\b|\b(kill|stop|cancel|terminate|check|tail|show|list)\b.{0,16}\bjobs?\b)"
        uR"(|\bjobs?\b.{0,16}\b(output|status|done|finished|running)\b|^\s*(yes|do it)[\s.!]*\z)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    return !isGreeting(lowered) && lowered.contains(topic);
}

QString indexDescriptionOf(const Skill &skill)
{
    if (!skill.file->description.isEmpty())
        return skill.file->description;
    // Python's title case: a capital after anything that is not a letter.
    QString title = QString(skill.name()).replace(u'-', u' ');
    for (qsizetype i = 0; i < title.size(); ++i) {
        if (i == 0 || !title[i - 1].isLetter())
            title[i] = title[i].toUpper();
    }
    return title;
}

/// So that a skill cannot end the block that it is in.
Segments defused(Segments content)
{
    for (Segment &segment : content)
        segment.text.replace("<<<UNTRUSTED_SOURCE_DATA>>>"_L1, "<<<_UNTRUSTED_DATA>>>"_L1)
            .replace("<<<END_UNTRUSTED_SOURCE_DATA>>>"_L1, "<<<_END_UNTRUSTED_DATA>>>"_L1);
    return content;
}

Message wrapped(const QString &source, const QString &label, std::initializer_list<Segments> parts)
{
    Segments all = underLabel(
        label, {Segment::slot(354), Segment::frame(u"\n<<<UNTRUSTED_SOURCE_DATA>>>\nSource: " + source + u'\n')});
    for (const Segments &part : parts)
        all += part;
    all += Segment::frame(u"\n<<<END_UNTRUSTED_SOURCE_DATA>>>"_s);
    return {u"user"_s, all};
}

class Composer
{
public:
    Composer(const Settings &settings, const Library &library, const Request::Options &options)
        : m_settings(settings)
        , m_library(library)
        , m_mode(settings.mode.in(options))
        , m_scorer(std::make_shared<Scorer>(settings, library))
        , m_turn(startTurn(
              library,
              {Outcome::NotTriggered,
               Tr::tr(
                   "The message touches none of this agent's topics, such as files, email or the web, so no skill is looked at"),
               {},
               {},
               0,
               Verdict::Obstacle::Wording}))
    {
        for (const Skill &skill : library.listing()) {
            if (isIndexed(skill.fields()))
                m_indexed.push_back(&skill);
        }
        prepareEarlyIndex();
        prepareToolIndex(options);
        addSlashCatalogue();
    }

    Turn turnFor(const Request &request)
    {
        const Message own = ownMessage(request.message);
        const QString lowered = own.text().toLower();
        if (m_settings.isEnabled && m_mode != u"chat") {
            const bool isOnTopic = hasTopic(lowered);
            if (isOnTopic || (m_mode == u"document" && !isGreeting(lowered)))
                addEarlyIndex();
            if (isOnTopic)
                addSkills(own.text(), request.message);
        } else {
            m_turn.notes += m_settings.isEnabled ? Tr::tr("A plain chat is sent no skills.")
                                                 : Tr::tr("All skills are switched off in the configuration");
        }
        for (const Message &message : std::as_const(m_turn.messages))
            m_turn.budget.used += tokensFor(lengthOf(message.segments));
        m_turn.messages += own;
        return std::move(m_turn);
    }

private:
    Message ownMessage(const QString &message)
    {
        const std::optional<SlashCommand> command = leadingCommand(message);
        const auto found = command ? std::ranges::find(m_indexed, command->name, &Skill::name) : m_indexed.end();
        if (found == m_indexed.end())
            return userMessage(message);
        const Segment file = Segment::of(**found, TextFile(m_library.bytesOf((*found)->path()).valueOr({})).text());
        noteInvoked(m_turn, m_library, **found, message, command->range, file.length());
        m_turn.caveats +=
            Tr::tr("What else matches after a command depends on the agent's own wording, which is not known here.");
        const QString &text = command->arguments;
        return {u"user"_s,
                {Segment::slot(87), Segment::frame(u"\n\n--- BEGIN SKILL ---\n"_s), file,
                 Segment::frame(u"\n--- END SKILL ---\n\nRequest: "_s),
                 text.isEmpty() ? Segment::slot(30) : Segment{Segment::Source::User, text}}};
    }

    /// The entries of an index, with a heading before each new category.
    Segments byCategory(const std::vector<const Skill *> &skills, const QString &heading, const auto &entryOf)
    {
        Segments segments;
        std::optional<QString> category;
        for (const Skill *skill : skills) {
            if (const QString own = skill->fields().text(Field::Category); std::exchange(category, own) != own)
                segments += Segment::frame(heading.arg(own));
            segments += Segment::of(*skill, entryOf(*skill));
        }
        return defused(underLabel({}, segments));
    }

    void prepareEarlyIndex()
    {
        const auto entry = [](const Skill &skill) {
            return u"\n    - " + skill.name() + u": " + indexDescriptionOf(skill);
        };
        m_earlyIndex = wrapped(u"available skills index"_s, Tr::tr("List of skills"),
                               {{Segment::slot(92)}, byCategory(m_indexed, u"\n  %1:"_s, entry)});
    }

    void addEarlyIndex()
    {
        if (m_indexed.empty())
            return;
        m_turn.messages += m_earlyIndex;
        for (const Skill *skill : m_indexed) {
            if (Verdict &verdict = m_turn.verdictOf(m_library, *skill); verdict.outcome != Outcome::Triggered) {
                verdict.outcome = Outcome::Listed;
                verdict.shown = indexDescriptionOf(*skill);
            }
        }
    }

    void prepareToolIndex(const Request::Options &options)
    {
        const QStringList tools = splitAtCommas(m_settings.tools.in(options));
        const auto isOn = [&](const QString &tool) { return tools.contains(tool); };
        std::vector<const Skill *> shown;
        bool namesOtherTool = false;
        for (const Skill *skill : m_indexed) {
            const QStringList required = skill->fields().list(Field::RequiredTools);
            const QStringList spare = skill->fields().list(Field::FallbackForTools);
            if (std::ranges::all_of(required, isOn) && std::ranges::none_of(spare, isOn))
                shown.push_back(skill);
            namesOtherTool = namesOtherTool || !std::ranges::all_of(required + spare, isOn);
        }
        m_guessesAtTools = namesOtherTool && !options.contains(m_settings.tools.id);

        const auto entry = [](const Skill &skill) {
            return u"\n- `" + skill.name() + u"` — " + indexDescriptionOf(skill)
                   + (skill.fields().text(Field::Status) == u"draft" ? u" *(draft)*" : u"");
        };
        if (!shown.empty())
            m_toolIndex << Segment::frame(u"\n\n## Available skills\n"_s) << Segment::slot(370)
                        << byCategory(shown, u"\n\n**%1**"_s, entry) << Segment::frame(u"\n\n"_s);
    }

    /// `sent` is the message as the agent passes it on, which after a command is more than was `typed`.
    Segments matches(const QString &sent, const QString &typed)
    {
        const QString tooFar = Tr::tr("The message has too few of its words, and none of its trigger words");
        for (const Skill &skill : m_library.listing()) {
            if (Verdict &verdict = m_turn.verdictOf(m_library, skill); verdict.outcome != Outcome::Triggered)
                verdict.reason = tooFar;
        }
        const std::vector<Scorer::Match> scored = m_scorer->matchesFor(sent);
        if (std::ranges::adjacent_find(scored, {}, &Scorer::Match::score) != scored.end())
            m_turn.caveats += Tr::tr("Skills with equal scores come in the order of the agent's disk.");

        Segments blocks;
        for (const auto &[skill, score, tags] : scored) {
            Verdict &verdict = m_turn.verdictOf(m_library, *skill);
            verdict.keywords = tags;
            for (const QString &tag : tags) {
                if (const qsizetype at = typed.indexOf(tag, 0, Qt::CaseInsensitive); at >= 0)
                    verdict.matches += Range{at, at + tag.size()};
            }
            const QString because =
                Tr::tr("Scored %1").arg(score, 0, 'f', 2)
                + (verdict.keywords.isEmpty() ? QString() : u". " + matchedSentence(verdict.keywords));
            if (blocks.size() < m_settings.maxInjected) {
                blocks += Segment::of(*skill, blockOf(*skill));
                m_turn.trigger(m_library, *skill, because, blocks.last().length());
            } else if (verdict.outcome != Outcome::Triggered) {
                verdict.outcome = Outcome::LeftOut;
                verdict.obstacle = Verdict::Obstacle::Budget;
                verdict.reason = Tr::tr("%1. Only the best %2 are sent").arg(because).arg(m_settings.maxInjected);
            }
        }
        return defused(blocks);
    }

    QString blockOf(const Skill &skill) const
    {
        const FieldValues &fields = skill.fields();
        QString block = u"\n\n### " + skill.name();
        if (fields.text(Field::Origin) == u"teacher-escalation")
            block += u" _(learned from "
                     + (fields.has(Field::TeacherModel) ? fields.text(Field::TeacherModel) : u"teacher"_s) + u")_";
        if (!skill.file->description.isEmpty())
            block += u'\n' + skill.file->description;
        return block + m_library.bodyOf(skill);
    }

    void addSkills(const QString &sent, const QString &typed)
    {
        if (m_guessesAtTools)
            m_turn.caveats +=
                Tr::tr("A skill names a tool that is taken to be off. If the agent has it, add it to the tools.");
        Segments content;
        if (const Segments blocks = matches(sent, typed); !blocks.isEmpty())
            content << Segment::frame(u"\n## Relevant skills for this request\n"_s) << Segment::slot(241) << blocks;
        if (!m_toolIndex.isEmpty() || !content.isEmpty())
            m_turn.messages += wrapped(u"skills"_s, Tr::tr("List of skills, and matches"), {m_toolIndex, content});
    }

    void addSlashCatalogue()
    {
        std::vector<const Skill *> byName = m_indexed;
        std::ranges::stable_sort(byName, codePointLess, &Skill::name);
        QJsonArray entries;
        for (const Skill *skill : byName) {
            const QJsonObject record = m_settings.recordOf(*skill);
            entries +=
                QJsonObject{{u"type"_s, u"skill"_s},
                            {u"token"_s, u'/' + skill->name()},
                            {u"name"_s, skill->name()},
                            {u"category"_s, u"Skills / " + skill->fields().text(Field::Category)},
                            {u"help"_s, indexDescriptionOf(*skill)},
                            {u"usage"_s, u'/' + skill->name() + u" <request>"},
                            {u"uses"_s, record[u"uses"].toInteger()},
                            {u"last_used"_s, record.contains(u"last_used") ? record[u"last_used"] : QJsonValue()}};
        }
        const QJsonObject catalogue{{u"skills"_s, entries}, {u"count"_s, entries.size()}};
        m_turn.references += Message{Tr::tr("The menu of slash commands"),
                                     {Segment::frame(QString::fromUtf8(QJsonDocument(catalogue).toJson()))}};
    }

    Settings m_settings;
    const Library &m_library;
    QString m_mode;
    std::shared_ptr<const Scorer> m_scorer;
    Turn m_turn;
    std::vector<const Skill *> m_indexed;
    Message m_earlyIndex;
    Segments m_toolIndex;
    bool m_guessesAtTools = false;
};

} // namespace

bool Settings::isCandidate(const FieldValues &fields) const
{
    const QString status = fields.text(Field::Status);
    return status == u"published"
           || (status == u"draft" && approvesDrafts && fields.number(Field::Confidence).value_or(0) >= minConfidence);
}

QJsonObject Settings::recordOf(const Skill &skill) const
{
    const QString owned = skill.fields().text(Field::Owner) + u"::" + skill.name();
    return usage[usage.contains(owned) ? owned : skill.name()].toObject();
}

bool isIndexed(const FieldValues &fields)
{
    const QString status = fields.text(Field::Status);
    return status == u"published" || (status == u"draft" && fields.text(Field::Origin) == u"teacher-escalation");
}

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options)
{
    return fromCopiesOf(Composer(settings, library, options));
}

} // namespace skillwright::odysseus
