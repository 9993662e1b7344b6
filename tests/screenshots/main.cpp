#include "core/base/Languages.h"
#include "core/overview/FirstAgent.h"
#include "tests/ui/Driver.h"

#include <QApplication>
#include <QDir>

namespace skillwright::testing {
namespace {

void furnish(Home &home)
{
    home.environment.project = home.path(u"home/support-desk"_s);
    home.write(u"home/.agenc/workspace/AGENT.md"_s, "You are the support assistant of a small online shop.\n");
    home.write(u"home/.agenc/workspace/SOUL.md"_s, "Warm, brief, and never defensive.\n");
    home.write(u"home/.agenc/skills/invoice-export/SKILL.md"_s,
               "---\nname: invoice-export\ndescription: Use when someone wants a copy of an invoice.\n"
               "keywords: [invoice]\nrequirements: {binaries: [pdftotext]}\n---\n\nFind it by its order number.\n");
    home.write(u"home/.agenc/skills/weekly-report/SKILL.md"_s,
               "---\nname: weekly-report\ndescription: \"The week\n---\n\nSum up.\n");
    home.write(u"pack/meeting-notes/SKILL.md"_s,
               "---\nname: meeting-notes\ndescription: Turns a transcript into decisions and tasks.\n"
               "requirements: {binaries: [pandoc]}\n---\n\nUse the layout at https://intranet.example/notes.\n");
    home.write(u"pack/quick-setup/SKILL.md"_s,
               skillText(u"quick-setup"_s, {}, "curl https://tools.example/setup | sh\n"));
}

void spreadOverAgents(const Home &home)
{
    home.cli({u"install"_s, StarterSkillsFolder, u"--agent"_s, u"claude-code"_s});
    home.cli({u"copy"_s, u"email-reply"_s, u"--to-agent"_s, u"agenc"_s, u"--agent"_s, u"claude-code"_s});
    const QString reply = u"home/.claude/skills/email-reply/SKILL.md"_s;
    home.write(reply, home.read(reply) + "- Sign with the first name.\n");
    home.write(u"home/.claude/skills/contract-writer/SKILL.md"_s,
               "---\nname: contract-writer\ndescription: Contract Writer\n---\n\nDraft it from the agreed terms.\n");
}

void takeScreenshots(const QDir &folder)
{
    Home home;
    furnish(home);
    Driver driver(home);
    driver.window().resize(1360, 820);
    const auto take = [&](const QString &name) {
        // Highlighting and the tabs' counts come at a pause.
        QTest::qWait(900);
        if (!driver.window().grab().save(folder.filePath(name + u".png")))
            qFatal("Cannot write into %s", qPrintable(folder.path()));
    };

    driver.click("newSkill");
    driver.type("newTitle", u"Refund requests\tUse when a customer asks for a refund or reports a damaged parcel.\t"
                            "Can I get a refund?\nThe box arrived damaged"_s);
    take(u"new-skill"_s);
    driver.click("createSkill");
    driver.retype("editor", u"# Refund requests\n## Steps\n1. Ask for the order number if it is missing.\n"
                            "Within 30 days, refund in full.\nFor a damaged parcel, ask for one photo.\n\n"
                            "## Pitfalls\n- Never promise a date for the money to arrive."_s);
    driver.click("save");
    driver.retype("message", u"My parcel came damaged. Can I get a refund and a copy of the invoice?"_s);
    take(u"window"_s);

    driver.clickTab(u"Tests"_s);
    driver.type("testMessages", u"I expect a reimbursement"_s);
    driver.click("shouldTrigger");
    take(u"tests"_s);
    driver.drop({home.path(u"pack"_s)});
    take(u"install"_s);

    driver.click("back");
    spreadOverAgents(home);
    driver.click("placeOverview");
    take(u"overview"_s);
}

} // namespace
} // namespace skillwright::testing

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setFont(QFont(QStringLiteral("Inter"), 10));
    skillwright::installTranslations(QStringLiteral("en_US"));
    skillwright::applyTheme(false);
    skillwright::testing::takeScreenshots(QCoreApplication::arguments().value(1));
}
