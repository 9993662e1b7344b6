#include "core/overview/SameJob.h"

#include "core/base/Parallel.h"
#include "core/base/Strings.h"
#include "core/checks/Descriptions.h"
#include "core/match/Terms.h"
#include "core/search/Embedder.h"
#include "core/search/IndexStore.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

using WordKeys = QSet<QString>;

constexpr int FewestInASeries = 4;

/// Short enough for "competitor" to meet "competitive".
QString wordKeyOf(QStringView word)
{
    constexpr qsizetype length = 6;
    return stemOf(word.toString().toCaseFolded()).left(length);
}

QStringList wordKeysIn(const QString &text)
{
    QStringList keys;
    const FoldedText folded(text);
    for (const FoldedText::Word &word : folded.words()) {
        if (const QString spelling = word.range.in(folded.text()).toString(); !isEverydayWord(spelling))
            keys += wordKeyOf(spelling);
    }
    return keys;
}

/// The share of all their words that both have.
float overlapOf(const WordKeys &one, const WordKeys &other)
{
    const qsizetype shared = std::ranges::count_if(one, [&](const QString &key) { return other.contains(key); });
    return float(shared) / float(one.size() + other.size() - shared);
}

/// What one skill's name and description say of its job.
struct JobProfile
{
    const Skill *skill = nullptr;
    QString description{};
    QString firstWord{}; ///< Of a name that has several.
    WordKeys name{};
    WordKeys all{};
    WordKeys tasks{};    ///< The words of the name that the description uses as ordinary words.
    WordKeys products{}; ///< Those that it writes with a capital, such as Android.
    WordKeys brands{};   ///< All that the description writes with a capital within a sentence.
    std::optional<Embedding> meaning{};
};

JobProfile jobProfileOf(const Skill &skill, const Embedder &embedder)
{
    constexpr qsizetype longestRead = 1500;
    static const QStringList fillers = wordKeysIn(
        u"skill tool toolkit helper assistant agent guide pattern generator creator builder build create manager "
        "automation workflow expert pro advanced basic simple new old best practices template prep setup using v2 "
        "copy final"_s);
    static const QRegularExpression word(uR"((^|[.!?] )?([\p{L}\d]+))"_s);

    const QStringList nameWords = wordKeysIn(skill.file->name);
    JobProfile profile{&skill, skill.file->description.left(longestRead).simplified().toCaseFolded(),
                       nameWords.size() > 1 ? word.match(skill.file->name).captured(2).toCaseFolded() : QString()};
    for (const QString &key : nameWords) {
        if (!fillers.contains(key))
            profile.name += key;
    }
    const QString text = withoutExclusions(skill.file->description.left(longestRead).simplified());
    const QStringList described = wordKeysIn(text);
    profile.all = WordKeys(described.begin(), described.end()) + profile.name;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        const QStringView spelling = match.capturedView(2);
        const QString key = wordKeyOf(spelling);
        const bool isOrdinary = spelling.sliced(match.hasCaptured(1) ? 1 : 0).toString().isLower();
        if (profile.name.contains(key))
            (isOrdinary ? profile.tasks : profile.products) += key;
        if (!isOrdinary)
            profile.brands += key;
    }
    profile.tasks -= profile.products;
    if (const std::optional<Probe> probe = embedder.probeFor(SkillPassage{skill.name(), skill.file->description}))
        profile.meaning = probe->direction;
    return profile;
}

/// An author who names the other skill has thought about the difference.
bool pointsTo(const JobProfile &speaker, const JobProfile &target)
{
    const QString name = target.skill->file->name.toCaseFolded();
    if (!speaker.description.contains(name))
        return false;
    const QString lead = target.firstWord.isEmpty() ? uR"((?:\b(?:use|see|prefer) |[`/]))"_s : uR"((?<![\w-]))"_s;
    return speaker.description.contains(QRegularExpression(lead + QRegularExpression::escape(name) + uR"((?![\w-]))"));
}

