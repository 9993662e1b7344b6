#include "core/base/Encodings.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/checks/Subject.h"

#include <QRegularExpression>

#include <algorithm>

// The file's name, place and encoding.

namespace skillwright {
namespace {

/// The first word that an encoding changes, so that the user can tell which one is right.
QString sampleOf(const QString &text)
{
    static const QRegularExpression foreign(uR"(\w{0,12}[^\x00-\x7f]\S{0,12})"_s);
    const QString word = foreign.match(text).captured();
    return word.isEmpty() ? text.left(24) : word;
}

void checkFileName(Subject &subject, const std::vector<FolderEntry> &siblings)
{
    // Asks the folder, since a disk that ignores letter case opens the file under any spelling.
    const QString &path = subject.skill.path();
    auto real = std::ranges::find(siblings, fileNameOf(path), &FolderEntry::name);
    if (real == siblings.end())
        real = std::ranges::find_if(siblings, ownsItsFolder, &FolderEntry::name);
    if (real == siblings.end() || real->name == MainFileName)
        return;
    const bool differsInCase = real->name.compare(MainFileName, Qt::CaseInsensitive) == 0;
    Problem problem{Rule::FileName,
                    differsInCase
                        ? Tr::tr("The file is called %1. On Linux, most agents see only SKILL.md.").arg(real->name)
                        : refusalFor(Placement::WrongName, path).message,
                    {},
                    {Fix{.title = Tr::tr("Rename it to SKILL.md"),
                         .move = Move{folderOf(path) + u'/' + real->name, mainFileIn(folderOf(path))}}}};
    if (!differsInCase)
        problem.level = Level::Error;
    subject.problems += problem;
}

/// Unpacking a download often leaves `name/name/SKILL.md`.
void checkDoubledFolder(Subject &subject)
{
    const QString folder = folderOf(subject.skill.path());
    const QString outer = folderOf(folder);
    if (fileNameOf(folder) != fileNameOf(outer)
        || std::ranges::count(subject.setup.rules.roots, outer, &Root::path) > 0)
        return;
    const auto isContent = [](const FolderEntry &entry) { return !isLitter(entry.name); };
    if (std::ranges::count_if(entriesOf(outer), isContent) == 1)
        subject.problems +=
            Problem{Rule::FolderTooDeep,
                    Tr::tr("The skill is inside a second folder of the same name, where several agents do not look."),
                    {},
                    {Fix{.title = Tr::tr("Move it up one level"), .move = Move{folder, outer}}}};
}

} // namespace

QList<Fix> conversionsOf(const TextFile &file)
{
    if (file.isIntact())
        return {Fix{.title = file.isUtf8() ? Tr::tr("Remove the mark") : Tr::tr("Convert it to UTF-8"),
                    .bytes = file.textAsStored().toUtf8()}};

    // The bytes do not say which of these they are in, so the user chooses by eye.
    const QList<std::pair<const char *, QString>> encodings =
        file.bytes().contains('\0')
            ? QList<std::pair<const char *, QString>>{{"UTF-16LE", u"UTF-16"_s}}
            : QList<std::pair<const char *, QString>>{{"windows-1252", Tr::tr("Western European")},
                                                      {"windows-1250", Tr::tr("Central European")},
                                                      {"windows-1251", Tr::tr("Cyrillic")},
                                                      {"GB18030", Tr::tr("Simplified Chinese")},
                                                      {"Big5", Tr::tr("Traditional Chinese")},
                                                      {"Shift_JIS", Tr::tr("Japanese")},
                                                      {"windows-949", Tr::tr("Korean")}};
    QList<Fix> fixes;
    for (const auto &[name, title] : encodings) {
        const std::optional<QString> text = decodedFrom(name, file.bytes());
        if (text && !text->contains(QChar::ReplacementCharacter) && !text->contains(QChar::Null))
            fixes += Fix{.title = Tr::tr("Convert from %1: %2").arg(title, inQuotes(sampleOf(*text))),
                         .bytes = text->toUtf8(),
                         .needsConsent = true};
    }
    return fixes;
}

void checkFile(Subject &subject)
{
    if (ownsItsFolder(subject.skill.path())) {
        checkFileName(subject, entriesOf(folderOf(subject.skill.path())));
        checkDoubledFolder(subject);
    }
}

} // namespace skillwright
