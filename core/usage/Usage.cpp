#include "core/usage/Usage.h"

#include "core/agents/kit/Folders.h"
#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/files/Cache.h"
#include "core/files/Disk.h"
#include "core/files/Preferences.h"
#include "core/secrets/Secrets.h"

#include <QLocale>
#include <QSet>

#include <algorithm>

namespace skillwright {
namespace {

constexpr auto UsagePreference = "readsLogs"_L1;

/// A folder of their own lets the window delete the command line's files too.
Environment withUsageCache(Environment environment)
{
    environment.cacheFolder += u"/usage";
    return environment;
}

/// The files that have changed since then, with the sum of their sizes as the total.
QStringList logsSince(const LogFormat &format, const Environment &environment, qint64 sinceMs, Progress &progress)
{
    QStringList paths;
    qint64 bytes = 0;
    for (const QString &pattern : format.folders) {
        const QString folder = expandedPath(pattern, environment);
        for (const QString &file : filesBelow(folder).filter(u".jsonl"_s)) {
            const FileStamp stamp = stampOf(folder + u'/' + file);
            if (file.endsWith(u".jsonl") && stamp.kind == FileKind::File && stamp.modifiedNs / 1'000'000 >= sinceMs) {
                paths += folder + u'/' + file;
                bytes += stamp.size;
            }
        }
    }
    progress.start(bytes);
    return paths;
}

/// The files as the cache knows them, with what they have gained since.
std::vector<LogFile> caughtUp(const QStringList &paths, const LogFormat &format, const Cache &cache, Progress &progress)
{
    QHash<QString, LogFile> known;
    cache.load([&](QDataStream &stream) {
        quint64 count = 0;
        stream >> count;
        for (LogFile file; count > 0; --count) {
            stream >> file;
            known[file.path] = file;
        }
    });
    std::vector<LogFile> files;
    bool hasChanged = false;
    for (const QString &path : paths) {
        files.push_back(known.contains(path) ? known.take(path) : LogFile{path});
        hasChanged = (!progress.isCancelled() && files.back().catchUp(format, progress)) || hasChanged;
    }
    if (hasChanged && !progress.isCancelled()) {
        cache.store([&](QDataStream &stream) {
            stream << quint64(files.size());
            for (const LogFile &file : files)
                stream << file;
        });
    }
    return files;
}

/// A log has the name that the model wrote, which may be the label in the header or the name of the folder.
class LoggedNames
{
public:
    explicit LoggedNames(const Library &library)
        : m_library(library)
    {
        const auto add = [this](const QString &name, const Skill &skill) {
            if (!m_skills.contains(name))
                m_skills.insert(name, &skill);
        };
        for (const Skill &skill : library.listing())
            add(skill.name(), skill);
        for (const Skill &skill : library.skills())
            add(skill.name(), skill);
        for (const Skill &skill : library.skills()) {
            add(skill.file->headerName, skill);
            add(nameFromPath(skill.path()), skill);
        }
    }

    const Skill *skillCalled(const QString &name) const { return m_skills.value(name); }

