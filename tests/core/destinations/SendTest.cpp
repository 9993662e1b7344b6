#include "core/changes/Authoring.h"
#include "core/destinations/Export.h"
#include "core/destinations/Uploads.h"
#include "core/files/Disk.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QJsonDocument>

namespace skillwright::testing {

class SendTest : public QObject
{
    Q_OBJECT

    const QString m_tea = u"home/.agenc/skills/tea/"_s;

    /// What the zip holds; empty if none was written.
    static QMap<QString, QByteArray> exported(const Home &home, const QStringList &arguments)
    {
        const Home out;
        home.cli(QStringList{u"export"_s, u"--to"_s, out.path(u"Office Kit.zip"_s)} + arguments);
        Progress progress;
        Intake intake(progress, OperatingSystem::Linux);
        return unpackArchive(out.path(u"Office Kit.zip"_s), out.path(u"zip"_s), intake) ? out.snapshot(u"zip"_s)
                                                                                        : QMap<QString, QByteArray>();
    }

    static QString uploadsAsText(const Home &home, const QString &path)
    {
        QStringList states;
        for (const UploadState &upload : uploadsOf(path, Identities(home.environment), home.environment))
            states += upload.destination.id + (upload.isOlder ? u" older" : u" current");
        return states.join(u", ");
    }

private slots:
    void eachDestinationGetsItsShape()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        home.write(m_tea + u"LICENSE", "MIT");
        const QMap<QString, QString> shapes{
            {u"anyone"_s, u"tea/LICENSE tea/SKILL.md"_s},
            {u"claude.ai"_s, u"tea/LICENSE tea/SKILL.md"_s},
            {u"chatgpt"_s, u"tea/LICENSE tea/SKILL.md"_s},
            {u"gemini"_s, u"LICENSE.txt SKILL.md"_s},
            {u"copilot-chat"_s, u"LICENSE.txt SKILL.md"_s},
            {u"copilot-agent-builder"_s, u"LICENSE.txt SKILL.md"_s},
            {u"plugin"_s, u".claude-plugin/plugin.json plugin.json skills/tea/LICENSE skills/tea/SKILL.md"_s}};
        for (const auto &[id, files] : shapes.asKeyValueRange())
            QCOMPARE(exported(home, {u"tea"_s, u"--fix"_s, u"--for"_s, id}).keys().join(u' '), files);
    }

