#pragma once

#include <QString>

// Whether a value could be a real secret, judged by its own characters.

namespace skillwright::secrets {

/// Such as `YOUR_KEY`, `xxxx`, `changeme`, or a key from a vendor's manual.
bool isPlaceholder(const QString &value);

/// Such as `$TOKEN`, `{{ vault.key }}`, `config.password` or a path: it says where the secret is.
bool isReference(const QString &value);

/// Made by a machine: long, and neither words nor a counting sequence.
bool isRandomToken(const QString &value);

/// Random, or letters mixed with digits or signs, as people make passwords.
bool isPassword(const QString &value);

/// Also plain words or digits. For places where nothing but a password can stand.
bool isAnyPassword(const QString &value);

} // namespace skillwright::secrets
