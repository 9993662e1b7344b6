#include "core/checks/Actions.h"
#include "core/checks/Alarms.h"
#include "core/skill/Names.h"
#include "core/sources/ClawHub.h"
#include "core/sources/DiscoveryIndex.h"
#include "core/sources/Mentions.h"
#include "core/sources/RepositoryPages.h"
#include "tests/fuzz/Scratch.h"
#include "tests/fuzz/Targets.h"

#include <QJsonArray>
#include <QJsonDocument>

// The input is pasted text, a catalogue's answer and a skill's markdown at once. Nothing is fetched.

namespace skillwright::fuzzing {

void fuzzSources(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    const Source source = Source::fromText(text);
    require(source.isAddress() || source.location.isEmpty(), "pasted text never names a local file");
    require(!fetchesFor(QUrl(source.location)).isEmpty(), "every address stands for something");
    if (const std::optional<HubSkill> skill = HubSkill::at(QUrl(source.location)))
        require(!skill->slug.isEmpty(), "a registry's skill has a name");

    const DiscoveryIndex index = DiscoveryIndex::parse({}, input).valueOr({});
    for (const DiscoveryIndex::Entry &entry : index.entries)
        require(isWellFormedName(entry.name), "an entry's name can be that of a folder");

    for (const QJsonValue row : QJsonDocument::fromJson(input)[u"results"].toArray()) {
        const Source listed = hubEntryFrom(row, ClawHubAddress).source;
        require(listed.isAddress() || listed.location.isEmpty(), "a catalogue never names a local file");
    }

    qsizetype end = 0;
    for (const Mention &mention : mentionsIn(text))
        require(std::exchange(end, mention.range.end) <= mention.range.start && end <= text.size(),
                "mentions lie in the text, apart");
    for (const Action &action : actionsIn(text, true))
        require(action.range.start >= 0 && action.range.end <= text.size(), "an action lies in the text");
    for (const Alarm &alarm : alarmsIn(text, false))
        require(alarm.range.start >= 0 && alarm.range.end <= text.size(), "an alarm lies in the text");
}

} // namespace skillwright::fuzzing
