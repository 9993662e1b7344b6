#pragma once

#include "core/base/Strings.h"

#include <QDir>

#include <qt_windows.h>

#include <memory>
#include <string>

namespace skillwright::win32 {

struct CloseFile
{
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseFile>;

/// The spelling that Windows takes literally: of any length, and with `aux` or a last dot as part of a name.
inline std::wstring literalPath(const QString &path)
{
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return (native.startsWith(uR"(\\)") ? uR"(\\?\UNC)" + native.sliced(1) : uR"(\\?\)" + native).toStdWString();
}

/// Opens a file or folder without keeping anyone from changing, renaming or deleting it. Null if that fails.
inline Handle openShared(const QString &path, DWORD access, DWORD flags = 0)
{
    if (path.isEmpty())
        return {};
    const HANDLE handle =
        ::CreateFileW(literalPath(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                      nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr);
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

} // namespace skillwright::win32
