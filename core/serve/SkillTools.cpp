#include "core/serve/SkillTools.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/llm/OpenFiles.h"
#include "core/search/Ranker.h"
#include "core/secrets/Secrets.h"

#include <QDir>

#include <algorithm>

// Descriptions and answers are written for a model, so they are not translated.

namespace skillwright {
namespace {

struct Parameter
{
    QString name;
    QString description;
    bool isRequired;
    bool isNumber = false;
};

struct Tool
{
    QString name;
    QString description;
    QList<Parameter> parameters;
};

const QList<Tool> &tools()
{
    static const QList<Tool> all{
        {u"skill_list"_s,
         u"Lists the skills that are ready to use, each with what it is for."_s,
         {{u"page"_s, u"For a long list: 2, 3 and so on."_s, false, true}}},
        {u"skill_search"_s,
         u"Finds the skills that come closest to a task, by words and by meaning, in any language."_s,
         {{u"query"_s, u"What needs to be done."_s, true}}},
        {u"skill_load"_s,
         u"Returns a skill's instructions with its folder and the names of its files, or one of those files."_s,
         {{u"name"_s, u"The skill's name, as skill_list gives it."_s, true},
          {u"file"_s, u"One of the skill's own text files, relative to its folder."_s, false}}},
        {u"skill_match"_s,
         u"Returns the instructions that apply to a message from the user."_s,
         {{u"message"_s, u"The user's message, unchanged."_s, true}}}};
    return all;
}

QString entryOf(const Skill &skill)
{
    constexpr qsizetype maxDescription = 2000;
    return u"- " + skill.name().simplified() + u": "
           + withoutSecrets(skill.file->description).simplified().left(maxDescription);
}

/// As the agent sends them, framed or with arguments filled in. Where it only names the skill, as they are.
QString instructionsAmong(const QList<const Segment *> &segments, const QString &body)
{
    for (const Segment *segment : segments) {
        if (QString text = segment->wholeText(); !segment->substitutions.isEmpty() || text.contains(body.trimmed()))
            return text;
    }
    return body;
}

} // namespace

SkillTools::SkillTools(Choice choice)
    : m_choice(std::move(choice))
{
}

QJsonArray SkillTools::descriptions()
{
    QJsonArray entries;
    for (const Tool &tool : tools()) {
        QJsonObject properties;
        QJsonArray required;
        for (const auto &[name, description, isRequired, isNumber] : tool.parameters) {
            properties[name] =
                QJsonObject{{u"type"_s, isNumber ? u"integer"_s : u"string"_s}, {u"description"_s, description}};
            if (isRequired)
                required += name;
        }
        entries += QJsonObject{
            {u"name"_s, tool.name},
            {u"description"_s, tool.description},
            {u"inputSchema"_s,
             QJsonObject{{u"type"_s, u"object"_s}, {u"properties"_s, properties}, {u"required"_s, required}}},
            {u"annotations"_s, QJsonObject{{u"readOnlyHint"_s, true}, {u"openWorldHint"_s, false}}}};
    }
    return entries;
}

std::optional<Result<QString>> SkillTools::call(const QString &tool, const QJsonObject &arguments)
{
    const auto known = std::ranges::find(tools(), tool, &Tool::name);
    if (known == tools().end())
        return std::nullopt;
    for (const Parameter &parameter : known->parameters) {
        const QJsonValue given = arguments[parameter.name];
        if (!given.isString() && !parameter.isNumber
            && (parameter.isRequired || !(given.isUndefined() || given.isNull())))
            return Error{ErrorCode::Invalid, u"Give \"%1\" as a string."_s.arg(parameter.name)};
    }

    const Setup setup = m_choice.agent->setUp(m_choice.environment);
    if (setup.configError)
        return *setup.configError;
    scan(setup);
    // What is offered is settled without the message, since `/name` starts even a skill that is kept from the model.
    const Result<Turn> offer = setup.turnFor(*m_library, {});
    if (!offer)
        return offer.error();
    if (tool == u"skill_list")
        return list(*offer, std::max(arguments[u"page"].toVariant().toInt(), 1));
    if (tool == u"skill_search")
        return search(*offer, arguments[u"query"].toString());
    if (tool == u"skill_load")
        return load(*offer, arguments[u"name"].toString(), arguments[u"file"].toString());
    const Result<Turn> turn =
        setup.turnFor(*m_library, {.message = arguments[u"message"].toString(), .indexing = briefIndexing()});
    return turn ? Result<QString>(match(*offer, *turn)) : turn.error();
}

/// Clients start a server with hardly any variables, so one that is missing here may well be set where the skill's
/// commands run. The skill is served, and says what it needs.
void SkillTools::scan(const Setup &setup)
{
    m_library.emplace(setup.scan(m_library ? &*m_library : nullptr));
    Environment assumed = m_choice.environment;
    for (const Skill &skill : m_library->skills()) {
        for (const Need &need : skill.needs) {
            if (need.kind == Field::Variables && !need.isMet)
                assumed.variables.insert(need.names.first(), u"assumed"_s);
        }
    }
    // Only the library gets them: a made-up value must not move a folder.
    if (assumed != m_choice.environment)
        m_library.emplace(Library::scan(setup.rules, assumed, &*m_library));
}

QString SkillTools::footnoteFor(const Skill &skill) const
{
    QString note;
    if (!isBuiltIn(skill.path()) && ownsItsFolder(skill.path()))
        note += u"\n\nSkill directory: " + QDir::toNativeSeparators(folderOf(skill.path()))
                + u"\nRelative paths in this skill start there.";
    for (const Need &need : skill.needs) {
        if (need.kind == Field::Variables && m_choice.environment.variable(need.names.first()).isEmpty())
            note += u"\n\nIt needs the variable %1, which this server cannot see. Check that it is set before you "
                    "rely on it."_s.arg(withoutValue(need.names.first()));
    }
    return note;
}

/// An author may keep a skill, such as one that deploys, for the user alone to start.
bool SkillTools::isOffered(const Skill &skill, const Turn &turn) const
{
    return skill.isLoaded() && turn.verdicts[m_library->indexOf(skill)].obstacle != Verdict::Obstacle::Hidden;
}

Result<QString> SkillTools::list(const Turn &turn, int page) const
{
    // Claude Code warns of an answer from 10,000 tokens.
    constexpr qsizetype maxPageBytes = 24'000;
    QList<QStringList> pages;
    qsizetype room = 0;
    for (const Skill &skill : m_library->listing()) {
        if (!isOffered(skill, turn))
            continue;
        const QString entry = entryOf(skill);
        const qsizetype size = entry.toUtf8().size() + 1;
        if (size > room) {
            pages.emplace_back();
            room = maxPageBytes;
        }
        pages.last() += entry;
        room -= size;
    }
    if (pages.isEmpty())
        return u"No skill is ready."_s;
    if (page > pages.size())
        return Error{ErrorCode::NotFound, u"The last page is %1."_s.arg(pages.size())};
    if (page < pages.size())
        pages[page - 1] +=
            u"\nThis is page %1 of %2. Ask for the next page, or use skill_search."_s.arg(page).arg(pages.size());
    return pages[page - 1].join(u'\n');
}

QString SkillTools::search(const Turn &offer, const QString &query) const
{
    constexpr std::size_t maxHits = 10;
    const IndexingMonitor indexing = briefIndexing();
    const Ranker ranker(*m_library, WordRanker::ofWholeTexts(*m_library));
    ranker.index(query, {}, indexing);
    const Ranking ranking = ranker.rank(query, maxHits);
    QStringList lines;
    for (const Hit &hit : ranking.hits) {
        if (isOffered(*hit.skill, offer))
            lines += entryOf(*hit.skill) + u" [match: " + idOf(hit.fit) + u']';
    }
    if (lines.isEmpty())
        lines += u"No skill was found."_s;
    if (ranking.meaning != Meaning::Ready)
        lines += ranking.meaning == Meaning::Off
                     ? u"Skills were compared by words alone."_s
                     : u"Some skills were compared by words alone. Another search may find more."_s;
    return lines.join(u'\n');
}

/// Only skills: the workspace files of a turn, such as the agent's memory, are the user's own.
QString SkillTools::match(const Turn &offer, const Turn &turn) const
{
    QMultiHash<QString, const Segment *> sent;
    for (const Message &message : turn.messages) {
        for (const Segment &segment : message.segments)
            sent.insert(segment.path, &segment);
    }
    QStringList parts;
    for (const qsizetype index : turn.triggered) {
        if (const Skill &skill = m_library->skills()[index]; isOffered(skill, offer))
            parts += instructionsAmong(sent.values(skill.path()), m_library->bodyOf(skill));
    }
    QStringList nearest;
    for (const qsizetype index : turn.nearest) {
        const Skill &skill = m_library->skills()[index];
        if (turn.verdicts[index].outcome == Outcome::Listed && isOffered(skill, offer)
            && (turn.verdicts[index].fit != Fit::Unclear || !turn.verdicts[index].keywords.isEmpty()))
            nearest += entryOf(skill);
    }
    if (parts.isEmpty() && !nearest.isEmpty())
        return u"These skills come nearest. skill_load returns the instructions of one:\n" + nearest.join(u'\n');
    return parts.isEmpty() ? u"No skill applies to this message."_s : parts.join(u"\n\n");
}

Result<QString> SkillTools::load(const Turn &turn, const QString &name, const QString &file) const
{
    const Skill *const skill = m_library->named(name);
    if (!skill)
        return Error{ErrorCode::NotFound, u"There is no such skill. skill_list names those that there are."_s};
    if (!isOffered(*skill, turn))
        return Error{ErrorCode::Refused,
                     u"That skill cannot be used. " + turn.verdicts[m_library->indexOf(*skill)].reason + u'.'};
    const QStringList files = filesOpenToModels(skill->path());
    if (file.isEmpty())
        return m_library->bodyOf(*skill) + footnoteFor(*skill)
               + (files.isEmpty() ? QString() : u"\n\nFiles of this skill, for skill_load:\n- " + files.join(u"\n- "));

    if (!files.contains(QDir::cleanPath(file)))
        return Error{ErrorCode::NotFound, u"That is not one of the skill's own files."_s};
    const QString path = folderOf(skill->path()) + u'/' + QDir::cleanPath(file);
    return textInBytes(path, readFile(path));
}

} // namespace skillwright
