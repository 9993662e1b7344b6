#include "core/llm/AgentProgram.h"
#include "core/llm/AnswerStream.h"
#include "core/llm/Drafting.h"
#include "core/llm/PasteModel.h"
#include "core/llm/Replies.h"
#include "core/llm/Sheet.h"
#include "core/skill/Header.h"
#include "tests/fuzz/Targets.h"

#include <QJsonDocument>

// The input is what a server, a program or a chat replied. In it, `@` stands for the number that was asked for.

namespace skillwright::fuzzing {
namespace {

void requireSoundDraft(const QString &reply)
{
    PasteModel chat([&](const QString &prompt, const QString &fault) -> Result<QString> {
        if (!fault.isEmpty())
            return Model::stopped();
        return QString(reply).replace(u'@', prompt.last(5));
    });
    Progress progress;
    if (const Result<QString> skill = draftSkill(chat, {.purpose = u"Tea"_s}, progress))
        require(readHeader(*skill).root.children.size() == 2, "a drafted header has a name, a description and no more");
}

void readAsProgramOutput(const QByteArray &input)
{
    for (const Agent *agent : allAgents()) {
        if (!agent->program)
            continue;
        ProgramOutput output;
        for (const QByteArray &line : input.split('\n'))
            agent->program->takeLine(QJsonDocument::fromJson(line).object(), output);
    }
}

} // namespace

void fuzzReplies(const QByteArray &input)
{
    AnswerStream whole;
    whole.add(input);
    whole.end();
    AnswerStream halves;
    halves.add(input.first(input.size() / 2));
    halves.add(input.sliced(input.size() / 2));
    halves.end();
    require(whole.text() == halves.text() && whole.ending() == halves.ending(), "a stream may be cut anywhere");

    const QStringList choices{{}, u"tea"_s, u"office:slides"_s};
    const auto menu = std::make_shared<const SkillMenu>(SkillMenu{{{choices[1], {}}, {choices[2], {}}}});
    const Sheet sheet({{menu, u"Some tea"_s}}, {0});
    const QString number = sheet.text().section(u"\nQ"_s, 1).left(5);
    const QString reply = withoutThinking(QString::fromUtf8(input).replace(u'@', number));
    require(choices.contains(choiceIn(reply, *menu).valueOr({})), "a choice is on the menu");
    require(choices.contains(sheet.choicesIn(reply).valueOr({}).value(0)), "a sheet's choice is on the menu");
    for (const LabelledText &line : labelledTexts(reply, {u"MATCH"_s}))
        require(line.start <= reply.size() && !line.text.contains(u'\n'), "a labelled text is a line of the reply");
    requireSoundDraft(QString::fromUtf8(input));
    readAsProgramOutput(input);
}

} // namespace skillwright::fuzzing
