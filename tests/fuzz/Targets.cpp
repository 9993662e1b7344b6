#include "tests/fuzz/Targets.h"

namespace skillwright::fuzzing {

const QMap<QString, Target> &allTargets()
{
    static const QMap<QString, Target> targets{
        {u"config"_s, fuzzConfig},   {u"document"_s, fuzzDocument}, {u"edit"_s, fuzzEdit},
        {u"header"_s, fuzzHeader},   {u"logs"_s, fuzzLogs},         {u"markdown"_s, fuzzMarkdown},
        {u"meaning"_s, fuzzMeaning}, {u"readers"_s, fuzzReaders},   {u"records"_s, fuzzRecords},
        {u"replies"_s, fuzzReplies}, {u"sources"_s, fuzzSources},   {u"staging"_s, fuzzStaging},
        {u"texts"_s, fuzzTexts}};
    return targets;
}

} // namespace skillwright::fuzzing
