#pragma once

#include "core/base/Platform.h"
#include "core/store/Root.h"

namespace skillwright {

/// Whether the agent looks where a file is, and if not, why not.
enum class Placement { Fine, WrongName, TooDeep, TooShallow, Loose, Linked, Dangling };

/// A file that may be a skill.
struct FoundFile
{
    QString path;
    FileStamp stamp;
    Placement placement;
    bool needsHeader;     ///< Without one it is just a note, such as a README.
    QString linkTarget{}; ///< Where the file really is, if a link leads to it.
};

struct Discovery
{
    std::vector<FoundFile> files; ///< In code-point order of their paths.
    QStringList emptyFolders;     ///< Directly in the root, with no skill file anywhere below.
    QStringList links;            ///< To skills and folders, also those that lead to one that was found already.
    QStringList pluginFolders;    ///< Those that were listed, and hold a folder such as `.claude-plugin`.
    QStringList folders;          ///< Every folder in which a change would matter.
};

/// Finds what the agent finds, and also what its user would expect it to: nothing that looks like a skill is
/// passed over in silence. No file is read.
Discovery discover(const QString &root, const Layout &layout);

/// Why the agent does not see a file, for a placement other than `Fine`.
Refusal refusalFor(Placement placement, const QString &path);

} // namespace skillwright