    void aFolderIsWrittenOnlyOverAnEarlierCopy()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        home.write(u"drive/taxes/2026.pdf"_s, "x");
        const auto sendTo = [&](const QString &folder) {
            return home.cli({u"export"_s, u"tea"_s, u"--for=copilot-cowork"_s, u"--to"_s, home.path(folder)}).status;
        };
        QCOMPARE(sendTo(u"drive/tea"_s), 0);
        home.write(m_tea + u"a/b.md", "More.");
        QCOMPARE(sendTo(u"drive/tea"_s), 0);
        QCOMPARE(home.snapshot(u"drive/tea"_s), home.snapshot(m_tea.chopped(1)));
        QCOMPARE(sendTo(u"drive/taxes"_s), 1);
        QCOMPARE(sendTo(m_tea.chopped(1)), 1);
    }

    void aPluginHoldsSeveralSkills()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        home.addSkill(u"jam"_s);
        const auto files = exported(home, {u"tea"_s, u"jam"_s, u"--for=plugin"_s});
        QVERIFY(files.contains(u"skills/jam/SKILL.md"_s) && files.contains(u"skills/tea/SKILL.md"_s));
        QCOMPARE(QJsonDocument::fromJson(files[u"plugin.json"_s])[u"name"].toString(), u"office-kit"_s);
        QVERIFY(exported(home, {u"tea"_s, u"jam"_s, u"--for=gemini"_s}).isEmpty());
    }

    void theCopyIsAdaptedAndItsLinksFollow()
    {
        const Home home;
        const QString folder = u"home/.agenc/skills/claude-notes/"_s;
        home.write(folder + u"SKILL.md", "---\nname: claude-notes\ndescription: Notes of <meetings> and calls.\n---\n"
                                         "See [web](web/SKILL.md#top), `web/SKILL.md` and 请看退款.md。\n");
        home.write(folder + u"web/SKILL.md", "Back to [it](../SKILL.md) or [refunds](../%E9%80%80%E6%AC%BE.md).");
        home.write(folder + u"退款.md", "x");
        const auto before = home.snapshot(u"home/.agenc"_s);
        QVERIFY(exported(home, {u"claude-notes"_s, u"--for=claude.ai"_s}).isEmpty());
        QCOMPARE(exported(home, {u"claude-notes"_s, u"--for=claude.ai"_s, u"--fix"_s}),
                 (QMap<QString, QByteArray>{
                     {u"ai-notes/SKILL.md"_s,
                      "---\nname: ai-notes\ndescription: Notes of ‹meetings› and calls.\n---\n"
                      "See [web](web/instructions.md#top), `web/instructions.md` and 请看file.md。\n"},
                     {u"ai-notes/web/instructions.md"_s, "Back to [it](../SKILL.md) or [refunds](../file.md)."},
                     {u"ai-notes/file.md"_s, "x"}}));
        QCOMPARE(home.snapshot(u"home/.agenc"_s), before);
    }

    void whatCannotBeAdaptedIsNamed()
    {
        const Home home;
        const QString path = home.addSkill(u"tea"_s, "version: 1\n", QByteArray(20'000, 'a'));
        for (int i = 0; i < 200; ++i)
            home.write(m_tea + u"pages/%1.md"_s.arg(i), "x");
        home.write(m_tea + u"a/b/c/d/prices.xls", "\0\xFF"_ba);
        const auto refusals = [&](const QString &id) {
            QStringList sentences;
            const Result<PackedSkill> packed = packSkill(home.environment, path, *destinationWithId(id), true);
            std::ranges::transform(packed->refusals, std::back_inserter(sentences), &Problem::message);
            return sentences.join(u'\n');
        };
        QCOMPARE(refusals(u"claude.ai"_s), u"claude.ai takes at most 200 files, and the skill has 202."_s);
        VERIFY_CONTAINS(refusals(u"gemini"_s), u"kinds or names: a/b/c/d/prices.xls");
        VERIFY_CONTAINS(refusals(u"copilot-agent-builder"_s), u"more than 3 folders deep");
        VERIFY_CONTAINS(refusals(u"copilot-agent-builder"_s), u"at most 19,999 characters");
        QCOMPARE(refusals(u"chatgpt"_s), QString());
    }

    void anUploadGrowsOlderWithTheSkill()
    {
        const Home home;
        const QString path = home.addSkill(u"tea"_s);
        exported(home, {u"tea"_s});
        QCOMPARE(uploadsAsText(home, path), QString());
        exported(home, {u"tea"_s, u"--for=claude.ai"_s});
        exported(home, {u"tea"_s, u"--for=gemini"_s});
        home.write(m_tea + u"evals/tests.json", "[]");
        QCOMPARE(uploadsAsText(home, path), u"claude.ai current, gemini current"_s);
        home.write(m_tea + u"prices.md", "New.");
        exported(home, {u"tea"_s, u"--for=gemini"_s});
        QCOMPARE(uploadsAsText(home, path), u"claude.ai older, gemini current"_s);

        VERIFY_OK(home.apply(planMove(home.inventory(), {path}, *home.setup().writableRoot(u"agent"_s))));
        QCOMPARE(uploadsAsText(home, home.setup().scan().named(u"tea"_s)->path()),
                 u"claude.ai older, gemini current"_s);
    }
};

REGISTER_TEST(SendTest)

} // namespace skillwright::testing

#include "SendTest.moc"
