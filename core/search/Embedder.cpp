#include "core/search/Embedder.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/log/Categories.h"
#include "core/match/Terms.h"
#include "core/search/EmbeddingCache.h"
#include "core/search/Encoder.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QThread>

#include <cmath>
#include <future>
#include <map>
#include <numeric>

namespace skillwright {
namespace {

/// Cached embeddings go by a passage's fields, so this must change whenever `SkillPassage::text` does.
constexpr Digest PassageFormat = 1;

/// Any two texts are much alike to the model. Taking off most of what typical ones share leaves what tells them
/// apart, and keeps bland skills from winning.
constexpr float TypicalShare = 0.7F;

constexpr float ScoreOfFullSimilarity = 10;

/// What a message about just one thing has left of its length after that.
constexpr float PointedLength = 0.55F;

constexpr qsizetype LongestEmbeddedText = 8'000;

/// Each needs up to 8 MB.
constexpr int MaxEncoderThreads = 4;

using Direction = std::array<float, Embedding::Dimensions>;

Direction meanOf(const std::vector<Embedding> &embeddings)
{
    Direction mean{};
    for (const Embedding &embedding : embeddings) {
        for (int dimension = 0; dimension < Embedding::Dimensions; ++dimension)
            mean[dimension] += embedding.at(dimension) / float(embeddings.size());
    }
    return mean;
}

Direction centred(const Embedding &embedding, Direction typical)
{
    for (int dimension = 0; dimension < Embedding::Dimensions; ++dimension)
        typical[dimension] = embedding.at(dimension) - TypicalShare * typical[dimension];
    return typical;
}

/// One from each line. A skill's has its name before a colon.
std::vector<SkillPassage> passagesInResource(const QString &file)
{
    std::vector<SkillPassage> passages;
    for (const QString &line : QString::fromUtf8(*readFile(u":/words/" + file)).split(u'\n', Qt::SkipEmptyParts)) {
        const qsizetype colon = line.indexOf(u':');
        passages.push_back(colon < 0 ? SkillPassage{{}, line}
                                     : SkillPassage{line.first(colon), line.sliced(colon + 1)});
    }
    return passages;
}

} // namespace

/// What is taken off passages' embeddings before they are cached.
struct Embedder::Centre
{
    Digest keyOf(const SkillPassage &passage) const { return passage.digest ^ seed; }

    Digest seed = 0; ///< Of all that an embedding depends on, apart from its passage.
    Direction typical{};
};

struct Embedder::Model
{
    /// Nothing while one is missing.
    std::optional<std::vector<Embedding>> cachedEmbeddingsOf(std::span<const SkillPassage> passages,
                                                             const Centre &centre) const
    {
        std::vector<Embedding> embeddings;
        for (const SkillPassage &passage : passages) {
            const std::optional<Embedding> embedding = cache.find(centre.keyOf(passage));
            if (!embedding)
                return std::nullopt;
            embeddings.push_back(*embedding);
        }
        return embeddings;
    }

    Probe probeOf(const Embedding &direction, float length) const
    {
        const float weight = ScoreOfFullSimilarity * length;
        std::vector<float> scores;
        scores.reserve(typicalSkills.size());
        for (const Embedding &skill : typicalSkills)
            scores.push_back(weight * skill.similarityTo(direction));
        std::ranges::sort(scores, std::greater());
        return {direction, weight, scores[0], scores[1]};
    }

    Encoder encoder;
    EmbeddingCache cache;
    Centre ofSkills{};
    Direction typicalMessage{};
    std::vector<Embedding> typicalSkills{};
};

QString SkillPassage::text() const
{
    static const QRegularExpression joiner(u"[-_:]+"_s);
    if (name.isEmpty())
        return description;
    // The model finds a message closer to a text that reads like a request.
    return u"Can you help me with this? %1: %2"_s
        .arg(name.left(LongestEmbeddedText).replace(joiner, u" "_s),
             withoutExclusions(description.left(LongestEmbeddedText)))
        .simplified();
}

std::shared_ptr<Embedder> Embedder::of(const Environment &environment)
{
    static std::mutex mutex;
    static std::map<std::pair<QString, QString>, std::weak_ptr<Embedder>> inUse;
    const std::scoped_lock lock(mutex);
    std::erase_if(inUse, [](const auto &entry) { return entry.second.expired(); });
    std::weak_ptr<Embedder> &slot = inUse[{modelPathIn(environment), environment.cacheFolder}];
    std::shared_ptr<Embedder> embedder = slot.lock();
    if (!embedder)
        slot = embedder = std::make_shared<Embedder>(environment);
    return embedder;
}

QString Embedder::modelPathIn(const Environment &environment)
{
    if (const QString chosen = environment.variable(u"SKILLWRIGHT_MODEL"_s); !chosen.isEmpty())
        return chosen;
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + u"/../share/skillwright/embedding-model.gguf");
}

Embedder::Embedder(Environment environment)
    : m_environment(std::move(environment))
{
}

Embedder::~Embedder() = default;

void Embedder::load(const IndexingMonitor &monitor)
{
    const std::scoped_lock lock(m_loading);
    if (isLoaded() || failure())
        return;
    if (!m_model) {
        const Result<CpuBackend> backend = CpuBackend::bestIn(CpuBackend::installedFolder());
        Result<std::unique_ptr<ModelFile>> file =
            backend ? ModelFile::open(modelPathIn(m_environment), m_environment) : backend.error();
        if (!file) {
            qCWarning(logModels).noquote() << (backend ? modelPathIn(m_environment) : CpuBackend::installedFolder())
                                           << file << "- comparing by words alone";
            fail(file.error());
            return;
        }
        // NOLINTNEXTLINE(modernize-make-unique): it would have to move the cache.
        m_model.reset(
            new Model{{std::move(*file), *backend}, EmbeddingCache(m_environment.cacheFolder + u"/embeddings")});
    }
    if (learnWhatIsTypical(monitor)) {
        m_isLoaded = true;
        ++m_revision;
    }
}

