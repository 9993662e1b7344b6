#include "core/checks/DeadLinks.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QUrl>

#include <algorithm>

namespace skillwright {
namespace {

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

QString doingWithoutTitle()
{
    return Tr::tr("Do without it");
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

} // namespace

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
                        : Tr::tr("The link points outside this skill, to %1, which is not there.").arg(inQuotes(file)),
                    link.range};
    problem.level = isToOwnFile() ? Level::Warning : Level::Tip;
    if (const QList<TextEdit> edits = editsDoingWithout(link, text); !edits.isEmpty())
        problem.fixes += suggested({doingWithoutTitle(), edits});
    return problem;
}

QStringList filesOfSkill(const QString &skillPath)
{
    return ownsItsFolder(skillPath) ? filesBelow(folderOf(skillPath)) : QStringList();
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

QList<DeadLink> linksToMissingFiles(const SkillText &skill)
{
    QList<DeadLink> dead = deadLinksAmong(outlineOf(skill.text(), skill.header().bodyStart()).links, skill.path(),
                                          filesOfSkill(skill.path()));
    dead.removeIf([](const DeadLink &link) { return !link.isToMissingFile(); });
    return dead;
}

QStringList missingFilesOf(const QString &skillPath)
{
    QStringList files;
    std::ranges::transform(linksToMissingFiles(SkillText(skillPath, readFile(skillPath).valueOr({}))),
                           std::back_inserter(files), &DeadLink::file);
    files.removeDuplicates();
    return files;
}

bool isAboutMissingFile(const Problem &problem)
{
    return problem.rule == Rule::LinkMissing && problem.level != Level::Tip
           && (problem.fixes.isEmpty() || problem.fixes.first().title == doingWithoutTitle());
}

QList<TextEdit> editsDoingWithout(const Outline::Link &link, const QString &text)
{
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
            {{closing, link.range.end + after.capturedLength()}, u' ' + Tr::tr("(not included)")}};
}

} // namespace skillwright
