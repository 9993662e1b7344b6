#pragma once

#include "app/cli/Command.h"
#include "core/prompt/Estimate.h"

namespace skillwright::cli {

enum class Patience {
    Brief,   ///< Three seconds from now, unless the call has `--wait`.
    Endless, ///< With progress on standard error, once it takes a while.
};

IndexingMonitor indexingFor(const Call &call, Patience patience);
QCommandLineOption waitOption();

/// Gives the reply its `meaning`, and a remark if that is not all there.
void noteMeaning(Reply &reply, Meaning meaning, const Library &library);

QJsonObject toJson(const Estimate &estimate);

/// The two descriptions, one above the other.
QString comparisonWith(const Rival &rival, const QString &ownName);

} // namespace skillwright::cli
