#include "core/base/Paths.h"
#include "core/changes/Authoring.h"
#include "core/changes/Restore.h"
#include "core/changes/Switches.h"
#include "core/changes/Sync.h"
#include "core/changes/Updates.h"
#include "core/files/Disk.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QRandomGenerator>

namespace skillwright::testing {

namespace {

/// Proposes changes to a home with three agents, few names, and links between the agents' folders.
/// Each skill and its copies have a line of their own, by which they are told from namesakes.
class ChangeMaker
{
public:
    struct Proposal
    {
        QString kind;
        Result<Plan> plan;
        QStringList mayChange{}; ///< Files of skills.
    };

    ChangeMaker(const Home &home, quint32 seed)
        : m_home(home)
        , m_random(seed)
    {
        for (const QString &folder :
             {u"home/.claude/skills/tea"_s, u"home/.codex/skills/tea"_s, u"home/.agents/skills/coffee"_s,
              u"home/.maven/workspace/skills/cocoa"_s, u"project/.claude/skills/cocoa"_s})
            writeSkill(folder);
        const QString juice = writeSkill(u"home/.claude/skills/juice"_s);
        for (const QString &copy : {u"home/.codex/skills/juice"_s, u"home/.maven/workspace/skills/juice"_s})
            std::ignore = copyPath(juice, home.path(copy));
        for (const char *agent : {"claude-code", "codex"})
            home.cli({u"install"_s, writeSkill(u"sources/%1/water"_s.arg(m_count)), u"--agent"_s,
                      QString::fromLatin1(agent)});
        // Where no link can be made, the walk goes without.
        if (!makeLink(home.path(u"probe"_s), u"home"_s, home.environment.home)) {
            home.link(u"home/.claude/skills/coffee"_s, u"../../.agents/skills/coffee"_s);
            home.link(u"home/.codex/skills/cocoa"_s, home.path(u"home/.maven/workspace/skills/cocoa"_s));
        }
        home.write(u"home/.claude/settings.json"_s, R"({"skillOverrides": {"tea": "user-invocable-only"}})");
        home.write(u"home/.codex/config.toml"_s, "# Mine.\r\nmodel = \"x\"\r\n");
    }

    QString agent() { return pick(QStringList{u"claude-code"_s, u"codex"_s, u"maven"_s}); }

    Proposal propose(const Inventory &inventory)
    {
        const Library &library = inventory.library();
        QStringList paths;
        for (const Skill &skill : library.skills()) {
            if (!library.rootOf(skill).isManaged() && readFile(skill.path()))
                paths += skill.path();
        }
        const int kind = m_random.bounded(paths.isEmpty() ? 3 : 16);
        const QString path = kind < 3 ? QString() : pick(paths);
        const QByteArray bytes = readFile(path).valueOr({});
        switch (kind) {
        case 0:
            return {u"create"_s,
                    planCreate(inventory, {name(), u"Use for job %1."_s.arg(++m_count), {}}, {}, OnTakenName::Number)};
        case 1:
            return install(u"install"_s, inventory, {{{writeSkill(u"sources/%1/%2"_s.arg(++m_count).arg(name()))}}});
        case 2: return putBack(inventory);
        case 3: return {u"remove"_s, planRemove(inventory, {path}), {path}};
        case 4: return {u"duplicate"_s, planDuplicate(inventory, path, bytes)};
        case 5:
        case 6:
            return {u"switch"_s,
                    planSwitch(inventory, {path}, library.at(path)->status == Status::Off ? Switch::On : Switch::Off),
                    {path}};
        case 7: return {u"move"_s, planMove(inventory, {path}, pick(library.roots())), {path}};
        case 8: return save(u"rename"_s, inventory, path, withLine(bytes, "name: ", name().toUtf8()));
        case 9:
        case 10: return save(u"edit"_s, inventory, path, edited(bytes));
        case 11: return restore(inventory, path);
        case 12: return update(inventory, paths);
        case 13: return copy(path);
        default: return sync(inventory, path);
        }
    }

    /// One in four plans is made to fail, at any step or after the last.
    bool sabotage(Plan &plan)
    {
        if (m_random.bounded(4) > 0)
            return false;
        if (m_random.bounded(2) == 0)
            plan.verify = []() -> Result<QStringList> { return Error{ErrorCode::Refused, u"Called off."_s}; };
        else
            plan.steps.insert(m_random.bounded(plan.steps.size() + 1),
                              step::Move{m_home.path(u"home/missing"_s), m_home.path(u"home/elsewhere"_s)});
        return true;
    }

private:
    template <typename Item>
    Item pick(const QList<Item> &items)
    {
        return items[m_random.bounded(items.size())];
    }

