#pragma once

#include "core/agents/Agent.h"
#include "core/usage/LogFile.h"

#include <QDateTime>

namespace skillwright {

/// Claude Code deletes older logs.
constexpr int DefaultUsageDays = 30;

/// Whether the person has let the window read agents' logs.
bool isUsageOn(const Environment &environment);

/// Switching it off also deletes what was kept of the logs.
Result<> setUsageOn(const Environment &environment, bool isOn);

struct SkillUsage
{
    QString name;
    QString path{}; ///< Empty for one that is not in the library, such as the agent's own or a removed one.
    qsizetype uses = 0;
    qsizetype calls = 0; ///< Those of the uses for which the person asked by name.
    QDateTime lastUsed{};
};

/// Something that the person typed, read from the log when it is wanted. Secrets are blacked out.
struct LoggedMessage
{
    QString text; ///< Empty if the log does not have it.
    QDateTime time;
    bool isCall = false;
    QString startedInstead{}; ///< For a message that did not start the skill: the name of one that it did.
};

/// What an agent's own logs say of its skills. The logs are only read. It never changes, so any thread may use it.
class Usage
{
public:
    /// Only the latest messages are tried for their fit, since each takes a ranking.
    static constexpr qsizetype MaxMessagesTried = 300;

    /// Reads what the logs have gained since the last time. Fails for an agent without `logs`.
    static Result<Usage> read(const Agent &agent, const Environment &environment, int days, Progress &progress);

    /// How many messages the person sent. With none, a skill without uses is not known to be idle.
    qsizetype messageCount() const { return std::ssize(m_messages); }

    /// Each skill of the library that the agent loads, and each other that was used; the most used first.
    QList<SkillUsage> bySkill(const Library &library) const;
    SkillUsage of(const Library &library, const Skill &skill) const;

    /// The messages after which the skill was used, the latest first.
    QList<LoggedMessage> messagesBeforeUses(const Library &library, const Skill &skill, qsizetype max) const;

    /// The messages that fit the skill as it is now, and did not start it; the latest first. Those are left out that
    /// came when the session had already loaded it.
    QList<LoggedMessage> missedMessages(const Setup &setup, const Library &library, const Skill &skill,
                                        const IndexingMonitor &indexing, Progress &progress) const;

private:
    struct Event
    {
        const LogFile *file = nullptr;
        const LogFile::Entry *entry = nullptr;
    };

    struct Use
    {
        Event event;
        Event message;

        const QString &name() const { return event.file->names[event.entry->name]; }
    };

    Usage(const LogFormat &format, std::vector<LogFile> files, qint64 sinceMs);

    std::vector<Event> eventsOnce(qint64 sinceMs) const;
    std::vector<Use> usesOf(const Library &library, const Skill &skill) const;
    LoggedMessage logged(Event message) const;

    const LogFormat *m_format;
    std::shared_ptr<const std::vector<LogFile>> m_files;
    std::vector<Event> m_messages; ///< The latest first, as are the uses.
    std::vector<Use> m_uses;
};

/// "Used 3 times in the last 30 days, last on …".
QString usageSentence(const SkillUsage &usage, int days);

} // namespace skillwright