bool Embedder::learnWhatIsTypical(const IndexingMonitor &monitor)
{
    const Centre none{m_model->encoder.modelDigest() + PassageFormat};
    const auto embeddingsOf = [&](const std::vector<SkillPassage> &passages) {
        embedAround(none, passages, monitor);
        return m_model->cachedEmbeddingsOf(passages, none);
    };
    const std::vector<SkillPassage> skillPassages = passagesInResource(u"typical-skills.txt"_s);
    const auto messages = embeddingsOf(passagesInResource(u"typical-messages.txt"_s));
    const auto skills = embeddingsOf(skillPassages);
    if (!messages || !skills)
        return false;

    Centre &centre = m_model->ofSkills;
    centre = {digestOf({QString::number(TypicalShare)}, none.seed), meanOf(*skills)};
    for (const SkillPassage &passage : skillPassages)
        centre.seed = digestOf({passage.name, passage.description}, centre.seed);
    for (const Embedding &skill : *skills)
        m_model->typicalSkills.push_back(Embedding::fromDirection(centred(skill, centre.typical)));
    m_model->typicalMessage = meanOf(*messages);
    return true;
}

void Embedder::fail(const Error &error)
{
    const std::scoped_lock lock(m_mutex);
    m_failure = error;
    m_isLoaded = false;
    ++m_revision;
}

std::optional<Error> Embedder::failure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

void Embedder::embed(std::span<const SkillPassage> passages, const IndexingMonitor &monitor)
{
    if (isLoaded())
        embedAround(m_model->ofSkills, passages, monitor);
}

void Embedder::embedAround(const Centre &centre, std::span<const SkillPassage> passages, const IndexingMonitor &monitor)
{
    // More than the cache keeps would only push out the first.
    std::vector<const SkillPassage *> missing;
    QSet<Digest> seen;
    for (const SkillPassage &passage : passages.first(std::min(passages.size(), m_model->cache.guaranteedSize()))) {
        if (const Digest key = centre.keyOf(passage); !m_model->cache.find(key) && !seen.contains(key)) {
            seen += key;
            missing.push_back(&passage);
        }
    }

    std::atomic<std::size_t> next = 0;
    std::atomic<qsizetype> done = 0;
    const auto embedNext = [&] {
        const std::size_t index = next++;
        if (index >= missing.size() || failure())
            return false;
        const Result<Embedding> embedding = m_model->encoder.encode(missing[index]->text(), MaxPassageTokens);
        if (!embedding) {
            fail(embedding.error());
            return false;
        }
        m_model->cache.insert(centre.keyOf(*missing[index]),
                              Embedding::fromDirection(centred(*embedding, centre.typical)));
        ++m_revision;
        ++done;
        return true;
    };
    const auto goesOn = [&] { return monitor(done, std::ssize(missing)); };
    if (missing.empty() || !goesOn())
        return;

    std::vector<std::future<void>> helpers;
    const int threads = std::min({QThread::idealThreadCount(), MaxEncoderThreads, int(missing.size())});
    while (std::ssize(helpers) + 1 < threads)
        helpers.push_back(std::async(std::launch::async, [&] {
            while (embedNext()) {
            }
        }));
    while (embedNext() && goesOn()) {
    }
    next = missing.size();
    for (std::future<void> &helper : helpers)
        helper.get();
}

std::optional<Probe> Embedder::probeFor(const QString &message)
{
    if (!isLoaded())
        return std::nullopt;
    const QString text = QStringView(message).trimmed().left(LongestEmbeddedText).toString().simplified();
    if (const std::scoped_lock lock(m_mutex); m_probes.contains(text))
        return *m_probes[text];
    const Result<Embedding> embedding = m_model->encoder.encode(text, MaxMessageTokens);
    if (!embedding) {
        fail(embedding.error());
        return std::nullopt;
    }
    const Direction direction = centred(*embedding, m_model->typicalMessage);
    const Probe probe =
        m_model->probeOf(Embedding::fromDirection(direction),
                         std::sqrt(std::inner_product(direction.begin(), direction.end(), direction.begin(), 0.0F)));
    const std::scoped_lock lock(m_mutex);
    m_probes.insert(text, new Probe(probe));
    return probe;
}

std::optional<Probe> Embedder::probeFor(const SkillPassage &passage) const
{
    const std::optional<Embedding> embedding =
        isLoaded() ? m_model->cache.find(m_model->ofSkills.keyOf(passage)) : std::nullopt;
    return embedding ? std::optional(m_model->probeOf(*embedding, PointedLength)) : std::nullopt;
}

bool Embedder::isCommonWord(const QString &lowerCaseWord) const
{
    return !isLoaded() || m_model->encoder.tokenizer().hasWord(lowerCaseWord);
}

std::vector<std::optional<float>> Embedder::similarities(const Probe &probe,
                                                         std::span<const SkillPassage> passages) const
{
    std::vector<Digest> keys(passages.size());
    std::ranges::transform(passages, keys.begin(), std::bind_front(&Centre::keyOf, &m_model->ofSkills));
    return m_model->cache.similarities(probe.direction, keys);
}

} // namespace skillwright
