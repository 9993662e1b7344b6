#include "core/serve/SkillTools.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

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
        {u"skill_list"_s, u"Lists the skills that are ready to use, each with what it is for."_s, {}},
        {u"skill_load"_s,
         u"Returns a skill's instructions and the names of its files, or one of those files."_s,
         {{u"name"_s, u"The skill's name, as skill_list gives it."_s, true},
          {u"file"_s, u"One of the skill's own text files, relative to its folder."_s, false}}},
        {u"skill_match"_s,
         u"Returns the instructions that apply to a message from the user."_s,
         {{u"message"_s, u"The user's message, unchanged."_s, true}}}};
    return all;
}

/// Hidden files, such as `.env`, hold settings and secrets and are no part of the instructions.
bool isHiddenPath(const QString &relative)
{
    return relative.startsWith(u'.') || relative.contains(u"/.");
}

QStringList servedFilesOf(const Skill &skill)
{
    const QDir folder(folderOf(skill.path()));
    const QString realFolder = folder.canonicalPath();
    QStringList files = attachmentsOf(skill.path());
    files.removeIf([&](const QString &file) {
        const QString real = QFileInfo(folder.filePath(file)).canonicalFilePath();
        return isHiddenPath(file) || !isWithin(real, realFolder) || isHiddenPath(real.mid(realFolder.size() + 1));
    });
    return files;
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
        for (const auto &[name, description, isRequired] : tool.parameters) {
            properties[name] = QJsonObject{{u"type"_s, u"string"_s}, {u"description"_s, description}};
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
        if (!given.isString() && (parameter.isRequired || !(given.isUndefined() || given.isNull())))
            return Error{ErrorCode::Invalid, u"Give \"%1\" as a string."_s.arg(parameter.name)};
    }

    const Setup setup = m_choice.agent->setUp(m_choice.environment);
    if (setup.configError)
        return *setup.configError;
    m_library.emplace(setup.scan(m_library ? &*m_library : nullptr));
    const Turn turn =
        *setup.turnFor(*m_library, {tool == u"skill_match" ? arguments[u"message"].toString() : QString()});
    if (tool == u"skill_list")
        return list(turn);
    if (tool == u"skill_load")
        return load(turn, arguments[u"name"].toString(), arguments[u"file"].toString());
    const QString text = turn.plainText();
    return text.isEmpty() ? u"No skill applies to this message."_s : text;
}

/// An author may keep a skill, such as one that deploys, for the user alone to start.
bool SkillTools::isOffered(const Skill &skill, const Turn &turn) const
{
    return skill.isLoaded() && turn.verdicts[m_library->indexOf(skill)].obstacle != Verdict::Obstacle::Hidden;
}

QString SkillTools::list(const Turn &turn) const
{
    QStringList lines;
    for (const Skill &skill : m_library->listing()) {
        if (isOffered(skill, turn))
            lines += u"- " + skill.name().simplified() + u": " + skill.file->description.simplified();
    }
    return lines.isEmpty() ? u"No skill is ready."_s : lines.join(u'\n');
}

Result<QString> SkillTools::load(const Turn &turn, const QString &name, const QString &file) const
{
    const Skill *const skill = m_library->named(name);
    if (!skill)
        return Error{ErrorCode::NotFound, u"There is no such skill. skill_list names those that there are."_s};
    if (!isOffered(*skill, turn))
        return Error{ErrorCode::Refused,
                     u"That skill cannot be used. " + turn.verdicts[m_library->indexOf(*skill)].reason + u'.'};
    const QStringList files = servedFilesOf(*skill);
    if (file.isEmpty())
        return m_library->bodyOf(*skill)
               + (files.isEmpty() ? QString() : u"\n\nFiles of this skill, for skill_load:\n- " + files.join(u"\n- "));

    if (!files.contains(QDir::cleanPath(file)))
        return Error{ErrorCode::NotFound, u"That is not one of the skill's own files."_s};
    const Result<QByteArray> bytes = readFile(folderOf(skill->path()) + u'/' + QDir::cleanPath(file));
    if (!bytes)
        return bytes.error();
    const TextFile content(*bytes);
    if (!content.isIntact() || content.text().contains(QChar::Null))
        return Error{ErrorCode::Refused, u"That file is not text."_s};
    return content.text();
}

} // namespace skillwright
