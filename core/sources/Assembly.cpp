#include "core/sources/Assembly.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/secrets/PrivateFiles.h"
#include "core/skill/Outline.h"
#include "core/sources/Mentions.h"
#include "core/sources/RelativePaths.h"
#include "core/store/Snapshot.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

constexpr qsizetype MaxBrought = 150;
constexpr qint64 MaxBroughtBytes = qint64(20) * 1024 * 1024;
constexpr int MaxHopsFromSkill = 2;

/// What is written for people links to all of a repository, and the agent is not sent there.
bool isForPeople(const QString &file)
{
    static const QRegularExpression name(uR"(^(readme|changelog|contributing|claude|agents|gemini)\b)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return fileNameOf(file).contains(name);
}

Result<Assembly> ownFilesOf(const SourceTree &tree, const FoundSkill &skill, const QSet<QString> &otherSkills)
{
    Assembly assembly;
    if (!skill.isFlat) {
        const Result<SourceTree::Contents> contents = tree.below(parentOf(skill.file), otherSkills);
        if (!contents)
            return contents.error();
        for (const auto &[name, source] : contents->files.asKeyValueRange())
            assembly.files.insert(name, {source});
        assembly.files.remove(fileNameOf(skill.file));
        if (!contents->missing.isEmpty())
            assembly.warnings +=
                Tr::tr("These are links to nothing, or have names that no file can have here, and were left out: %1")
                    .arg(someOf(contents->missing));
    }
    assembly.files.insert(MainFileName, {tree.resolve(skill.file).value_or(skill.file)});
    return assembly;
}

class Assembler
{
public:
    Assembler(const SourceTree &tree, const FoundSkill &skill, const Neighbours &neighbours, Assembly own)
        : m_tree(tree)
        , m_skill(skill)
        , m_neighbours(neighbours)
        , m_folder(parentOf(skill.file))
        , m_assembly(std::move(own))
    {
        for (const auto &[name, file] : m_assembly.files.asKeyValueRange()) {
            m_landed.insert(file.source, name);
            if (isMarkdownFile(name) && !isForPeople(name))
                m_waiting.insert(name == MainFileName ? 0 : m_waiting.size(), {name, 0});
        }
    }

    Assembly run()
    {
        while (!m_waiting.isEmpty()) {
            const auto [name, hops] = m_waiting.takeFirst();
            rewrite(name, hops);
        }
        report();
        return m_assembly;
    }

private:
    /// The file whose mentions are being followed.
    struct Reading
    {
        QString name;
        QString folder; ///< In the tree.
        int hops;
    };

    bool isOwn(const QString &path) const
    {
        return m_skill.isFlat ? path == m_skill.file : isInside(path, m_folder) && homeOf(path) == m_folder;
    }

    /// The folder of the innermost skill that holds a path.
    std::optional<QString> homeOf(QString path) const
    {
        while (!m_neighbours.contains(path) && path != m_folder && !path.isEmpty())
            path = parentOf(path);
        // All else in a source is not the overview's at its top.
        const bool isSkill = path == m_folder ? !m_skill.isFlat : !path.isEmpty();
        return isSkill ? std::optional(path) : std::nullopt;
    }

    QString pluginFolder() const
    {
        return m_skill.plugin ? m_skill.plugin->folder : (u'/' + m_folder + u'/').section(u"/skills/"_s, 0, 0).mid(1);
    }

    static bool isExplicit(const Mention &mention)
    {
        return mention.isLink || mention.base != Mention::Base::Unstated || mention.path.startsWith(u"../");
    }

    /// What a mention means in the source. A bare path may also start at the plugin or the repository.
    std::optional<QString> targetOf(const Mention &mention, const Reading &reading) const
    {
        static const QRegularExpression sharedFolder(
            uR"(^(\./)?(_?shared|common|references?|resources|scripts|assets|templates|tools|skills|agents|docs)/)"_s);
        QStringList bases{reading.folder, m_folder};
        if (mention.base == Mention::Base::Skill)
            bases = {m_folder};
        else if (mention.base == Mention::Base::Plugin)
            bases = {pluginFolder(), {}};
        for (const QString &base : std::as_const(bases)) {
            if (const std::optional<QString> real = m_tree.resolve(base + u'/' + mention.path))
                return real;
        }
        if (reading.name != MainFileName || mention.base != Mention::Base::Unstated
            || !mention.path.contains(sharedFolder))
            return std::nullopt;
        for (const QString &base : {pluginFolder(), QString()}) {
            if (const std::optional<QString> real = m_tree.resolve(base + u'/' + mention.path);
                real && m_tree.isFile(*real))
                return real;
        }
        return std::nullopt;
    }

    bool bringFile(const QString &source, const QString &name, int hops)
    {
        if (m_landed.contains(source))
            return true;
        const qint64 size = stampOf(m_tree.absolute(source)).size;
        if (m_brought.size() >= MaxBrought || m_broughtBytes + size > MaxBroughtBytes || ownsItsFolder(source)
            || isSettingsFile(source) || m_assembly.files.contains(name))
            return false;
        m_broughtBytes += size;
        m_brought += source;
        m_landed.insert(source, name);
        m_assembly.files.insert(name, {source});
        if (isMarkdownFile(name) && !isForPeople(name))
            m_waiting.emplace_back(name, hops);
        return true;
    }

    bool bringFolder(const QString &folder, const QString &name, int hops)
    {
        const Result<SourceTree::Contents> contents = isInside(m_folder, folder) ? Error{} : m_tree.below(folder);
        if (!contents || m_brought.size() + contents->files.size() > MaxBrought
            || std::ranges::any_of(contents->files, ownsItsFolder))
            return false;
        for (const auto &[file, source] : contents->files.asKeyValueRange())
            bringFile(source, name + u'/' + file, hops);
        return true;
    }

    /// Where a file or folder of the source will be, seen from the skill's folder.
    std::optional<QString> landingOf(const QString &target, const Mention &mention, const Reading &reading)
    {
        static const QRegularExpression script(uR"(\.(py|[mc]?js|ts|sh|rb|ps1)\z)"_s);
        if (m_landed.contains(target))
            return m_landed[target];
        if (const std::optional<QString> home = homeOf(target)) {
            const QString &folderName = home == m_folder ? m_skill.folderName : m_neighbours[*home];
            if (folderName == m_skill.folderName)
                return pathFrom({}, wayFrom(*home, target));
            if (reading.hops == 0)
                m_assembly.siblings += folderName;
            return pathFrom(u"../" + folderName, wayFrom(*home, target));
        }
        if (m_neighbours.contains({}) && ownsItsFolder(target) && parentOf(target).isEmpty())
            return mainFileIn(u"../" + m_neighbours[{}]);
        // A shared page often lists all the tools of its repository. Only the other pages come along with it.
        if (reading.hops >= MaxHopsFromSkill
            || (reading.hops > 0 && !isMarkdownFile(target) && mention.base != Mention::Base::Plugin))
            return std::nullopt;
        // A bare path keeps working as it is written. All else keeps its layout, so that it finds its own neighbours.
        const QString inside = wayFrom(isInside(target, pluginFolder()) ? pluginFolder() : QString(), target);
        const bool isBare = mention.base == Mention::Base::Unstated && pathFrom({}, mention.path) == inside;
        QString name = isBare ? inside : u"shared/" + inside;
        const int hops = reading.hops + 1;
        if (!m_tree.isFile(target))
            return bringFolder(target, name, MaxHopsFromSkill) ? std::optional(name) : std::nullopt;
        if (!bringFile(target, name, hops))
            return std::nullopt;
        // A script imports what lies beside it.
        if (target.contains(script))
            bringFolder(parentOf(target), parentOf(name), MaxHopsFromSkill);
        return name;
    }

    /// The path to write in place of a mention, if that has to change.
    std::optional<QString> follow(const Mention &mention, const Reading &reading)
    {
        static const QRegularExpression usualPlace(
            uR"(^(\./)?(references?|scripts|assets|templates)/.*\w\.\w{1,5}\z)"_s);
        const QString from = mention.base == Mention::Base::Skill ? QString() : parentOf(reading.name);
        const std::optional<QString> target = targetOf(mention, reading);
        const bool isWorthIt = target && (isExplicit(mention) || m_tree.isFile(*target));
        const std::optional<QString> landing = isWorthIt ? landingOf(*target, mention, reading) : std::nullopt;
        if (!landing) {
            const bool namesFile = fileNameOf(mention.path).lastIndexOf(u'.') > 0 && !mention.path.endsWith(u'.');
            if (reading.name == MainFileName && namesFile && (isExplicit(mention) || mention.path.contains(usualPlace)))
                m_missing += mention.path;
            return std::nullopt;
        }
        const auto leadsThere = [&](const QString &folder) {
            const QString path = pathFrom(m_skill.folderName + u'/' + folder, mention.path);
            return path == pathFrom(m_skill.folderName, *landing)
                   || m_assembly.files.value(pathFrom(folder, mention.path)).source == *target
                   || (!m_tree.isFile(*target)
                       && m_tree.resolve(m_folder + u'/' + folder + u'/' + mention.path) == target
                       && !pathFrom(folder, mention.path).startsWith(u"..") && !m_folder.isEmpty());
        };
        if (mention.base != Mention::Base::Plugin && (leadsThere(from) || (!mention.isLink && leadsThere({}))))
            return std::nullopt;
        // Commands are run from the skill's folder, and links are followed from their file.
        const QString start = mention.base == Mention::Base::Plugin && !mention.isLink ? QString() : from;
        return wayFrom(pathFrom(m_skill.folderName, start), pathFrom(m_skill.folderName, *landing));
    }

    void rewrite(const QString &name, int hops)
    {
        const QString source = m_assembly.files[name].source;
        const bool isMain = name == MainFileName;
        const QByteArray bytes = m_tree.read(source).valueOr({});
        if (!isMain && hops == 0 && isOwn(source) && !bytes.contains("../") && !bytes.contains("PLUGIN_ROOT"))
            return;
        const SkillText file(source, bytes);
        const QString &text = file.text();
        const Reading reading{name, isMain ? m_folder : parentOf(source), hops};
        QList<TextEdit> edits;
        for (const Mention &mention : mentionsIn(text)) {
            // Hooks and commands that run on loading do not start in the skill's folder.
            const bool isRunElsewhere =
                mention.range.start < file.header().bodyStart()
                || (mention.base == Mention::Base::Plugin
                    && QStringView(text).first(mention.range.start).right(200).split(u'\n').last().contains(u"!`"));
            if (const std::optional<QString> path = isRunElsewhere ? std::nullopt : follow(mention, reading))
                edits += mention.redirectedTo(*path);
        }
        const QString edited = applied(text, edits);
        if (const Result<QByteArray> encoded = edits.isEmpty() ? Error{} : file.file().encode(edited)) {
            m_assembly.files[name].bytes = *encoded;
            m_rewritten += name;
        }
        if (hops == 0)
            notePlaces(edited, text, isMain);
    }

    void notePlaces(const QString &edited, const QString &text, bool isMain)
    {
        static const QRegularExpression variable(uR"(`\$\{?\w+\}?`(*SKIP)(*FAIL)|\$\{?(\w*PLUGIN_(?:ROOT|DATA))\b)"_s);
        static const QRegularExpression fixedPath(
            uR"((?:~|\$HOME|\$\{HOME\})?/?(?<!\w)(?:\.[\w-]+(?:/[\w-]+)?|mnt)/skills/(?:public/|user/)?([\w.-]+)/[\w./-]*\w)"_s);
        for (const QRegularExpressionMatch &match : variable.globalMatch(edited))
            m_variablesLeft += match.captured(1);
        for (const QRegularExpressionMatch &match : variable.globalMatch(text)) {
            if (!m_variablesLeft.contains(match.captured(1)))
                m_variablesGone += match.captured(1);
        }
        for (const QRegularExpressionMatch &match : fixedPath.globalMatch(isMain ? edited : QString())) {
            if (m_skill.answersTo(match.captured(1)) || std::ranges::count(m_neighbours, match.captured(1)) > 0)
                m_fixedPaths += match.captured();
        }
    }

    void report()
    {
        const auto say = [](QStringList &sentences, const QString &sentence, QStringList items) {
            items.removeDuplicates();
            if (!items.isEmpty())
                sentences += sentence.arg(someOf(items));
        };
        m_assembly.siblings.removeDuplicates();
        QStringList &adjustments = m_assembly.adjustments;
        say(adjustments, Tr::tr("Brought along from elsewhere in its source: %1"), m_brought);
        say(adjustments, Tr::tr("Paths were changed to where their files will be, in %1."), m_rewritten);
        say(adjustments, Tr::tr("Its paths no longer start with %1, which only a plugin has."), m_variablesGone);
        QStringList &warnings = m_assembly.warnings;
        say(warnings, Tr::tr("It names files that it does not come with: %1"), m_missing);
        say(warnings, Tr::tr("It uses %1, which only a plugin has. Those steps will not work."), m_variablesLeft);
        say(warnings, Tr::tr("It expects its files at a fixed place, and works only if it is installed there: %1"),
            m_fixedPaths);
        if (m_skill.plugin && m_skill.plugin->hasMoreThanSkills)
            adjustments +=
                Tr::tr(
                    "It is part of the plugin %1, whose hooks and connections to other services are not installed with it.")
                    .arg(inQuotes(m_skill.plugin->name));
    }

    const SourceTree &m_tree;
    const FoundSkill &m_skill;
    const Neighbours &m_neighbours;
    QString m_folder;
    Assembly m_assembly;
    QHash<QString, QString> m_landed; ///< From each file of the tree to its name in the skill.
    QList<std::pair<QString, int>> m_waiting;
    qint64 m_broughtBytes = 0;
    QStringList m_brought;
    QStringList m_rewritten;
    QStringList m_missing;
    QStringList m_variablesGone;
    QStringList m_variablesLeft;
    QStringList m_fixedPaths;
};

void notePlaceholders(const SourceTree &tree, Assembly &assembly)
{
    constexpr qint64 longestPointer = 300;
    QStringList pointers;
    for (const auto &[name, file] : assembly.files.asKeyValueRange()) {
        if (readFile(tree.absolute(file.source), longestPointer).valueOr({}).startsWith("version https://git-lfs"))
            pointers += name;
    }
    if (!pointers.isEmpty())
        assembly.warnings +=
            Tr::tr("These are only placeholders. The real files are kept in Git LFS, and did not come along: %1")
                .arg(someOf(pointers));
}

void giveNewName(const SourceTree &tree, const FoundSkill &skill, Assembly &assembly)
{
    Assembly::File &main = assembly.files[MainFileName];
    const TextFile file(main.bytes ? *main.bytes : tree.read(main.source).valueOr({}));
    if (const Result<QByteArray> renamed = file.encodeWith(editField(file.text(), keysOf(Field::Name), skill.name)))
        main.bytes = *renamed;
    assembly.adjustments += Tr::tr("Another skill there is called %1 too, so this one is called %2.")
                                .arg(inQuotes(skill.headerName), inQuotes(skill.name));
}

} // namespace