/// An author's skills repeat headings and whole sentences.
bool followOneTemplate(const QString &oneBody, const QString &otherBody)
{
    constexpr qsizetype shortestLine = 10;
    constexpr qsizetype fewestShared = 3;
    const auto linesOf = [](const QString &body) {
        QSet<QStringView> lines;
        for (const QStringView line : QStringView(body).split(u'\n')) {
            if (line.trimmed().size() >= shortestLine && std::ranges::any_of(line, [](QChar c) { return c.isLetter(); })
                && !line.trimmed().startsWith(u"```"))
                lines += line.trimmed();
        }
        return lines;
    };
    return (linesOf(oneBody) & linesOf(otherBody)).size() >= fewestShared;
}

class JobComparison
{
public:
    explicit JobComparison(const Library &library)
        : m_library(library)
    {
        std::vector<const Skill *> skills;
        for (const Skill &skill : library.listing())
            skills.push_back(&skill);
        m_profiles = mappedInParallel(
            skills, [&](const Skill *skill) { return jobProfileOf(*skill, *library.indexes().embedder); });
        for (const JobProfile &profile : m_profiles) {
            ++m_firstWords[profile.firstWord];
            for (const QString &key : keysToMeetBy(profile))
                m_byKey[key] += &profile;
            for (const QString &key : profile.all)
                m_byWord[key] += &profile;
            for (const QString &key : profile.brands)
                ++m_brands[key];
        }
    }

    struct Pair
    {
        const Skill *one;
        const Skill *other;
        float closeness;
    };

    std::vector<Pair> pairs() const
    {
        std::vector<Pair> all;
        for (const std::vector<Pair> &own :
             mappedInParallel(m_profiles, [this](const JobProfile &profile) { return pairsOf(profile); }))
            all.insert(all.end(), own.begin(), own.end());
        std::ranges::stable_sort(all, std::greater(), &Pair::closeness);
        return all;
    }

private:
    static QStringList keysToMeetBy(const JobProfile &profile) { return profile.name.values() << profile.description; }

    std::vector<Pair> pairsOf(const JobProfile &profile) const
    {
        // A word that so many names have says nothing of the job, and comparing them all would take long.
        constexpr qsizetype maxSharing = 100;
        QList<const JobProfile *> others;
        for (const QString &key : keysToMeetBy(profile)) {
            if (const QList<const JobProfile *> sharing = m_byKey.value(key); sharing.size() <= maxSharing)
                others += sharing;
        }
        std::ranges::sort(others);
        others.erase(std::unique(others.begin(), others.end()), others.end());
        std::vector<Pair> found;
        for (const JobProfile *other : std::as_const(others)) {
            if (const std::optional<float> closeness = other > &profile ? closenessOf(profile, *other) : std::nullopt)
                found.push_back({profile.skill, other->skill, *closeness});
        }
        for (const JobProfile *other : describedInWordsOf(profile)) {
            if (const std::optional<float> closeness =
                    std::ranges::binary_search(others, other) ? std::nullopt : closenessOfUnlikeNames(profile, *other))
                found.push_back({profile.skill, other->skill, *closeness});
        }
        return found;
    }

    /// Those further on that share several of its rarer words, which spares comparing each skill with every other.
    QList<const JobProfile *> describedInWordsOf(const JobProfile &profile) const
    {
        constexpr qsizetype maxSharing = 60;
        constexpr int fewestWords = 3;
        QHash<const JobProfile *, int> shared;
        QList<const JobProfile *> others;
        for (const QString &key : profile.meaning ? profile.all : WordKeys()) {
            const QList<const JobProfile *> sharing = m_byWord.value(key);
            for (const JobProfile *other : sharing.size() <= maxSharing ? sharing : QList<const JobProfile *>()) {
                if (other > &profile && other->meaning && ++shared[other] == fewestWords)
                    others += other;
            }
        }
        std::ranges::sort(others);
        return others;
    }

