#pragma once

#include "core/overview/Survey.h"
#include "ui/common/LatestTask.h"

#include <QThreadPool>

namespace skillwright {

class Session;

/// Keeps the overview up to date while someone is looking at it: the list first, then the slower columns.
class OverviewWatch : public QObject
{
    Q_OBJECT

public:
    explicit OverviewWatch(Session &session);
    ~OverviewWatch() override;
    Q_DISABLE_COPY_MOVE(OverviewWatch)

    void setActive(bool isActive);

    /// Nothing until the first list is there.
    std::shared_ptr<const Survey> survey() const { return m_survey; }
    const Overview &overview() const { return m_overview; }

    /// Whether the slower steps have run at least once.
    bool hasDetails() const { return m_hasDetails; }
    bool isBusy() const { return m_listing.isBusy() || m_details.isBusy() || m_isIndexing; }

    /// Those that the user has not asked to ignore.
    QList<Suggestion> suggestions() const;
    QMap<Suggestion::Kind, QList<Suggestion>> suggestionsByKind() const;
    qsizetype ignoredCount() const { return m_overview.suggestions.size() - suggestions().size(); }
    void setIgnored(const QList<Suggestion> &suggestions, bool isIgnored);

    void refresh();

signals:
    void changed();

private:
    void addDetails();
    void inspect();
    void index();

    Session &m_session;
    bool m_isActive = false;
    bool m_hasDetails = false;
    bool m_isIndexing = false;
    bool m_hasIndexed = false; ///< For this survey.
    std::shared_ptr<const Survey> m_survey;
    Overview m_overview;
    QSet<QString> m_ignored;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    LatestTask<std::pair<std::shared_ptr<const Survey>, Overview>> m_listing;
    LatestTask<Overview> m_details;
    QThreadPool m_pool; ///< A thread of its own, since a priority that was lowered cannot be raised again.
    QFutureWatcher<void> m_indexing;
};

} // namespace skillwright