    QString name() { return pick(QStringList{u"tea"_s, u"coffee"_s, u"cocoa"_s, u"juice"_s, u"water"_s}); }

    QString writeSkill(const QString &folder)
    {
        QByteArray family = "Family";
        for (int word = 0; word < 12; ++word)
            family += " w" + QByteArray::number(++m_count);
        family += '\n';
        m_home.write(folder + u"/SKILL.md", skillText(fileNameOf(folder), {}, family + "\nA 0\n\nB 0\n\nC 0\n"));
        QFile::setPermissions(m_home.write(folder + u"/bin/run.sh", family),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return m_home.path(folder);
    }

    static QByteArray lineOf(const QByteArray &text, const QByteArray &start)
    {
        const qsizetype at = text.indexOf('\n' + start);
        return at < 0 ? QByteArray() : text.sliced(at, text.indexOf('\n', at + 1) + 1 - at);
    }

    static QByteArray withLine(QByteArray text, const QByteArray &start, const QByteArray &rest)
    {
        const QByteArray line = lineOf(text, start);
        return line.isEmpty() ? text + start + rest + '\n' : text.replace(line, '\n' + start + rest + '\n');
    }

    QByteArray edited(const QByteArray &text)
    {
        return withLine(text, pick(QByteArrayList{"A ", "B ", "C "}), QByteArray::number(++m_count));
    }

    static Proposal save(const QString &kind, const Inventory &inventory, const QString &path, const QByteArray &bytes)
    {
        return {kind, planSave(inventory, {{path, bytes, *readFile(path), true}}), {path}};
    }

    Proposal install(const QString &kind, const Inventory &inventory, const InstallRequest &request)
    {
        Progress progress;
        const Result<Root> root = rootFor(inventory, request);
        const Result<Staging> staging =
            root ? stage(inventory.setup(), request.sources, progress, request.options) : root.error();
        if (!staging)
            return {kind, staging.error()};
        m_staging = *staging;
        const bool isUpdate = !request.updates.isEmpty();
        const InstallOrder order{m_staging.skills.first(), pick(QList{OnConflict::Replace, OnConflict::Both}), true,
                                 isUpdate};
        const Installer installer(inventory, request, *root);
        const Result<InstallPlan> planned = installer.plan({order});
        const QString replaced = order.onConflict == OnConflict::Replace ? installer.conflictOf(order).path : QString();
        return {kind, planned ? Result<Plan>(planned->plan) : planned.error(), {isUpdate ? request.updates : replaced}};
    }

    Proposal update(const Inventory &inventory, QStringList paths)
    {
        paths.removeIf([&](const QString &path) { return !updateRequest(inventory, path); });
        if (paths.isEmpty())
            return {u"update"_s, Plan()};
        const Result<InstallRequest> request = updateRequest(inventory, pick(paths));
        if (const QString source = request->sources.first().location + u"/SKILL.md";
            request->sources.first().original.isEmpty())
            std::ignore = writeFile(source, edited(*readFile(source)));
        return install(u"update"_s, inventory, *request);
    }

    Proposal copy(const QString &path)
    {
        const QString target = agent();
        return install(u"copy"_s, m_home.inventory(target), copyRequest({path}, *agentWithId(target)));
    }

    Proposal sync(const Inventory &inventory, const QString &path)
    {
        const Result<Family> family = Family::of(inventory, path);
        if (!family)
            return {u"sync"_s, family.error()};
        QHash<QString, Resolution> resolutions;
        QStringList copies;
        for (const Copy &other : family->copies) {
            if (other.state == Copy::State::Conflicting)
                resolutions.insert(other.path, pick(QList{Resolution::KeepCopy, Resolution::UseSource}));
            if (lineOf(*readFile(other.path), "Family ") == lineOf(*readFile(path), "Family "))
                copies += other.path;
        }
        const Result<SyncPlan> planned = planSync(inventory, *family, resolutions);
        return {u"sync"_s, planned ? Result<Plan>(planned->plan) : planned.error(), copies};
    }

    Proposal restore(const Inventory &inventory, const QString &path)
    {
        const QList<Version> versions = History(m_home.environment).versions(path);
        return {u"restore"_s, versions.isEmpty() ? Plan() : planRestore(inventory, path, pick(versions)), {path}};
    }

    Proposal putBack(const Inventory &inventory)
    {
        const QList<Removal> removals = History(m_home.environment).listedRemovals();
        if (removals.isEmpty())
            return {u"put back"_s, Plan()};
        const Removal removal = pick(removals);
        const QString replacedBy =
            Identities(m_home.environment).pathOf(Lineage::read(removal.lineage()).valueOr({}).id);
        return {u"put back"_s, planPutBack(inventory, removal), {replacedBy}};
    }

    const Home &m_home;
    QRandomGenerator m_random;
    int m_count = 0;
    Staging m_staging;
};

} // namespace

class RandomChangesTest : public QObject
{
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    /// The paths at which two states differ, for a readable failure.
    static QString differences(const Files &one, const Files &other)
    {
        QStringList paths = one.keys() + other.keys();
        paths.removeDuplicates();
        paths.removeIf([&](const QString &path) { return one.value(path) == other.value(path); });
        return paths.join(u' ');
    }

