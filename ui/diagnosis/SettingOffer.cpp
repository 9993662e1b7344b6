#include "ui/diagnosis/SettingOffer.h"

#include "core/changes/ConfigPlan.h"
#include "ui/common/Widgets.h"
#include "ui/session/Applying.h"

namespace skillwright {

Notice::Action settingAction(Session &session, const Agent &agent, const SettingAdvice &advice)
{
    const Change change{.plan = [](const Inventory &inventory) { return planAdvisedSetting(inventory.setup()); },
                        .summary = [&agent](const Receipt &) { return settingChangedSentence(agent); },
                        .agent = &agent};
    return {advice.title, [&session, change] { applyChange(session, change); },
            [byHand = advice.byHand] { return plainToolTip(byHand); }};
}

} // namespace skillwright
