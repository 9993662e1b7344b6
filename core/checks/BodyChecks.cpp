#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/checks/DeadLinks.h"
#include "core/checks/Subject.h"
#include "core/files/Disk.h"
#include "core/markdown/Body.h"
#include "core/skill/Outline.h"

#include <QRegularExpression>

#include <algorithm>

// The instructions, and the files beside them.

namespace skillwright {
namespace {

constexpr qsizetype MaxFilesChecked = 200;
constexpr qsizetype MaxLinksReported = 50;
constexpr qint64 LargestFileSearched = qint64(256) * 1024;

/// Returns the files that a faulty link probably means.
QStringList reportLinks(Subject &subject, const QList<DeadLink> &links)
{
    QStringList meantFiles;
    for (const DeadLink &dead : links.mid(0, MaxLinksReported)) {
        subject.problems += dead.asProblem(subject.skill.text());
        meantFiles += dead.meant;
    }
    return meantFiles;
}

/// Whether the text names the file, imports it, or points at its folder as a whole.
bool mentions(const QString &text, const QString &file)
{
    const QString name = fileNameOf(file);
    const QString stem = name.section(u'.', 0, 0);
    const bool isModule = name.endsWith(u".py") || name.endsWith(u".js") || name.endsWith(u".ts");
    if (text.contains(isModule ? stem : name) || text.contains(linkTargetFor(name)))
        return true;
    for (QString folder = file; folder.contains(u'/');) {
        folder = folderOf(folder);
        if (text.contains(QRegularExpression(QRegularExpression::escape(folder) + u"/(?![\\w.-]*\\w)")))
            return true;
    }
    return false;
}

void checkMentions(Subject &subject, const QStringList &files, const QStringList &meantFiles)
{
    // Files that belong to people or tools, not to the instructions.
    static const QRegularExpression forOthers(
        uR"((^|/)(\.|__|(readme|licen[sc]e|copying|notice|third[_-]party|authors|contributing|changelog|changes|history)"
        uR"(|release[_-]notes|creation-log|version|skill|_meta|package|requirements|pyproject|makefile|test)([._-]|\z)))"
        uR"(|[._-](test|spec)\.|\.(lock|pyc|bak|orig)\z|(^|/)(evals?|tests?|fixtures|node_modules)/|^agents/)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QStringList unmentioned = files.mid(0, MaxFilesChecked);
    unmentioned.removeIf([&](const QString &file) {
        return file.contains(forOthers) || meantFiles.contains(file) || mentions(subject.skill.text(), file);
    });
    const QString folder = folderOf(subject.skill.path());
    for (const QString &other : files.mid(0, MaxFilesChecked)) {
        if (unmentioned.isEmpty())
            return;
        if (ownsItsFolder(other))
            continue;
        const QString text = QString::fromUtf8(readFile(folder + u'/' + other, LargestFileSearched).valueOr({}));
        unmentioned.removeIf([&](const QString &file) { return file != other && mentions(text, file); });
    }
    const QString &text = subject.skill.text();
    for (const QString &file : std::as_const(unmentioned)) {
        const QString line = (text.endsWith(u'\n') ? u"\n"_s : u"\n\n"_s) + markdownLinkTo(file) + u'\n';
        subject.problems +=
            Problem{Rule::FileUnmentioned,
                    Tr::tr("Nothing mentions %1, so the agent does not know that it is there.").arg(file),
                    {text.size(), text.size()},
                    {suggested({Tr::tr("Add a link at the end"), {TextEdit::insert(text.size(), line)}})}};
    }
}

void checkTables(Subject &subject, const Outline &outline)
{
    constexpr qsizetype maxNamed = 5;
    for (const Range &row : outline.overfullRows.mid(0, maxNamed))
        subject.problems +=
            Problem{Rule::BrokenTable,
                    Tr::tr("This row has more cells than its table has columns, so some have no heading."), row};
    for (const Range &rows : outline.looseRows.mid(0, maxNamed))
        subject.problems += Problem{
            Rule::BrokenTable,
            Tr::tr(
                "These rows belong to no table: a blank line cuts them off, or the dashes below the headings are missing."),
            rows};
}

void checkFence(Subject &subject, const Outline &outline)
{
    const SkillText &skill = subject.skill;
    const QString &text = skill.text();
    if (outline.unclosedFence && !skill.header().hasFlaw(Rule::WrappedInFence)) {
        const QString closing = (text.endsWith(u'\n') ? QString() : u"\n"_s) + outline.unclosedFence->marker + u'\n';
        subject.problems +=
            Problem{Rule::UnclosedCodeFence,
                    Tr::tr("This block of code is never closed, so everything after it counts as code."),
                    outline.unclosedFence->line,
                    {suggested({Tr::tr("Close it at the end"), {TextEdit::insert(text.size(), closing)}})}};
    }
}

} // namespace

void checkBody(Subject &subject, Level mildest)
{
    const SkillText &skill = subject.skill;
    const QString &text = skill.text();
    if (skill.body().trimmed().isEmpty()) {
        subject.problems += Problem{Rule::BodyEmpty,
                                    Tr::tr("There are no instructions yet, so the skill tells the agent nothing."),
                                    {text.size(), text.size()}};
        return;
    }
    // A skill about git shows such marks in a block of code.
    const auto isInCode = [&](qsizetype position) {
        const markdown::Body body(text, markdown::Body::Header::Hidden);
        return body.block(body.placeAt(position)).kind == markdown::Block::Kind::Code;
    };
    if (const std::optional<Range> mark = conflictMarkIn(text, {skill.header().bodyStart(), text.size()});
        mark && !isInCode(mark->start))
        subject.problems += Problem{Rule::MergeConflict, conflictMarkMessage(), *mark};
    const QStringList files = filesOfSkill(skill.path());
    if (mildest < Level::Tip) {
        QList<DeadLink> dead = deadLinksIn(skill, linksIn(text, skill.header().bodyStart()), files);
        subject.missingFiles = missingFilesAmong(dead);
        dead.removeIf([](const DeadLink &link) { return link.isToMissingFile(); });
        reportLinks(subject, dead);
        return;
    }
    const Outline outline = outlineOf(text, skill.header().bodyStart());
    checkFence(subject, outline);
    checkTables(subject, outline);
    checkMentions(subject, files, reportLinks(subject, deadLinksIn(skill, outline.links, files)));
}

} // namespace skillwright