    static Files within(Files files, const QStringList &folders)
    {
        files.removeIf([&](Files::iterator file) {
            return std::ranges::none_of(folders, [&](const QString &folder) { return isWithin(file.key(), folder); });
        });
        return files;
    }

    static QStringList otherSkills(const Home &home, const Files &files, QStringList mayChange)
    {
        std::ranges::transform(mayChange, mayChange.begin(), realPathOf);
        QStringList folders;
        for (const QString &path : files.keys()) {
            if (fileNameOf(path) == u"SKILL.md" && !mayChange.contains(home.path(path)))
                folders += folderOf(path);
        }
        return folders;
    }

    QSet<QString> m_kindsDone;

private slots:
    void nothingElseChangesAndAllCanBeUndone_data()
    {
        QTest::addColumn<int>("seed");
        const int first = std::max(qEnvironmentVariableIntValue("SKILLWRIGHT_SEED"), 1);
        const int walks = Home().isWindows() ? 1 : 8; // Under Wine, one takes minutes.
        for (int seed = first; seed < first + walks; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void nothingElseChangesAndAllCanBeUndone()
    {
        QFETCH(int, seed);
        const Home home;
        ChangeMaker maker(home, quint32(seed));
        QList<std::pair<Receipt, Files>> done;
        QStringList story;
        const auto tell = qScopeGuard([&] {
            if (QTest::currentTestFailed())
                qInfo("%s", qPrintable(story.join(u'\n')));
        });
        for (int round = 0; round < 60; ++round) {
            const Inventory inventory = home.inventory(maker.agent());
            const Files before = home.usersFiles();
            ChangeMaker::Proposal proposal = maker.propose(inventory);
            QCOMPARE(differences(home.usersFiles(), before), QString());
            const QStringList others = otherSkills(home, before, proposal.mayChange);
            const bool mustFail = proposal.plan && maker.sabotage(*proposal.plan);
            const Result<Receipt> receipt = applyPlan(inventory, proposal.plan);
            story += proposal.kind + u' ' + proposal.mayChange.join(u' ') + u": "
                     + (receipt ? receipt->skills.join(u' ') : receipt.error().message);
            QVERIFY(!mustFail || !receipt);
            const Files after = home.usersFiles();
            QCOMPARE(receipt ? differences(within(after, others), within(before, others)) : differences(after, before),
                     QString());
            if (receipt)
                done += {*receipt, before};
            if (after != before)
                m_kindsDone += proposal.kind;
        }
        for (const auto &[receipt, before] : done | std::views::reverse) {
            story += u"undo " + receipt.skills.join(u' ');
            VERIFY_OK(applyPlan(home.inventory(maker.agent()), receipt.undo));
            QCOMPARE(differences(home.usersFiles(), before), QString());
        }
    }

    void everyKindOfChangeWasMade()
    {
        if (Home().isWindows())
            QSKIP("One walk need not make every kind");
        QVERIFY2(m_kindsDone.size() == 13, qPrintable(m_kindsDone.values().join(u' ')));
    }
};

REGISTER_TEST(RandomChangesTest)

} // namespace skillwright::testing

#include "RandomChangesTest.moc"
