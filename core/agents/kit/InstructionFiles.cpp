#include "core/agents/kit/InstructionFiles.h"

#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Framing.h"
#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/secrets/PrivateFiles.h"

#include <QDir>

#include <algorithm>

namespace skillwright {

QList<WorkspaceFile> workspaceFilesAmong(const QStringList &paths, const QStringList &offered,
                                         const QString &configFolder)
{
    QStringList shown = offered + paths;
    shown.removeDuplicates();
    QList<WorkspaceFile> files;
    for (const QString &path : std::as_const(shown)) {
        if (!offered.contains(path) && !isTaken(path))
            continue;
        files += WorkspaceFile(path);
        files.last().role = isWithin(path, configFolder) ? Tr::tr("Everywhere") : Tr::tr("This project");
    }
    return files;
}

bool willExist(const Library &library, const QString &path)
{
    return library.isUnsaved(path) || stampOf(path).kind == FileKind::File;
}

std::optional<QString> instructionsAt(const Library &library, const QString &path, Turn &turn)
{
    const std::optional<TextFile> file =
        willExist(library, path) ? readWorkspaceFile(library, path, turn) : std::nullopt;
    return file ? std::optional(asUtf8WithoutMark(*file)) : std::nullopt;
}

QString importedPath(const QString &written, const QString &importer, const Environment &environment)
{
    return written.startsWith(u"~/") ? environment.resolved(written)
                                     : QDir::cleanPath(QDir(folderOf(importer)).filePath(written));
}

bool mayBeShown(const QString &path, const QString &importer, const Environment &environment, Turn &turn)
{
    const QString real = canonicalPathOf(path);
    const QString boundary = canonicalPathOf(environment.repositoryRoot().value_or(environment.project));
    const bool isOrdinary =
        real.endsWith(u".md") || (isWithin(real, boundary) && !real.sliced(boundary.size()).contains(u"/."));
    if (isOrdinary && !isPrivateFile(path, importer))
        return true;
    turn.caveats += privateImportCaveat(path, importer, environment);
    return false;
}

bool isInCode(const QString &text, qsizetype position)
{
    static const QRegularExpression code(uR"((`+).*?\1)"_s, QRegularExpression::DotMatchesEverythingOption);
    for (const QRegularExpressionMatch &match : code.globalMatch(text)) {
        if (match.capturedEnd() > position)
            return match.capturedStart() <= position;
    }
    return false;
}

Segments withInlinedImports(const QString &path, const QString &text, const ImportExpander &expand)
{
    constexpr int maxMentions = 200;
    static const QRegularExpression mention(uR"((?<!\S)@(\S+))"_s);
    Segments segments;
    qsizetype done = 0;
    QRegularExpressionMatchIterator matches = mention.globalMatch(text);
    for (int count = 0; count < maxMentions && matches.hasNext(); ++count) {
        const QRegularExpressionMatch match = matches.next();
        const Segments imported = expand(match.captured(1), isInCode(text, match.capturedStart()));
        if (imported.isEmpty())
            continue;
        segments << workspaceSegment(path, text.sliced(done, match.capturedStart() - done)) << imported;
        done = match.capturedEnd();
    }
    return segments << workspaceSegment(path, text.sliced(done));
}

bool ImportChain::enter(const QString &path, const Environment &environment, Turn &turn)
{
    // Files that each import the next many times over would make a prompt without end.
    constexpr int maxImports = 100;
    if (m_paths.size() > MaxImportDepth || m_paths.contains(path) || ++m_count > maxImports) {
        turn.caveats += Tr::tr("The imports in %1 go too deep, or in a circle.").arg(fileNameOf(m_paths.first()));
        return false;
    }
    if (!mayBeShown(path, m_paths.last(), environment, turn))
        return false;
    m_paths += path;
    return true;
}

std::pair<QString, QString> splitAtBytes(const QString &text, qsizetype bytes)
{
    const QByteArray utf8 = text.toUtf8();
    if (utf8.size() <= bytes)
        return {text, {}};
    qsizetype whole = bytes;
    while (whole > 0 && (uchar(utf8[whole]) & 0xC0) == 0x80)
        --whole;
    const qsizetype position = Utf8Positions(utf8).at(whole);
    // What is left of a split character is decoded as one replacement character.
    return {whole < bytes ? text.first(position) + QChar::ReplacementCharacter : text.first(position),
            text.sliced(position)};
}

QStringList markdownFilesIn(const QString &folder)
{
    QStringList paths;
    for (const FolderEntry &entry : entriesOf(folder)) {
        if (entry.kind == FileKind::File && entry.name.endsWith(u".md"))
            paths += folder + u'/' + entry.name;
    }
    std::ranges::sort(paths, codePointLess);
    return paths;
}

QStringList filesEndingIn(const QString &folder, QStringView ending)
{
    QStringList paths;
    for (const QString &relative : isTaken(folder) ? filesBelow(folder) : QStringList()) {
        if (relative.endsWith(ending))
            paths += folder + u'/' + relative;
    }
    return paths;
}

} // namespace skillwright