Neighbours neighboursAmong(const QList<FoundSkill> &skills)
{
    Neighbours neighbours;
    for (const FoundSkill &skill : skills) {
        if (skill.isFlat || skill.standing > FoundSkill::Standing::Extra)
            continue;
        for (const QString &file : skill.otherBuilds + QStringList{skill.file}) {
            if (ownsItsFolder(file))
                neighbours.insert(parentOf(file), skill.folderName);
        }
    }
    return neighbours;
}

Result<Assembly> assembleAsItIs(const SourceTree &tree, const FoundSkill &skill)
{
    return ownFilesOf(tree, skill, {});
}

Result<Assembly> assemble(const SourceTree &tree, const FoundSkill &skill, const Neighbours &neighbours)
{
    const QString folder = parentOf(skill.file);
    QSet<QString> inner;
    for (auto other = neighbours.upperBound(folder.isEmpty() ? folder : folder + u'/');
         other != neighbours.end() && isInside(other.key(), folder); ++other)
        inner += other.key();
    // With its manifest, an agent would take the overview for a plugin whose skills are gone.
    if (!inner.isEmpty())
        inner << pathFrom(folder, u".claude-plugin"_s) << pathFrom(folder, u".codex-plugin"_s);
    Result<Assembly> own = ownFilesOf(tree, skill, inner);
    if (!own)
        return own;
    Assembly assembly = Assembler(tree, skill, neighbours, *own).run();
    notePlaceholders(tree, assembly);
    if (skill.name != skill.headerName)
        giveNewName(tree, skill, assembly);
    return assembly;
}

} // namespace skillwright
