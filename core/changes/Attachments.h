#pragma once

#include "core/base/Environment.h"
#include "core/base/Progress.h"
#include "core/changes/Plan.h"

#include <QTemporaryDir>

namespace skillwright {

/// Takes in files and folders for a skill's folder, each under a name that is still free there. They wait in `aside`
/// until the plan is applied, and its `skills` are their paths to be.
Result<Plan> planAttach(const QString &skillFolder, const QStringList &sources, const QTemporaryDir &aside,
                        OperatingSystem system, Progress &progress);

/// `letter.docx`, or else `letter-2.docx`.
QString unusedFileName(const QString &name, const std::function<bool(const QString &)> &isUsed);

/// Whether a path, as typed for renaming, stays inside the skill and can name a file everywhere.
bool isUsableAttachmentPath(const QString &relativePath);

} // namespace skillwright
