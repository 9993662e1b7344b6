#include "core/llm/Drafting.h"

#include "core/base/Paths.h"
#include "core/llm/OpenFiles.h"
#include "core/llm/Replies.h"
#include "core/secrets/PrivateFiles.h"
#include "core/skill/HeaderEdit.h"
#include "core/skill/Names.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

Result<QString> materialIn(const QString &path)
{
    if (isSettingsFile(fileNameOf(path)))
        return Error{ErrorCode::Refused,
                     Tr::tr("%1 is a file of settings or keys, so it is not sent to a model.").arg(fileNameOf(path))};
    return textOfFile(path);
}

/// A chat may put the instructions, or the whole reply, into a block of code.
QString withoutOuterFence(const QString &instructions, bool isReplyFenced)
{
    static const QRegularExpression opening(uR"(\A`{3,}(markdown|md)?\n)"_s);
    static const QRegularExpression closing(uR"(\n`{3,}\z)"_s);
    const bool isFenced = instructions.contains(closing) && (isReplyFenced || instructions.contains(opening));
    return isFenced ? QString(instructions).remove(opening).remove(closing) : instructions;
}

/// Empty unless the reply has all three parts.
QString skillIn(const QString &reply)
{
    QHash<QString, LabelledText> parts;
    for (const LabelledText &part : labelledTexts(reply, {u"NAME"_s, u"DESCRIPTION"_s, u"INSTRUCTIONS"_s})) {
        if (!parts.contains(part.label))
            parts.insert(part.label, part);
    }
    const QString name = nameFromTitle(parts.value(u"NAME"_s).text);
    if (parts.size() < 3 || name.isEmpty())
        return {};
    QString header = u"---\nname: draft\ndescription: draft\n---\n"_s;
    for (const auto &[key, value] : {std::pair(u"name"_s, name), {u"description"_s, parts[u"DESCRIPTION"_s].text}}) {
        const Result<TextEdit> edit = editHeader(header, {key}, value, {.oneLine = true, .noTripleDashes = true});
        if (!edit)
            return {};
        header = applied(header, {*edit});
    }
    const QString instructions = reply.sliced(parts[u"INSTRUCTIONS"_s].start).trimmed();
    return header + u'\n' + withoutOuterFence(instructions, reply.startsWith(u"```")) + u'\n';
}

} // namespace

bool DraftMaterial::isEmpty() const
{
    return files.isEmpty() && (purpose + requests + notes).trimmed().isEmpty();
}

Result<QString> draftSkill(Model &model, const DraftMaterial &material, Progress &progress,
                           const Model::Growth &onGrowth)
{
    if (material.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("Give a document, some notes, or what the skill is for.")};
    QString message;
    const auto add = [&](const QString &tag, const QString &text) {
        if (!text.trimmed().isEmpty())
            message += u"<%1>\n%2\n</%1>\n\n"_s.arg(tag, text.trimmed());
    };
    add(u"purpose"_s, material.purpose);
    add(u"typical_requests"_s, material.requests);
    add(u"notes"_s, material.notes);
    for (const QString &path : material.files) {
        const Result<QString> text = materialIn(path);
        if (!text)
            return text.error();
        add(u"document"_s, *text);
    }
    message += u"Turn my material above into a skill: instructions that an AI assistant loads when a request calls for "
               "them. Keep every rule, figure and name that it gives, invent none, and write in its language. Reply "
               "with just three parts, each starting a new line with its English label. After NAME: put two or three "
               "words joined by hyphens. After DESCRIPTION: put one line of under 500 characters on what the skill "
               "does and when to use it. After INSTRUCTIONS: put the instructions in markdown, addressed to the "
               "assistant.";
    const auto faultIn = [](const QString &reply) {
        return skillIn(reply).isEmpty() ? Tr::tr("The reply lacks the skill's name, description or instructions.")
                                        : QString();
    };
    const Result<QString> reply = model.answer({{}, message, faultIn}, progress, onGrowth);
    return reply ? Result<QString>(skillIn(*reply)) : reply;
}

} // namespace skillwright
