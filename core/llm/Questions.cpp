#include "core/llm/Questions.h"

#include "core/base/Paths.h"
#include "core/secrets/PrivateFiles.h"
#include "core/secrets/Secrets.h"

namespace skillwright {
namespace {

QString sendableTextOf(Message message)
{
    message.segments.removeIf([](const Segment &segment) {
        return segment.source == Segment::Source::Slot || isSettingsFile(fileNameOf(segment.path));
    });
    const QString text = message.text();
    return QStringView(text).trimmed().isEmpty() ? QString() : text;
}

QString asParagraphs(QStringList texts)
{
    texts.removeAll(QString());
    return texts.join(u"\n\n");
}

} // namespace

Prompt promptOf(const Turn &turn)
{
    QStringList instructions;
    QStringList fromUser;
    for (const Message &message : turn.messages)
        (message.role == u"user" ? fromUser : instructions) += sendableTextOf(message);
    return {asParagraphs(instructions), asParagraphs(fromUser)};
}

SkillMenu menuOf(const Setup &setup, const Library &library, const Turn &turn)
{
    SkillMenu menu;
    for (const Skill &skill : library.listing()) {
        if (const Verdict &verdict = turn.verdicts[library.indexOf(skill)]; verdict.outcome == Outcome::Listed)
            menu.entries += SkillMenu::Entry{skill.name(), verdict.shown, skill.file->headerName};
    }
    QStringList texts;
    for (Message message : turn.messages) {
        message.segments.removeIf([](const Segment &segment) { return segment.source == Segment::Source::User; });
        texts += sendableTextOf(message);
    }
    menu.agentText = asParagraphs(texts);
    if (setup.environment.openedFolder.isEmpty() && std::ranges::none_of(library.skills(), &Skill::isUnsaved))
        menu.savedFor = setup.agent->id;
    return menu;
}

QString asOneLine(const QString &text)
{
    return withoutSecrets(text).simplified();
}

QString listOf(const SkillMenu &menu)
{
    QStringList lines;
    for (const SkillMenu::Entry &entry : menu.entries)
        lines += u"- " + entry.name.simplified()
                 + (entry.description.isEmpty() ? QString() : u": " + asOneLine(entry.description));
    return lines.join(u'\n');
}

Prompt choicePrompt(const ChoiceQuestion &question)
{
    const SkillMenu &menu = *question.menu;
    return {menu.agentText.isEmpty() ? u"You can load these skills:\n" + listOf(menu) : menu.agentText,
            question.message
                + u"\n\nDo not carry out my request yet. Which one of the listed skills would you load for it? "
                  "Reply with that skill's name and nothing else, or with NONE if you would load none."};
}

} // namespace skillwright
