#pragma once

#include "core/base/Platform.h"

// Qt's answers, for the platforms to fall back on. Only Qt sees the files that are compiled into the program.

namespace skillwright::portable {

FileStamp stampOf(const QString &path);
std::vector<FolderEntry> entriesOf(const QString &folder);

} // namespace skillwright::portable
