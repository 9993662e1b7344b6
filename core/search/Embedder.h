#pragma once

#include "core/base/Digest.h"
#include "core/base/Environment.h"
#include "core/base/Result.h"
#include "core/search/Embedding.h"
#include "core/search/Fit.h"

#include <QCache>

#include <atomic>
#include <memory>
#include <mutex>

namespace skillwright {

/// A text that messages are compared with: a skill's name and description, or without a name a part of one.
struct SkillPassage
{
    QString name;
    QString description;
    Digest digest = digestOf({name, description});

    /// What the model reads.
    QString text() const;
};

/// A message, or a skill, in the form in which passages are compared with it.
struct Probe
{
    Embedding direction;
    float weight;       ///< Turns a similarity into a score. A bland message has little.
    float typicalScore; ///< The best that a skill about something else entirely gets.
    float chanceScore;  ///< The second best of those, since the best may happen to be about the same thing.
};

/// The embedding model with its cache, shared by all libraries of one environment. Any thread may use it.
///
/// Nothing touches the model until `load` is called. Before that, and after a failure, there are no embeddings.
class Embedder
{
public:
    static constexpr std::size_t MaxPassageTokens = 256;
    static constexpr std::size_t MaxMessageTokens = 128;

    static std::shared_ptr<Embedder> of(const Environment &environment);
    static QString modelPathIn(const Environment &environment);

    explicit Embedder(Environment environment);
    ~Embedder();
    Q_DISABLE_COPY_MOVE(Embedder)

    /// The first time on a computer, this embeds some typical texts. If the monitor stops that, the next call goes on.
    void load(const IndexingMonitor &monitor);
    bool isLoaded() const { return m_isLoaded; }
    std::optional<Error> failure() const;

    /// Computes the embeddings that are missing, in order, on several cores. The monitor is called on this thread.
    void embed(std::span<const SkillPassage> passages, const IndexingMonitor &monitor);

    /// Messages are remembered for a while, and never stored.
    std::optional<Probe> probeFor(const QString &message);
    std::optional<Probe> probeFor(const SkillPassage &passage) const;

    /// One for each passage; nothing where it has no embedding yet.
    std::vector<std::optional<float>> similarities(const Probe &probe, std::span<const SkillPassage> passages) const;

    /// Whether the model knows the word too well for it to be a slip of the finger. Without the model, any word is.
    bool isCommonWord(const QString &lowerCaseWord) const;

    /// Changes whenever a ranking may have come to know more.
    quint64 revision() const { return m_revision; }

private:
    struct Centre;
    struct Model;

    bool learnWhatIsTypical(const IndexingMonitor &monitor);
    void embedAround(const Centre &centre, std::span<const SkillPassage> passages, const IndexingMonitor &monitor);
    void fail(const Error &error);

    Environment m_environment;
    std::mutex m_loading;
    std::unique_ptr<Model> m_model;
    std::atomic<bool> m_isLoaded = false;
    std::atomic<quint64> m_revision = 0;
    mutable std::mutex m_mutex;
    std::optional<Error> m_failure;
    QCache<QString, Probe> m_probes{1000};
};

} // namespace skillwright
