#include "core/skill/Templates.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QLocale>

namespace skillwright {
namespace {

QString templateText(const QString &name)
{
    const QString translated = u":/templates/" + QLocale::languageToCode(QLocale().language()) + u'/' + name + u".md";
    return QString::fromUtf8(*readFile(isTaken(translated) ? translated : u":/templates/" + name + u".md"));
}

} // namespace

QString SkillTemplate::body(const QString &heading) const
{
    return u"# " + heading.simplified() + u"\n\n" + templateText(u"skills/" + id);
}

QList<SkillTemplate> skillTemplates()
{
    return {
        {u"plain"_s, Tr::tr("Plain"), Tr::tr("A few steps and what to avoid.")},
        {u"reply-policy"_s, Tr::tr("Reply policy"), Tr::tr("How to decide and word answers to one kind of request.")},
        {u"brand-voice"_s, Tr::tr("Brand voice"), Tr::tr("How your organisation sounds, with words to use and avoid.")},
        {u"meeting-notes"_s, Tr::tr("Meeting notes"), Tr::tr("From a transcript to decisions and who does what.")},
        {u"checklist"_s, Tr::tr("Checklist"), Tr::tr("Points to go through before something goes out.")},
        {u"report"_s, Tr::tr("Regular report"), Tr::tr("The same figures and headings every week or month.")},
        {u"questions"_s, Tr::tr("Questions and answers"), Tr::tr("Agreed answers, and who to ask when there is none.")},
    };
}

WorkspaceFile::WorkspaceFile(const QString &filePath)
    : path(filePath)
    , title(fileNameOf(filePath))
{
    const QString name = fileNameOf(filePath).toUpper();
    if (name == u"SOUL.MD") {
        m_starter = u"personality"_s;
        role = Tr::tr("Personality");
        explanation = Tr::tr("How the assistant sounds and behaves, in every conversation.");
    } else if (name == u"USER.MD") {
        m_starter = u"user"_s;
        role = Tr::tr("About you");
        explanation = Tr::tr("What the assistant should know about you and how you like to work.");
    } else if (name == u"MEMORY.MD") {
        m_starter = u"memory"_s;
        role = Tr::tr("Memory");
        explanation = Tr::tr("What the assistant remembers between conversations. It writes here too.");
    } else if (name == u"AGENT.MD" || name == u"IDENTITY.MD") {
        m_starter = u"identity"_s;
        role = Tr::tr("Identity");
        explanation = Tr::tr("Who the assistant is, what its job is, and the rules that always hold.");
    } else {
        m_starter = u"rules"_s;
        role = Tr::tr("Rules");
        explanation = Tr::tr("Instructions that the assistant is given in every conversation.");
    }
}

WorkspaceFile WorkspaceFile::outputStyle(const QString &filePath)
{
    WorkspaceFile file(filePath);
    file.m_starter = u"output-style"_s;
    file.role = Tr::tr("Output style");
    file.explanation =
        Tr::tr("A way of answering that can be switched on. Choose it above the preview to see it there.");
    return file;
}

QString WorkspaceFile::starterText() const
{
    return templateText(u"workspace/" + m_starter);
}

} // namespace skillwright