    /// With no word in their names to go by, any sign of one author speaks against it.
    std::optional<float> closenessOfUnlikeNames(const JobProfile &one, const JobProfile &other) const
    {
        constexpr float needed = 0.765F;
        const float closeness = one.meaning && other.meaning ? one.meaning->similarityTo(*other.meaning) : 0;
        if (closeness < needed || one.name.intersects(other.name) || areForOtherProducts(one, other)
            || areOfOneSeries(one, other) || pointsTo(one, other) || pointsTo(other, one))
            return std::nullopt;
        const bool haveOneVendor = std::ranges::any_of(
            one.brands & other.brands, [this](const QString &brand) { return m_brands[brand] >= FewestInASeries; });
        const bool haveOnePlugin = !one.skill->prefix.isEmpty() && one.skill->prefix == other.skill->prefix;
        if (haveOneVendor || haveOnePlugin
            || followOneTemplate(m_library.bodyOf(*one.skill), m_library.bodyOf(*other.skill)))
            return std::nullopt;
        return closeness;
    }

    static bool areForOtherProducts(const JobProfile &one, const JobProfile &other)
    {
        return !other.all.contains(one.products) || !one.all.contains(other.products);
    }

    /// A prefix that many have, or that is no ordinary word, is an author's.
    bool areOfOneSeries(const JobProfile &one, const JobProfile &other) const
    {
        if (one.firstWord.isEmpty() || one.firstWord != other.firstWord)
            return false;
        const QString key = wordKeyOf(one.firstWord);
        return m_firstWords[one.firstWord] >= FewestInASeries
               || (one.name != other.name && one.name.contains(key) && !(one.tasks & other.tasks).contains(key));
    }

    static bool areSiblings(const JobProfile &one, const JobProfile &other)
    {
        const WordKeys shared = one.name & other.name;
        const bool shareOnlyAProduct = !shared.intersects(one.tasks) && !shared.intersects(other.tasks);
        const bool followOnePattern =
            one.name.size() == other.name.size() && shared.size() >= 2 && shared.size() == one.name.size() - 1;
        return shareOnlyAProduct || followOnePattern || areForOtherProducts(one, other);
    }

    /// Nothing unless they do one job.
    std::optional<float> closenessOf(const JobProfile &one, const JobProfile &other) const
    {
        constexpr float neededForTheSameTasks = 0.70F;
        constexpr float neededOtherwise = 0.82F;
        constexpr float neededByWords = 0.8F;
        if (one.description == other.description) {
            const bool saysSomething = !one.description.isEmpty() && !isOnlyATitle({}, one.skill->file->description);
            return saysSomething ? std::optional(1.0F) : std::nullopt;
        }
        const bool haveOneName = one.name == other.name;
        const float closeness =
            one.meaning && other.meaning ? one.meaning->similarityTo(*other.meaning) : overlapOf(one.all, other.all);
        const bool mentionEachOthersTasks = other.all.contains(one.tasks) && one.all.contains(other.tasks);
        const float byMeaning = mentionEachOthersTasks ? neededForTheSameTasks : neededOtherwise;
        if (closeness < (one.meaning && other.meaning ? byMeaning : neededByWords) || areOfOneSeries(one, other)
            || (!haveOneName && areSiblings(one, other)) || pointsTo(one, other) || pointsTo(other, one))
            return std::nullopt;
        return closeness;
    }

    const Library &m_library;
    std::vector<JobProfile> m_profiles;
    QHash<QString, int> m_brands;
    QHash<QString, int> m_firstWords;
    QHash<QString, QList<const JobProfile *>> m_byKey;
    QHash<QString, QList<const JobProfile *>> m_byWord;
};

} // namespace

QList<QList<const Skill *>> skillsOfOneJob(const Library &library)
{
    QList<QList<const Skill *>> groups;
    QHash<const Skill *, qsizetype> groupOf;
    for (const JobComparison::Pair &pair : JobComparison(library).pairs()) {
        // Groups are never joined: a chain of near neighbours soon leads to another job.
        if (groupOf.contains(pair.one) && groupOf.contains(pair.other))
            continue;
        const qsizetype group = groupOf.value(pair.one, groupOf.value(pair.other, groups.size()));
        if (group == groups.size())
            groups.emplace_back();
        for (const Skill *skill : {pair.one, pair.other}) {
            if (!groupOf.contains(skill) && groups[group].size() < MaxSkillsOfOneJob) {
                groupOf.insert(skill, group);
                groups[group] += skill;
            }
        }
    }
    return groups;
}

} // namespace skillwright
