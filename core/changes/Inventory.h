#pragma once

#include "core/agents/Agent.h"

namespace skillwright {

/// All agents on this computer, seen from one of them: what a change has to reckon with.
/// It looks at the skills only when first asked about them; from then on any thread may read it.
class Inventory
{
public:
    /// A skill as one agent has it.
    struct Place
    {
        const Setup *setup;
        const Root *root;
    };

    /// `earlier` saves reading the files that have not changed.
    explicit Inventory(const Choice &choice, std::shared_ptr<const Library> earlier = {});

    const Setup &setup() const { return *m_setups.front(); }
    std::shared_ptr<const Setup> sharedSetup() const { return m_setups.front(); }
    const Environment &environment() const { return setup().environment; }

    /// The chosen agent's view, of a store that covers the folders of all.
    const Library &library() const { return *sharedLibrary(); }
    const std::shared_ptr<const Library> &sharedLibrary() const;

    /// One for each agent that looks there. The agent whose own folder it is comes first.
    QList<Place> placesOf(const QString &path) const;

    /// Why a file must be left alone, if another program looks after it.
    std::optional<Error> whyReadOnly(const QString &path) const;

    /// What is moved or removed as the skill: its folder, unless that is one of an agent's own.
    QString locationOf(const QString &skillPath) const;

    /// The skills of any agent that have this name, in their header or from their place.
    QList<const SkillFile *> skillsNamed(const QString &name) const;

private:
    struct RealRoot
    {
        Place place;
        QString realPath;
    };

    std::vector<std::shared_ptr<const Setup>> m_setups;
    QList<RealRoot> m_roots;
    mutable std::shared_ptr<const Library> m_earlier;
    mutable std::shared_ptr<const Library> m_library;
};

} // namespace skillwright
