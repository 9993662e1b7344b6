#pragma once

#include "core/llm/ServerModel.h"

#include <QObject>

// The keychain may ask the user, so these answer later, on the main thread, and only while `context` lives.
// A key is kept for one address, so it never goes to another.

namespace skillwright {

/// With the proxy for that address.
ModelAccess accessWithKey(const ModelSettings &settings, const QString &key, const Environment &environment);

/// Fetches the key, from wherever the settings say.
void unlockModel(const ModelSettings &settings, const Environment &environment, QObject *context,
                 const std::function<void(const Result<ModelAccess> &)> &then);

void storeKey(const ModelSettings &settings, const QString &key, QObject *context,
              const std::function<void(const Result<> &)> &then);
void forgetKey(const ModelSettings &settings);

} // namespace skillwright
