#include "ui/session/OverviewWatch.h"

#include "core/base/Platform.h"
#include "core/files/Preferences.h"
#include "ui/session/OffThread.h"
#include "ui/session/Session.h"

#include <QJsonArray>

namespace skillwright {

namespace {

/// Skills with one job are ignored by pairs, so that two of three do not come back when the third has gone.
QStringList idsToIgnore(const Suggestion &suggestion)
{
    if (suggestion.kind != Suggestion::Kind::SameJob)
        return {suggestion.id()};
    QStringList ids;
    Suggestion pair = suggestion;
    for (qsizetype one = 0; one < suggestion.skills.size(); ++one) {
        for (const QString &other : suggestion.skills.first(one)) {
            pair.skills = {suggestion.skills[one], other};
            ids += pair.id();
        }
    }
    return ids;
}

} // namespace

OverviewWatch::OverviewWatch(Session &session)
    : m_session(session)
{
    m_pool.setMaxThreadCount(1);
    connect(&session, &Session::scanned, this, &OverviewWatch::refresh);
    connect(&session, &Session::preferencesChanged, this, &OverviewWatch::refresh);
    connect(&m_indexing, &QFutureWatcherBase::finished, this, [this] {
        m_isIndexing = false;
        if (m_hasIndexed && !m_progress->isCancelled())
            addDetails();
    });
}

OverviewWatch::~OverviewWatch()
{
    m_progress->cancel();
}

void OverviewWatch::setActive(bool isActive)
{
    if (std::exchange(m_isActive, isActive) != isActive)
        refresh();
}

QList<Suggestion> OverviewWatch::suggestions() const
{
    QList<Suggestion> wanted = m_overview.suggestions;
    if (!m_ignored.isEmpty())
        wanted.removeIf([this](const Suggestion &suggestion) {
            return std::ranges::all_of(idsToIgnore(suggestion),
                                       [this](const QString &id) { return m_ignored.contains(id); });
        });
    return wanted;
}

QMap<Suggestion::Kind, QList<Suggestion>> OverviewWatch::suggestionsByKind() const
{
    QMap<Suggestion::Kind, QList<Suggestion>> byKind;
    for (const Suggestion &suggestion : suggestions())
        byKind[suggestion.kind] += suggestion;
    return byKind;
}

void OverviewWatch::setIgnored(const QList<Suggestion> &suggestions, bool isIgnored)
{
    for (const Suggestion &suggestion : suggestions) {
        for (const QString &id : idsToIgnore(suggestion)) {
            if (isIgnored)
                m_ignored += id;
            else
                m_ignored -= id;
        }
    }
    m_session.prefer(u"ignored"_s, QJsonArray::fromStringList(m_ignored.values()));
    emit changed();
}

void OverviewWatch::refresh()
{
    m_progress->cancel();
    m_details.abandon();
    if (!m_isActive) {
        m_listing.abandon();
        return;
    }
    if (!m_survey) {
        const QStringList ids = Preferences(m_session.environment()).value(u"ignored"_s).toVariant().toStringList();
        m_ignored = {ids.begin(), ids.end()};
    }
    m_listing.run(
        [choice = Choice{&m_session.agent(), m_session.environment()},
         earlier = m_survey ? m_survey->views() : QList<AgentView>(),
         current = AgentView{m_session.sharedSetup(), m_session.libraryOnDisk()}, before = m_overview] {
            const auto survey = sharedOffThread(Survey(choice, earlier, current));
            return std::pair(survey, survey->list(before));
        },
        [this](std::pair<std::shared_ptr<const Survey>, Overview> listed) {
            m_survey = listed.first;
            m_overview = std::move(listed.second);
            m_progress->cancel();
            m_progress = std::make_shared<Progress>();
            m_hasIndexed = false;
            emit changed();
            addDetails();
        });
}

void OverviewWatch::addDetails()
{
    m_details.abandon();
    m_details.run(
        [survey = m_survey, listed = m_overview, progress = m_progress] {
            Overview overview = listed;
            survey->addDetails(overview, *progress);
            if (!progress->isCancelled())
                survey->addOverlaps(overview);
            return overview;
        },
        [this](Overview overview) {
            m_overview = std::move(overview);
            inspect();
            emit changed();
        });
}

void OverviewWatch::inspect()
{
    m_details.run(
        [survey = m_survey, detailed = m_overview, progress = m_progress] {
            Overview overview = detailed;
            survey->addInspections(overview, *progress);
            return overview;
        },
        [this](Overview overview) {
            m_overview = std::move(overview);
            m_hasDetails = true;
            if (m_overview.meaning == Meaning::Partial && !m_hasIndexed)
                index();
            emit changed();
        });
}

void OverviewWatch::index()
{
    m_hasIndexed = true;
    m_isIndexing = true;
    m_indexing.setFuture(QtConcurrent::run(&m_pool, [survey = m_survey, progress = m_progress] {
        lowerThreadPriority();
        survey->index([&](qsizetype, qsizetype) { return !progress->isCancelled(); });
    }));
}

} // namespace skillwright
