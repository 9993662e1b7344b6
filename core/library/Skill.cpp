#include "core/library/Skill.h"

#include "core/base/Strings.h"

namespace skillwright {

QString idOf(Status status)
{
    switch (status) {
    case Status::Ready: return u"ready"_s;
    case Status::NeedsSetup: return u"needs-setup"_s;
    case Status::Broken: return u"broken"_s;
    case Status::Replaced: return u"replaced"_s;
    case Status::Off: return u"off"_s;
    case Status::NeedsAttention: return u"needs-attention"_s;
    }
    Q_UNREACHABLE();
}

QString titleOf(Status status)
{
    switch (status) {
    case Status::Ready: return Tr::tr("Ready");
    case Status::NeedsSetup: return Tr::tr("Needs setup");
    case Status::Broken: return Tr::tr("Broken");
    case Status::Replaced: return Tr::tr("Replaced");
    case Status::Off: return Tr::tr("Off");
    case Status::NeedsAttention: return Tr::tr("Needs attention");
    }
    Q_UNREACHABLE();
}

} // namespace skillwright
