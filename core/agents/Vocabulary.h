#pragma once

#include <QStringView>

// The names that agents have given to parts of a skill's header. It holds data alone, since the field table, which
// reads any skill without an agent, includes it.

namespace skillwright::vocabulary {

/// The keys below `metadata` under which agents keep their own fields. A new value goes under the first.
constexpr QStringView Namespaces = u"agenc openclaw clawdbot hermes";

constexpr const char *PriorityKey = "metadata.agenc.priority";
constexpr const char *CapabilitiesKey = "metadata.agenc.capabilities";

/// In the order of their bits.
constexpr QStringView Capabilities =
    u"COMPUTE INFERENCE STORAGE NETWORK SENSOR ACTUATOR COORDINATOR ARBITER VALIDATOR AGGREGATOR";

} // namespace skillwright::vocabulary
