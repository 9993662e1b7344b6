#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/checks/Descriptions.h"
#include "core/checks/Subject.h"
#include "core/files/Disk.h"
#include "core/skill/Names.h"

#include <QRegularExpression>

#include <algorithm>

// What the fields say: identity, trigger words and needs.

namespace skillwright {
namespace {

constexpr qsizetype MaxItemsChecked = 200;

/// How many items of one list get a fix. Each is tried out on the whole header, so a huge one gets them one by one.
qsizetype affordableFixes(const Subject &subject)
{
    constexpr qsizetype maxTextTried = 32'000;
    return 1 + maxTextTried / (1 + subject.skill.header().yaml.length());
}

QStringList withItemReplaced(QStringList items, const QString &item, const QString &replacement)
{
    items[items.indexOf(item)] = replacement;
    items.removeDuplicates();
    return items;
}

void checkName(Subject &subject, const QString &name)
{
    const QString &path = subject.skill.path();
    const QString placeName = nameFromPath(path);
    const auto renaming = [&](const QString &to) {
        return to.isEmpty() ? QList<Fix>() : subject.fixBySetting(Field::Name, to, Tr::tr("Call it %1").arg(to), true);
    };
    if (name.isEmpty()) {
        for (Problem &problem : subject.problems) {
            if (problem.rule == Rule::NameMissing || problem.rule == Rule::HeaderMissing)
                problem.fixes = renaming(nameFromTitle(placeName));
        }
    } else if (!isWellFormedName(name)) {
        subject.report(Rule::NameForm, Field::Name,
                       codePointCount(name) > LongestName
                           ? Tr::tr("Several agents refuse a name of more than %1 characters.").arg(LongestName)
                           : Tr::tr("Several agents accept only small letters, digits and single hyphens in a name."),
                       renaming(nameFromTitle(name)));
    } else if (ownsItsFolder(path) && isTaken(path)
               && name.normalized(QString::NormalizationForm_KC) != placeName.normalized(QString::NormalizationForm_KC)
               && SkillText(path, readFile(path).valueOr({})).valueOf(Field::Name) != placeName) {
        // While a skill is being renamed there is nothing to report: saving renames its folder.
        QList<Fix> fixes = isWellFormedName(placeName) ? renaming(placeName) : QList<Fix>();
        if (const QString target = folderOf(folderOf(path)) + u'/' + name; isPortableFileName(name))
            fixes.prepend({.title = Tr::tr("Rename the folder to %1").arg(name),
                           .move = Move{folderOf(path), target},
                           .needsConsent = true});
        subject.report(Rule::NameUnlikeFolder, Field::Name,
                       Tr::tr("The folder is called %1. Some agents go by the folder, or refuse a name unlike it.")
                           .arg(inQuotes(placeName)),
                       fixes);
    }
}

void checkDescription(Subject &subject, const QString &description)
{
    if (const qsizetype length = codePointCount(description); length > LongestDescription)
        subject.report(Rule::DescriptionTooLong, Field::Description,
                       Tr::tr("The description has %1 characters. Several agents cut or refuse more than %2.")
                           .arg(grouped(length), grouped(LongestDescription)));
    else if (isOnlyATitle(subject.skill.valueOf(Field::Name), description))
        subject.report(
            Rule::DescriptionTooShort, Field::Description,
            Tr::tr("The description is too short to choose the skill by. Say what it does and when to use it."));
}

/// Reports each item for which `mend` gives a message, with the fix that it names.
void checkItems(Subject &subject, Rule rule, Field field, const auto &mend)
{
    const QStringList items = subject.written(field);
    qsizetype fixesLeft = affordableFixes(subject);
    for (const QString &item : items.mid(0, MaxItemsChecked)) {
        const auto [message, replacement] = mend(item.trimmed());
        if (message.isEmpty())
            continue;
        const QList<Fix> fixes = replacement.isEmpty() || fixesLeft-- <= 0
                                     ? QList<Fix>()
                                     : subject.fixBySetting(field, withItemReplaced(items, item, replacement),
                                                            Tr::tr("Change it to %1").arg(replacement), true);
        subject.report(rule, field, message, fixes, item);
    }
}

struct Mending
{
    QString message;
    QString replacement;
};

Mending mendSystem(const QString &name)
{
    if (operatingSystemNamed(name))
        return {};
    static const QList<std::pair<QRegularExpression, OperatingSystem>> nicknames{
        {QRegularExpression(u"mac|os ?x|apple|darw"_s), OperatingSystem::MacOS},
        {QRegularExpression(u"^win"_s), OperatingSystem::Windows},
        {QRegularExpression(u"^lin|ubuntu|debian|fedora"_s), OperatingSystem::Linux},
    };
    const auto meant =
        std::ranges::find_if(nicknames, [&](const auto &nickname) { return name.toLower().contains(nickname.first); });
    return {Tr::tr("%1 is not a system that agents know, so it matches no computer.").arg(inQuotes(name)),
            meant == nicknames.end() ? QString() : idOf(meant->second)};
}

Mending mendCapability(const QString &name)
{
    if (capabilityNames().contains(name, Qt::CaseInsensitive))
        return {};
    return {Tr::tr("No agent has a capability called %1, so the skill is never used.").arg(inQuotes(name)),
            nearestSpelling(name, capabilityNames())};
}

Mending mendProgram(const QString &name)
{
    static const QRegularExpression extras(uR"([\s<>=].*)"_s, QRegularExpression::DotMatchesEverythingOption);
    if (!name.contains(extras))
        return {};
    const QString program = QString(name).remove(extras);
    return {Tr::tr("Only the name of a program is looked for, so %1 with anything after it is never found.")
                .arg(inQuotes(program)),
            program};
}

Mending mendVariable(const QString &name)
{
    const QString shown = withoutValue(name);
    if (shown == name && !name.startsWith(u'$'))
        return {};
    const QString bare = shown.section(u'=', 0, 0).remove(QRegularExpression(u"[${}]"_s));
    return {
        shown == name
            ? Tr::tr("Write just the name %1, or the setting is never found.").arg(bare)
            : Tr::tr(
                  "%1 is written with its value. It is never found that way, and anyone who gets the skill can read it.")
                  .arg(bare),
        bare};
}

} // namespace

void checkIdentity(Subject &subject)
{
    checkName(subject, subject.skill.valueOf(Field::Name));
    checkDescription(subject, subject.skill.valueOf(Field::Description));
}

void checkKeywords(Subject &subject)
{
    const QStringList written = subject.written(Field::Keywords);
    QSet<QString> seen;
    qsizetype automaticLeft = affordableFixes(subject);
    qsizetype suggestedLeft = automaticLeft;
    for (qsizetype i = 0; i < std::min(written.size(), MaxItemsChecked); ++i) {
        const Keyword keyword(written[i]);
        const auto removing = [&](bool needsConsent) {
            if ((needsConsent ? suggestedLeft : automaticLeft)-- <= 0)
                return QList<Fix>();
            QStringList rest = written;
            rest.removeAt(i);
            return subject.fixBySetting(Field::Keywords, rest, Tr::tr("Remove %1").arg(inQuotes(keyword.text)),
                                        needsConsent);
        };
        const QString identity = keyword.text.trimmed().toLower();
        if (seen.contains(identity))
            subject.report(Rule::KeywordRepeated, Field::Keywords,
                           Tr::tr("%1 is in the list twice; once is enough.").arg(inQuotes(keyword.text)),
                           removing(false), keyword.text);
        else if (isEverydayWord(FoldedText(keyword.text).text().trimmed()))
            subject.report(Rule::KeywordCommon, Field::Keywords,
                           Tr::tr("%1 is in so many messages that the skill will come in when it is not wanted.")
                               .arg(inQuotes(keyword.text)),
                           removing(true), keyword.text);
        seen += identity;
    }
}

void checkNeeds(Subject &subject)
{
    checkItems(subject, Rule::UnknownSystem, Field::Systems, mendSystem);
    checkItems(subject, Rule::UnknownCapability, Field::Capabilities, mendCapability);
    checkItems(subject, Rule::ProgramWithArguments, Field::Programs, mendProgram);
    checkItems(subject, Rule::ProgramWithArguments, Field::AnyPrograms, mendProgram);
    checkItems(subject, Rule::VariableWithValue, Field::Variables, mendVariable);
}

} // namespace skillwright
