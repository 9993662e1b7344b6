#pragma once

#include "core/changes/Inventory.h"
#include "core/changes/SkillMerge.h"
#include "core/sources/ForeignOrigins.h"
#include "core/sources/Staging.h"

namespace skillwright {

/// An install, an update or a copy to another agent.
struct InstallRequest
{
    QList<Source> sources;
    QString tier{};               ///< Empty for the default one.
    const Agent *agent = nullptr; ///< If not the chosen one.
    StagingOptions options{};
    QString updates{};                      ///< The skill that this is a new version of. No other is touched.
    std::optional<ForeignOrigin> foreign{}; ///< If another program installed that skill.
};

InstallRequest copyRequest(const QStringList &skillPaths, const Agent &agent);

/// Where the skills go.
Result<Root> rootFor(const Inventory &inventory, const InstallRequest &request);

enum class OnConflict { Refuse, Keep, Replace, Both };

/// What to do with one staged skill.
struct InstallOrder
{
    StagedSkill skill;
    OnConflict onConflict = OnConflict::Refuse;
    bool repair = false;
    bool keepsLocalChanges = false; ///< When it replaces a skill.
    bool overridesAlarms = false;   ///< Without this, a skill that raises one fails the plan.
};

/// How an incoming skill stands to the installed one that it would replace.
struct Conflict
{
    QString path;         ///< Empty if there is none.
    QStringList edited{}; ///< By the user. Without an origin, whatever differs.
    QStringList added{};
    bool hasOrigin = false;
    bool isSameVersion = false;
    std::optional<Error> objection{}; ///< `Refused` for an alarm, `Invalid` if it would not load.
    SkillMerge merge{};               ///< What keeping the user's changes would give.
    Snapshot mine{};
    Snapshot theirs{};
};

struct InstallPlan
{
    struct Entry
    {
        QString name;
        QString path;
        QStringList leftOut{}; ///< Files in which the user's changes stood in the way of the new version's.
        bool wasUpToDate = false;
    };

    Plan plan;
    QList<Entry> installed{};
    QStringList kept{}; ///< Names whose old copy stayed.
};

QString leftOutSentence(const QStringList &files);

/// The plan alone, with what was left out among its notes.
Result<Plan> planWithNotes(const Result<InstallPlan> &planned);

/// Plans the skills of one request into one root. The inventory is that of the agent which gets them.
class Installer
{
public:
    Installer(const Inventory &inventory, InstallRequest request, Root root);

    Conflict conflictOf(const InstallOrder &order) const;
    Result<InstallPlan> plan(const QList<InstallOrder> &orders) const;

private:
    struct Incoming;

    std::optional<Error> objectionTo(const InstallOrder &order, bool isRepaired) const;
    QString installedFor(const StagedSkill &skill) const;
    QStringList siblingsLeftOut(const QList<InstallOrder> &orders) const;
    Result<Incoming> incomingFor(const InstallOrder &order, const QString &installed, const QString &name) const;
    Result<> add(const InstallOrder &order, const QString &installed, InstallPlan::Entry entry,
                 InstallPlan &plan) const;
    Result<> addLineage(const InstallOrder &order, const Incoming &incoming, const QString &path, Plan &plan) const;

    const Inventory &m_inventory;
    InstallRequest m_request;
    Root m_root;
    Identities m_identities;
    QHash<QString, QString> m_byName;
};

} // namespace skillwright
