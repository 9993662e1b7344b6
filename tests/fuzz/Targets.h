#pragma once

#include "core/agents/Agent.h"
#include "core/base/Strings.h"

namespace skillwright::fuzzing {

// Each takes any bytes, and ends the program if the engine breaks a promise on them.
void fuzzHeader(const QByteArray &input);
void fuzzEdit(const QByteArray &input);
void fuzzReaders(const QByteArray &input);
void fuzzMeaning(const QByteArray &input);
void fuzzConfig(const QByteArray &input);
void fuzzLogs(const QByteArray &input);
void fuzzReplies(const QByteArray &input);
void fuzzStaging(const QByteArray &input);
void fuzzDocument(const QByteArray &input);
void fuzzSources(const QByteArray &input);
void fuzzMarkdown(const QByteArray &input);
void fuzzRecords(const QByteArray &input);
void fuzzTexts(const QByteArray &input);

using Target = void (*)(const QByteArray &input);

const QMap<QString, Target> &allTargets();

inline void require(bool isKept, const char *promise)
{
    if (!isKept)
        qFatal("Broken promise: %s", promise);
}

inline bool liesIn(Range inner, Range outer)
{
    return outer.start <= inner.start && inner.start <= inner.end && inner.end <= outer.end;
}

} // namespace skillwright::fuzzing
