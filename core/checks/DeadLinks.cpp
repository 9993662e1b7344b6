#include "core/checks/DeadLinks.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/markdown/Events.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QUrl>

#include <algorithm>

namespace skillwright {
namespace {

/// For the model to read, and to be known again in any language of the window.
constexpr QLatin1StringView NotIncluded{" (not included)"};

/// The file that a link means, or nothing for an address, an anchor, or a placeholder in an example.
QString fileLinkedBy(const QString &target)
{
    static const QRegularExpression other(uR"(^([a-z][a-z0-9+.-]*:|[/#~]|www\.)|[{}<>$*…@]|\.\.\.|path/to/)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression fileLike(uR"(/|\.[A-Za-z]\w*\z)"_s);
    const QString path = QUrl::fromPercentEncoding(target.section(u'#', 0, 0).section(u'?', 0, 0).toUtf8());
    return target.contains(other) || !path.contains(fileLike) ? QString() : QDir::cleanPath(path);
}

Fix relinking(const Outline::Link &link, const QString &file, bool needsConsent)
{
    const qsizetype anchor = link.target.indexOf(u'#');
    const Range path{link.range.start, anchor < 0 ? link.range.end : link.range.start + anchor};
    return {
        .title = Tr::tr("Link to %1").arg(file), .edits = {{path, linkTargetFor(file)}}, .needsConsent = needsConsent};
}

/// The position of the bracket that the one at `closing` belongs to.
std::optional<qsizetype> openingBracketFor(QStringView text, qsizetype closing)
{
    constexpr qsizetype longestLinkText = 2000;
    int depth = 0;
    for (qsizetype position = closing; position >= std::max<qsizetype>(0, closing - longestLinkText); --position) {
        if (position > 0 && text[position - 1] == u'\\')
            continue;
        depth += int(text[position] == u']') - int(text[position] == u'[');
        if (depth == 0)
            return position;
    }
    return std::nullopt;
}

QList<DeadLink> deadLinksAmong(const QList<Outline::Link> &links, const QString &skillPath, const QStringList &files)
{
    constexpr qsizetype maxFound = 200;
    constexpr qsizetype maxFilesCompared = 200;
    QList<DeadLink> dead;
    QSet<qsizetype> seen; // Links by reference share one target.
    QSet<QString> present(files.begin(), files.end());
    for (const Outline::Link &link : links) {
        if (dead.size() >= maxFound)
            break;
        const QString file = seen.contains(link.range.start) ? QString() : fileLinkedBy(link.target);
        if (file.isEmpty() || present.contains(file))
            continue;
        auto meant = std::ranges::find_if(
            files, [&](const QString &real) { return real.compare(file, Qt::CaseInsensitive) == 0; });
        if (meant == files.end() && QFileInfo::exists(folderOf(skillPath) + u'/' + file)) {
            present += file;
            continue;
        }
        seen += link.range.start;
        // A link to another skill's SKILL.md does not mean this one's.
        if (meant == files.end() && !ownsItsFolder(file))
            meant = std::ranges::find(files, fileNameOf(file), fileNameOf);
        dead +=
            DeadLink{link, file, meant != files.end() ? *meant : nearestSpelling(file, files.mid(0, maxFilesCompared))};
    }
    return dead;
}

/// Those in the folders that the standard names. Beside other files, `scripts/` is more often a project's.
QList<Outline::Link> pathsInBackticks(const SkillText &skill, const QStringList &files)
{
    static const QRegularExpression path(uR"(`((?:references|assets|(scripts))/[\w./-]+\.\w+)`(?!\]|)"_s
                                         + QRegularExpression::escape(QString(NotIncluded)) + u')');
    QMap<qsizetype, Outline::Link> found;
    for (const QRegularExpressionMatch &match : path.globalMatch(skill.text(), skill.header().bodyStart())) {
        if (!match.hasCaptured(2) || files.size() <= 1)
            found.insert(match.capturedStart(1), {match.captured(1), {match.capturedStart(1), match.capturedEnd(1)}});
    }
    if (found.isEmpty() || !ownsItsFolder(skill.path()))
        return {};
    // Within a block of code, the backticks are part of the text, which then starts elsewhere.
    QList<Outline::Link> paths;
    for (const markdown::Event &event :
         markdown::eventsOf(skill.text(), {skill.header().bodyStart(), skill.text().size()}).list) {
        if (event.type == markdown::Event::Type::Text && found.contains(event.range.start))
            paths += found[event.range.start];
    }
    return paths;
}

} // namespace

bool DeadLink::isToOwnFile() const
{
    return !file.startsWith(u'.') && fileNameOf(file).contains(u'.');
}

Problem DeadLink::asProblem(const QString &text) const
{
    if (meant.compare(file, Qt::CaseInsensitive) == 0)
        return {Rule::LinkCase,
                Tr::tr("The link says %1, but the file is %2. On Linux it will not be found.").arg(file, meant),
                link.range,
                {relinking(link, meant, false)}};
    if (!meant.isEmpty())
        return {Rule::LinkMissing,
                Tr::tr("The link points to a file that is not in this skill. Did you mean %1?").arg(meant),
                link.range,
                {relinking(link, meant, true)}};
    Problem problem{Rule::LinkMissing,
                    isToOwnFile()
                        ? Tr::tr("The file %1 is missing. Add it to the skill, or do without it.").arg(inQuotes(file))
                        : Tr::tr("The link points to %1, which is not in this skill.").arg(inQuotes(file)),
                    link.range};
    problem.level = isToOwnFile() ? Level::Warning : Level::Tip;
    if (const QList<TextEdit> edits = editsDoingWithout(link, text); !edits.isEmpty())
        problem.fixes += suggested({Tr::tr("Do without it"), edits});
    return problem;
}

QStringList filesOfSkill(const QString &skillPath)
{
    return ownsItsFolder(skillPath) ? filesBelow(folderOf(skillPath)) : QStringList();
}

QList<DeadLink> deadLinksIn(const SkillText &skill, const QList<Outline::Link> &links, const QStringList &files)
{
    QList<DeadLink> named = deadLinksAmong(pathsInBackticks(skill, files), skill.path(), files);
    named.removeIf([](const DeadLink &path) { return !path.isToMissingFile(); });
    QSet<QString> distinct;
    for (const DeadLink &path : std::as_const(named))
        distinct += path.file;
    // Among files that are there, a single one is more often another skill's, or an example.
    if (distinct.size() == 1 && files.size() > 1)
        named.clear();
    return deadLinksAmong(links, skill.path(), files) + named;
}

QList<DeadLink> linksToMissingFiles(const SkillText &skill)
{
    QList<DeadLink> dead =
        deadLinksIn(skill, linksIn(skill.text(), skill.header().bodyStart()), filesOfSkill(skill.path()));
    dead.removeIf([](const DeadLink &link) { return !link.isToMissingFile(); });
    return dead;
}

QStringList missingFilesAmong(const QList<DeadLink> &links)
{
    QStringList files;
    for (const DeadLink &link : links) {
        if (link.isToMissingFile())
            files += link.file;
    }
    files.removeDuplicates();
    return files;
}

QStringList missingFilesOf(const QString &skillPath)
{
    return missingFilesAmong(linksToMissingFiles(SkillText(skillPath, readFile(skillPath).valueOr({}))));
}

QList<TextEdit> editsDoingWithout(const Outline::Link &link, const QString &text)
{
    if (link.range.start > 0 && text[link.range.start - 1] == u'`')
        return {TextEdit::insert(link.range.end + 1, NotIncluded)};
    constexpr qsizetype reach = 300;
    static const QRegularExpression lead(uR"(\](?:\(|(?<definition>:))\s*<?\z)"_s);
    static const QRegularExpression tail(uR"(\A>?(?:\s+(?:"[^"]*"|'[^']*'|\([^()]*\)))?(?<end>\s*\))?)"_s);
    const qsizetype from = std::max<qsizetype>(0, link.range.start - reach);
    const QRegularExpressionMatch before = lead.match(text.sliced(from, link.range.start - from));
    const QRegularExpressionMatch after = tail.match(text.mid(link.range.end, reach));
    const qsizetype closing = from + before.capturedStart();
    const std::optional<qsizetype> opening = before.hasMatch() ? openingBracketFor(text, closing) : std::nullopt;
    if (!opening || before.hasCaptured(u"definition") == after.hasCaptured(u"end"))
        return {};
    const bool isImage = *opening > 0 && text[*opening - 1] == u'!';
    return {TextEdit::remove({*opening - qsizetype(isImage), *opening + 1}),
            {{closing, link.range.end + after.capturedLength()}, NotIncluded}};
}

} // namespace skillwright
