#include "core/agents/openclaw/OpenClawShipped.h"

#include "core/agents/kit/ConfigStack.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <algorithm>
#include <span>

namespace skillwright::openclaw {
namespace {

constexpr auto UsualPackageFolder = "/usr/lib/node_modules/openclaw"_L1;

constexpr std::array InSkills{
    ShippedSkill{"clawhub"_L1, 140},
    ShippedSkill{"control-ui"_L1, 170},
    ShippedSkill{"diagram-maker"_L1, 90},
    ShippedSkill{"healthcheck"_L1, 106},
    ShippedSkill{"meme-maker"_L1, 81},
    ShippedSkill{"node-connect"_L1, 161},
    ShippedSkill{"node-inspect-debugger"_L1, 85},
    ShippedSkill{"notion"_L1, 110},
    ShippedSkill{"python-debugpy"_L1, 87},
    ShippedSkill{"skill-creator"_L1, 108},
    ShippedSkill{"spike"_L1, 91},
    ShippedSkill{"taskflow"_L1, 118},
    ShippedSkill{"taskflow-inbox-triage"_L1, 118},
    ShippedSkill{"tmux"_L1, 111},
    ShippedSkill{"visualize"_L1, 114},
    ShippedSkill{"weather"_L1, 125},
};
constexpr std::array InCustodianSkills{
    ShippedSkill{"add-model-provider"_L1, 105},
    ShippedSkill{"cloud-image-bake"_L1, 95},
    ShippedSkill{"configure-channel"_L1, 95},
    ShippedSkill{"diagnose-gateway"_L1, 89},
};

/// By the plugin that brings them.
constexpr std::array InPlugins{std::pair("browser"_L1, ShippedSkill{"browser-automation"_L1, 159}),
                               std::pair("canvas"_L1, ShippedSkill{"canvas"_L1, 102})};

} // namespace

QList<Shipped> shippedSkillsOf(const Installation &installation)
{
    const QStringList allowed = textsOf(installation.config.value(u"skills.allowBundled"_s));
    const QJsonValue forAgent = installation.agentValue(u"skills"_s);
    const QJsonValue entries = installation.config.value(u"skills.entries"_s);
    QList<Shipped> all;
    const auto add = [&](const ShippedSkill &skill, const QString &folder) {
        if (entries[skill.name][u"enabled"].toBool(true)
            && (!forAgent.isArray() || textsOf(forAgent).contains(skill.name)))
            all += Shipped{skill, mainFileIn(folder + u'/' + skill.name)};
    };
    const auto addFromPackage = [&](std::span<const ShippedSkill> skills, const QString &folder) {
        for (const ShippedSkill &skill : skills) {
            if (allowed.isEmpty() || allowed.contains(skill.name))
                add(skill, UsualPackageFolder + folder);
        }
    };
    addFromPackage(InSkills, u"/skills"_s);
    addFromPackage(InCustodianSkills, u"/custodian-skills"_s);
    for (const auto &[plugin, skill] : InPlugins) {
        if (installation.allowsPlugin(plugin))
            add(skill, installation.environment.displayed(installation.stateFolder + u"/plugin-skills"));
    }
    return all;
}

bool isInPackage(const QString &name)
{
    return std::ranges::count(InSkills, name, &ShippedSkill::name)
               + std::ranges::count(InCustodianSkills, name, &ShippedSkill::name)
           > 0;
}

} // namespace skillwright::openclaw
