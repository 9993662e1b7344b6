#pragma once

#include "core/changes/ConfigPlan.h"

namespace skillwright {

/// Adds steps that move, rename and remove skills, and takes along what refers to them: the links by which other
/// agents have them, and each agent's switch.
class Relocation
{
public:
    Relocation(const Inventory &inventory, Plan &plan);

    /// Returns where the skill's file will be.
    QString move(const QString &skillPath, const Move &move, bool takesSwitches = true);

    /// For a file whose bytes have changed: if its name has, its folder follows. Returns where the file will be.
    QString followName(const QString &skillPath, const QByteArray &before, const QByteArray &after);

    void remove(const QString &skillPath);

    /// Adds the changes to configurations.
    Result<> finish();

private:
    struct Texts
    {
        QByteArray before;
        QByteArray after;
    };

    /// The links that lead to a skill's folder or into it, each with the rest of its target.
    QList<std::pair<QString, QString>> linksInto(const QString &location) const;

    /// Returns how the paths have changed by which agents know the skill.
    QList<Move> moveWithLinks(const Move &move, bool renamesLinks);
    void followSwitches(const QString &skillPath, const QList<Move> &moves, const Texts &texts);

    const Inventory &m_inventory;
    Plan &m_plan;
    ConfigEdits m_configs;
    std::optional<Error> m_failure;
    mutable std::optional<QMultiMap<QString, QString>> m_links; ///< By their targets.
};

} // namespace skillwright
