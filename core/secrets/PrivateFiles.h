#pragma once

#include <QString>

namespace skillwright {

/// Whether a file is of a kind that holds someone's own settings or keys, such as `prod.env`, `.netrc` or `id_rsa`.
/// It goes by the relative path alone. Backups of such a file count, and templates such as `.env.example` do not.
bool isSettingsFile(const QString &relativePath);

} // namespace skillwright
