#pragma once

#include "core/llm/Model.h"

namespace skillwright {

/// What the person knows, in their own words. Any part may be empty.
struct DraftMaterial
{
    QString purpose;
    QString requests; ///< What people would ask.
    QString notes;
    QStringList files;

    bool isEmpty() const;
};

/// The text of a `SKILL.md`. Its header is written here, so that a model cannot give the skill tools or hooks. The
/// rest is a stranger's text, to be checked and reviewed as any that is installed.
Result<QString> draftSkill(Model &model, const DraftMaterial &material, Progress &progress,
                           const Model::Growth &onGrowth = {});

} // namespace skillwright
