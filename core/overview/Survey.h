#pragma once

#include "core/base/Progress.h"
#include "core/overview/Overview.h"

namespace skillwright {

/// One agent's skills at one moment.
struct AgentView
{
    std::shared_ptr<const Setup> setup;
    std::shared_ptr<const Library> library;
};

/// A look at the skills of every agent on this computer. It makes an overview in steps, the quickest first; no later
/// step adds, removes or reorders skills. It never changes, so any thread may use it.
class Survey
{
public:
    /// `earlier` saves reading the files that have not changed. `current` is the chosen agent's view, if that is at
    /// hand.
    explicit Survey(const Choice &choice, const QList<AgentView> &earlier = {}, const AgentView &current = {});

    const QList<AgentView> &views() const { return m_views; }
    const AgentView &viewOf(const Agent &agent) const;
    const Environment &environment() const { return m_environment; }
    const Skill &skillAt(const Holding &holding) const { return *viewOf(*holding.agent).library->at(holding.path); }

    /// What is known without reading more. What `before` knew from the later steps stays until they are taken again,
    /// but for a few skills that have changed since they are taken at once.
    Overview list(const Overview &before = {}) const;

    /// Copies, uploads, use, tests, and what the instructions say.
    void addDetails(Overview &overview, Progress &progress) const;

    /// What the checks and the review find. After the details.
    void addInspections(Overview &overview, Progress &progress) const;

    /// Computes the embeddings that are missing.
    void index(const IndexingMonitor &monitor) const;

    /// The skills that do one job, as far as the embeddings that there are can tell.
    void addOverlaps(Overview &overview) const;

    /// The keys of the skills that a search finds, the best first.
    QStringList search(const Overview &overview, const QString &text) const;

private:
    void catchUpOn(const QSet<QString> &keys, Overview &overview) const;

    Environment m_environment;
    QList<AgentView> m_views;
};

} // namespace skillwright
