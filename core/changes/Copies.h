#pragma once

#include "core/changes/Inventory.h"
#include "core/changes/SkillMerge.h"

namespace skillwright {

/// Another folder that holds the same skill, or one of the same name.
struct Copy
{
    enum class State {
        Current,     ///< It has all the changes of the skill that it is compared with.
        Older,       ///< It lacks some, and they can be carried over.
        Conflicting, ///< It lacks some, and was itself changed in the same places.
        Uncertain,   ///< Alike and of the same name, but they are not known to have been equal once.
        Unrelated,
    };

    /// What carrying one skill's changes into another gives.
    struct Transfer
    {
        Snapshot base;
        Snapshot theirs;
        SkillMerge merge;
    };

    Inventory::Place place;
    QString path;
    State state = State::Current;
    bool hasOwnChanges = false; ///< Which the skill that it is compared with lacks.
    Lineage lineage{};
    Snapshot snapshot{};
    Snapshot sharedWithSource{}; ///< The copy without its own changes.
    Transfer transfer{};

    const Agent &agent() const { return *place.setup->agent; }
};

/// A skill beside all its copies that can be written to.
struct Family
{
    /// Copies that Skillwright made are on record. Any other is known by a version that both once had.
    static Result<Family> of(const Inventory &inventory, const QString &skillPath);

    QString path;
    Lineage lineage;
    Snapshot snapshot;
    QList<Copy> copies{};
};

} // namespace skillwright
