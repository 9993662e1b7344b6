#include "core/destinations/Destination.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <algorithm>

namespace skillwright {

QString Destination::provenance() const
{
    if (source.isEmpty())
        return {};
    return (isSecondHand
                ? Tr::tr(
                      "These rules and steps are partly from users' reports, and may be wrong or out of date (%1, %2).")
                : Tr::tr("These rules and steps may have changed since they were read (%1, %2)."))
        .arg(source, checked);
}

QString Destination::defaultFolder(const Environment &environment) const
{
    if (shape == Shape::Unpacked) {
        for (const QString &variable : {u"OneDriveCommercial"_s, u"OneDrive"_s}) {
            if (const QString drive = environment.variable(variable); !drive.isEmpty())
                return environment.resolved(drive) + u"/Documents/Cowork/skills";
        }
        return environment.home;
    }
    for (const QString &folder :
         {QStandardPaths::writableLocation(QStandardPaths::DownloadLocation), environment.home + u"/Downloads"}) {
        if (isWithin(folder, environment.home) && QFileInfo(folder).isDir())
            return folder;
    }
    return environment.home;
}

QList<Destination> allDestinations()
{
    using Shape = Destination::Shape;
    using HeaderRules = Destination::HeaderRules;
    constexpr qint64 megabyte = 1'000'000;
    const QString checked = u"2026-11"_s;
    const auto open = [](const QString &menus) { return Tr::tr("Go to %1.").arg(menus); };
    const QString drop = Tr::tr("Drag the file there, or choose it.");
    return {
        {.id = u"claude.ai"_s,
         .title = u"claude.ai"_s,
         .shape = Shape::OneFolder,
         .headerRules = HeaderRules::ClaudeAi,
         .limits = {.files = 200, .bytes = 30 * megabyte},
         .refusesSecondSkillFile = true,
         .refusesCjkFileNames = true,
         .steps = {open(u"Customize › Skills"_s), Tr::tr("Choose to add a skill, and then to upload one."), drop},
         .page = u"https://claude.ai"_s,
         .remark = Tr::tr("Claude's desktop app and Cowork use the skills that you upload to claude.ai."),
         .source = u"support.claude.com/en/articles/12512180"_s,
         .checked = checked,
         .isSecondHand = true},
        {.id = u"chatgpt"_s,
         .title = u"ChatGPT"_s,
         .shape = Shape::OneFolder,
         .headerRules = HeaderRules::NameAndDescription,
         .steps = {open(u"Plugins › Skills › Create › Upload"_s), drop},
         .page = u"https://chatgpt.com"_s,
         .remark = Tr::tr(
             "Only business and education plans can upload a skill, and the layout that the zip needs is not documented. On other plans, send it as a plugin."),
         .source = u"help.openai.com/en/articles/20001066"_s,
         .checked = checked,
         .isSecondHand = true},
        {.id = u"gemini"_s,
         .title = u"Gemini"_s,
         .shape = Shape::Root,
         .headerRules = HeaderRules::NameAndDescription,
         .limits = {.files = 100, .bytes = 100 * megabyte},
         .refusedEndings = u"skill zip tar gz tgz bz2 xz 7z rar sql ts tsx doc xls ppt"_s.split(u' '),
         .needsFileEndings = true,
         .steps = {open(u"Customize › Skills › Create › Upload"_s), drop},
         .page = u"https://gemini.google.com"_s,
         .remark = Tr::tr("Scripts cannot use the internet there."),
         .source = u"support.google.com/gemini/answer/17094296"_s,
         .checked = checked,
         .isSecondHand = true},
        {.id = u"copilot-chat"_s,
         .title = u"Microsoft Copilot Chat"_s,
         .shape = Shape::Root,
         .headerRules = HeaderRules::NameAndDescription,
         .needsFileEndings = true,
         .steps = {open(u"Agents › More agents › Add › Upload skill"_s), drop},
         .page = u"https://m365.cloud.microsoft/chat"_s,
         .remark = Tr::tr("Uploading a skill takes a premium licence."),
         .source = u"learn.microsoft.com/en-us/plugins/build-copilot-chat-skills"_s,
         .checked = checked,
         .isSecondHand = true},
        {.id = u"copilot-agent-builder"_s,
         .title = u"Copilot Agent Builder"_s,
         .shape = Shape::Root,
         .headerRules = HeaderRules::NameAndDescription,
         .limits = {.files = 350,
                    .bytes = 50 * megabyte,
                    .bytesPerFile = 25 * megabyte,
                    .depth = 3,
                    .instructionLength = 19'999},
         .needsFileEndings = true,
         .steps = {Tr::tr("Open your agent in Agent Builder, and add a skill."), drop},
         .remark = Tr::tr("It takes only certain kinds of file, which was not checked."),
         .source = u"MicrosoftDocs/m365copilot-docs, declarative-agent-skills.md"_s,
         .checked = checked,
         .isSecondHand = true},
        {.id = u"copilot-cowork"_s,
         .title = u"Copilot Cowork"_s,
         .shape = Shape::Unpacked,
         .headerRules = HeaderRules::NameAndDescription,
         .limits = {.files = 21, .bytes = 10 * megabyte, .bytesPerFile = 5 * megabyte},
         .steps = {Tr::tr("The folder must be in %1 in your OneDrive. There is nothing to upload.")
                       .arg(u"Documents/Cowork/skills")},
         .source = u"microsoft.github.io/apm/integrations/copilot-cowork"_s,
         .checked = checked,
         .isSecondHand = true},
        {.id = u"plugin"_s,
         .title = Tr::tr("A plugin for a team"),
         .shape = Shape::Plugin,
         .headerRules = HeaderRules::NameAndDescription,
         .steps =
             {Tr::tr(
                  "Give the file to whoever manages your team's plugins, or upload it where your agent adds plugins."),
              Tr::tr("Colleagues can also drop it on Skillwright.")},
         .remark = Tr::tr("The plugin is named after the file."),
         .source = u"agentplugins/agent-plugins-spec 1.0.0"_s,
         .checked = checked},
        plainZip(),
    };
}

std::optional<Destination> destinationWithId(const QString &id)
{
    const QList<Destination> all = allDestinations();
    const auto found = std::ranges::find(all, id, &Destination::id);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

Destination plainZip()
{
    return {.id = u"anyone"_s,
            .title = Tr::tr("A colleague, as a zip"),
            .shape = Destination::Shape::Folders,
            .steps = {Tr::tr("Drag the file into a mail or a chat. Whoever gets it can drop it on Skillwright.")}};
}

} // namespace skillwright
