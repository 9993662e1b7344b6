#pragma once

#include <QString>

namespace skillwright {

/// Whether a file is of a kind that holds someone's own settings or keys, such as `prod.env`, `.netrc` or `id_rsa`.
/// It goes by the relative path alone. Backups of such a file count, and templates such as `.env.example` do not.
bool isSettingsFile(const QString &relativePath);

/// Whether a file must not leave along with `mainFile`, the skill or workspace file that holds or imports it.
/// That is a file of settings, a link to one, and a file or folder that was closed to all but its owner. Where the
/// main file and its folder are closed too, that is how this account makes every file, and it singles out nothing.
bool isPrivateFile(const QString &file, const QString &mainFile);

/// Whether no other account may read it.
bool isOwnerOnly(const QString &path);

} // namespace skillwright
