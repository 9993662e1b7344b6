#pragma once

#include "core/prompt/Turn.h"
#include "core/skill/Templates.h"

// Files such as AGENTS.md, which an agent sends with every message, and the files that they import.

namespace skillwright {

constexpr int MaxImportDepth = 5;

/// The `offered` files, which the user may create, and those of `paths` that exist.
QList<WorkspaceFile> workspaceFilesAmong(const QStringList &paths, const QStringList &offered,
                                         const QString &configFolder);

/// Whether the file is there, or will be once it is saved.
bool willExist(const Library &library, const QString &path);

/// As UTF-8, with its own line ends and without a byte order mark. Nothing if it is missing.
std::optional<QString> instructionsAt(const Library &library, const QString &path, Turn &turn);

/// The file that `@written` means.
QString importedPath(const QString &written, const QString &importer, const Environment &environment);

/// A project's file is a stranger's text, and must not put the user's keys on the screen by naming them.
/// If the answer is no, the turn gets a caveat.
bool mayBeShown(const QString &path, const QString &importer, const Environment &environment, Turn &turn);

/// Whether a position lies between backticks.
bool isInCode(const QString &text, qsizetype position);

/// What stands in place of an `@path`; empty to leave it as it is.
using ImportExpander = std::function<Segments(const QString &written, bool isInCode)>;

Segments withInlinedImports(const QString &path, const QString &text, const ImportExpander &expand);

/// The files that lead to the one that is being imported.
class ImportChain
{
public:
    explicit ImportChain(const QString &first)
        : m_paths{first}
    {
    }

    const QString &current() const { return m_paths.last(); }

    /// False, with a caveat, if the file is not to be shown.
    bool enter(const QString &path, const Environment &environment, Turn &turn);
    void leave() { m_paths.removeLast(); }

private:
    QStringList m_paths;
    int m_count = 0;
};

/// The part of a file that fits into so many bytes of UTF-8, and the rest.
std::pair<QString, QString> splitAtBytes(const QString &text, qsizetype bytes);

/// The markdown files in a folder, in code-point order.
QStringList markdownFilesIn(const QString &folder);

/// At any depth, sorted.
QStringList filesEndingIn(const QString &folder, QStringView ending);

} // namespace skillwright