    /// A project's skill is not the one of the same name that another project has.
    bool wasAtHand(const Skill &skill, const LogFile &file) const
    {
        const Root &root = m_library.rootOf(skill);
        if (root.owner != Owner::Project || !file.state.contains(u"cwd"))
            return true;
        const QString session = m_library.environment().resolved(file.state[u"cwd"].toString());
        return isWithin(session, folderOf(folderOf(root.path))) || isWithin(session, m_library.environment().project);
    }

private:
    const Library &m_library;
    QHash<QString, const Skill *> m_skills;
};

void countUse(SkillUsage &usage, const LogFile::Entry &use)
{
    if (++usage.uses == 1)
        usage.lastUsed = QDateTime::fromMSecsSinceEpoch(use.timeMs);
    usage.calls += use.kind == LogEvent::Kind::Call ? 1 : 0;
}

} // namespace

bool isUsageOn(const Environment &environment)
{
    return Preferences(environment).value(UsagePreference).toBool();
}

Result<> setUsageOn(const Environment &environment, bool isOn)
{
    if (!isOn)
        deletePath(withUsageCache(environment).cacheFolder);
    return Preferences(environment).set(UsagePreference, isOn);
}

Result<Usage> Usage::read(const Agent &agent, const Environment &environment, int days, Progress &progress)
{
    if (!agent.logs)
        return Error{ErrorCode::Refused, Tr::tr("Skillwright cannot read the logs of %1.").arg(agent.title)};
    const qint64 sinceMs = QDateTime::currentDateTimeUtc().addDays(-days).toMSecsSinceEpoch();
    // In parts, so that neither a new line nor the first reading takes a second copy of everything.
    constexpr Digest partCount = 16;
    QMap<Digest, QStringList> parts;
    for (const QString &path : logsSince(*agent.logs, environment, sinceMs, progress))
        parts[digestOf({path}) % partCount] += path;
    std::vector<LogFile> files;
    for (const auto &[part, paths] : parts.asKeyValueRange()) {
        const Cache cache(withUsageCache(environment), {agent.id, QString::number(part)});
        std::ranges::move(caughtUp(paths, *agent.logs, cache, progress), std::back_inserter(files));
    }
    if (progress.isCancelled())
        return Progress::cancellation();
    return Usage(*agent.logs, std::move(files), sinceMs);
}

Usage::Usage(const LogFormat &format, std::vector<LogFile> files, qint64 sinceMs)
    : m_format(&format)
    , m_files(std::make_shared<const std::vector<LogFile>>(std::move(files)))
{
    m_messages = eventsOnce(sinceMs);
    QHash<const LogFile *, Event> lastMessageIn;
    QMultiHash<Digest, std::size_t> usesWithoutMessage;
    for (const Event &event : m_messages) {
        if (event.entry->kind == LogEvent::Kind::Message) {
            lastMessageIn[event.file] = event;
            continue;
        }
        // A message that was typed while the model worked has no turn of its own.
        const Digest turn = event.entry->turn;
        const Event last = lastMessageIn.value(event.file);
        const bool followsLast = last.entry && (turn == 0 || last.entry->turn == 0 || last.entry->turn == turn);
        if (!followsLast && turn != 0)
            usesWithoutMessage.insert(turn, m_uses.size());
        m_uses.push_back({event, followsLast ? last : Event()});
    }
    std::erase_if(m_messages, [](const Event &event) { return event.entry->kind != LogEvent::Kind::Message; });
    // A sub-agent's use, whose message is in its parent's file.
    for (const Event &message : m_messages) {
        for (const std::size_t use : usesWithoutMessage.values(message.entry->turn))
            m_uses[use].message = message;
    }
    std::ranges::reverse(m_messages);
    std::ranges::reverse(m_uses);
}

/// In the order in which they happened.
std::vector<Usage::Event> Usage::eventsOnce(qint64 sinceMs) const
{
    std::vector<Event> events;
    for (const LogFile &file : *m_files) {
        for (const LogFile::Entry &entry : file.entries) {
            if (entry.timeMs >= sinceMs)
                events.push_back({&file, &entry});
        }
    }
    const auto idOfEvent = [](const Event &event) { return event.entry->id; };
    const auto placeOf = [](const Event &event) { return std::tuple(event.entry->timeMs, event.file, event.entry); };
    std::ranges::sort(events, {}, [&](const Event &event) { return std::pair(idOfEvent(event), placeOf(event)); });
    events.erase(std::ranges::unique(events, {}, idOfEvent).begin(), events.end());
    std::ranges::sort(events, {}, placeOf);
    return events;
}

QList<SkillUsage> Usage::bySkill(const Library &library) const
{
    const LoggedNames names(library);
    QMap<std::pair<QString, QString>, SkillUsage> found;
    const auto usageAt = [&](const QString &name, const QString &path) -> SkillUsage & {
        SkillUsage &usage = found[{name, path}];
        usage.name = name;
        usage.path = path;
        return usage;
    };
    for (const Skill &skill : library.listing())
        usageAt(skill.name(), skill.path());
    for (const Use &use : m_uses) {
        const Skill *const skill = names.skillCalled(use.name());
        if (!skill)
            countUse(usageAt(use.name(), {}), *use.event.entry);
        else if (names.wasAtHand(*skill, *use.event.file))
            countUse(usageAt(skill->name(), skill->path()), *use.event.entry);
    }
    QList<SkillUsage> all = found.values();
    std::ranges::stable_sort(all, std::greater(), &SkillUsage::uses);
    return all;
}

std::vector<Usage::Use> Usage::usesOf(const Library &library, const Skill &skill) const
{
    const LoggedNames names(library);
    std::vector<Use> uses;
    std::ranges::copy_if(m_uses, std::back_inserter(uses), [&](const Use &use) {
        return names.skillCalled(use.name()) == &skill && names.wasAtHand(skill, *use.event.file);
    });
    return uses;
}

SkillUsage Usage::of(const Library &library, const Skill &skill) const
{
    SkillUsage usage{skill.name(), skill.path()};
    for (const Use &use : usesOf(library, skill))
        countUse(usage, *use.event.entry);
    return usage;
}

LoggedMessage Usage::logged(Event message) const
{
    constexpr qsizetype maxLength = 2000;
    const QString text = messageInLog(*m_format, message.file->path, message.entry->offset);
    return {withoutSecrets(text).left(maxLength).trimmed(), QDateTime::fromMSecsSinceEpoch(message.entry->timeMs)};
}

QList<LoggedMessage> Usage::messagesBeforeUses(const Library &library, const Skill &skill, qsizetype max) const
{
    QList<LoggedMessage> messages;
    for (const Use &use : usesOf(library, skill)) {
        if (messages.size() == max)
            break;
        messages += LoggedMessage{use.message.entry ? logged(use.message).text : QString(),
                                  QDateTime::fromMSecsSinceEpoch(use.event.entry->timeMs),
                                  use.event.entry->kind == LogEvent::Kind::Call};
    }
    return messages;
}

QList<LoggedMessage> Usage::missedMessages(const Setup &setup, const Library &library, const Skill &skill,
                                           const IndexingMonitor &indexing, Progress &progress) const
{
    const LoggedNames names(library);
    QHash<const LogFile *, qint64> loadedFrom; // The earliest use comes last.
    for (const Use &use : usesOf(library, skill)) {
        const Event start = use.message.entry ? use.message : use.event;
        loadedFrom[start.file] = start.entry->offset;
    }
    QHash<const LogFile::Entry *, const Use *> started;
    for (const Use &use : m_uses)
        started[use.message.entry] = &use;

    QList<LoggedMessage> missed;
    QSet<QString> tried;
    progress.start(std::min(MaxMessagesTried, messageCount()));
    for (const Event &event : m_messages) {
        if (progress.done() == progress.total() || progress.isCancelled())
            break;
        const Use *const other = started.value(event.entry);
        if (event.entry->offset >= loadedFrom.value(event.file, event.entry->offset + 1)
            || !names.wasAtHand(skill, *event.file) || (other && other->event.entry->kind == LogEvent::Kind::Call))
            continue;
        progress.advance();
        LoggedMessage message = logged(event);
        if (message.text.isEmpty() || tried.contains(message.text))
            continue;
        tried += message.text;
        message.startedInstead = other ? other->name() : QString();
        const Result<Turn> turn = setup.turnFor(library, {.message = message.text, .indexing = indexing});
        if (turn && turn->verdicts[library.indexOf(skill)].fires())
            missed += message;
    }
    return missed;
}

QString usageSentence(const SkillUsage &usage, int days)
{
    if (usage.uses == 0)
        return Tr::tr("Not used in the last %Ln day(s).", nullptr, days);
    return Tr::tr("Used %Ln time(s) in %1 days, last on %2.", nullptr, int(usage.uses))
        .arg(grouped(days), QLocale().toString(usage.lastUsed.date(), QLocale::ShortFormat));
}

} // namespace skillwright
