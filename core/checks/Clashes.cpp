#include "core/checks/Clashes.h"

#include "core/base/Parallel.h"
#include "core/search/Ranker.h"

namespace skillwright {
namespace {

constexpr qsizetype MaxRivals = 3;

// Of the score that a skill gets for its own description, the share that its rival gets.
constexpr double CompetingShare = 0.5;
constexpr double DuplicateShare = 0.8;

/// An author's sibling skills are often closer than two that do the same job, so meaning never makes a duplicate.
constexpr float CompetingSimilarity = 0.65F;

class ClashFinder
{
public:
    explicit ClashFinder(const Library &library)
        : m_ranker(library, WordRanker::ofDescriptions(library))
    {
        for (const Skill &skill : library.listing()) {
            for (const Keyword &keyword : skill.file->keywords)
                m_claimants[keyOf(keyword)] += &skill;
        }
    }

    QList<Clash> clashesOf(const Skill &skill) const
    {
        QList<Clash> clashes = byDescription(skill);
        for (const Keyword &keyword : skill.file->keywords) {
            for (const Skill *rival : m_claimants.value(keyOf(keyword)).mid(0, MaxRivals + 1)) {
                const auto known = std::ranges::find(clashes, rival, &Clash::rival);
                if (known == clashes.end() && rival != &skill)
                    clashes += Clash{Clash::Kind::SharedTriggerWords, &skill, rival, {keyword.text}};
                else if (known != clashes.end() && known->kind == Clash::Kind::SimilarMeaning)
                    *known = {Clash::Kind::SharedTriggerWords, &skill, rival, {keyword.text}};
                else if (known != clashes.end() && !known->words.contains(keyword.text))
                    known->words += keyword.text;
            }
        }
        // Closeness in meaning is the weakest sign.
        std::ranges::stable_partition(clashes,
                                      [](const Clash &clash) { return clash.kind != Clash::Kind::SimilarMeaning; });
        return clashes.mid(0, MaxRivals);
    }

private:
    static QString keyOf(const Keyword &keyword) { return keyword.literal + keyword.stems.join(u' '); }

    QList<Clash> byDescription(const Skill &skill) const
    {
        QList<Clash> clashes;
        for (const Hit &hit : m_ranker.rivalsOf(skill, 2 * MaxRivals)) {
            if (hit.wordScore >= CompetingShare && hit.words.size() >= 3)
                clashes += Clash{hit.wordScore >= DuplicateShare ? Clash::Kind::Duplicate : Clash::Kind::SimilarWording,
                                 &skill, hit.skill, hit.words};
            else if (clashes.isEmpty() && hit.similarity >= CompetingSimilarity)
                clashes += Clash{Clash::Kind::SimilarMeaning, &skill, hit.skill, {}};
        }
        return clashes;
    }

    Ranker m_ranker;
    QHash<QString, QList<const Skill *>> m_claimants;
};

} // namespace

QString Clash::sentence() const
{
    constexpr qsizetype maxNamed = 5;
    QStringList quoted;
    std::ranges::transform(words.mid(0, maxNamed), std::back_inserter(quoted), inQuotes);
    const QString name = rival->name().left(80);
    switch (kind) {
    case Kind::Duplicate:
        return Tr::tr("It is described in nearly the same words as %1, such as %2.").arg(name, allOf(quoted));
    case Kind::SimilarWording: return Tr::tr("It competes with %1 for messages about %2.").arg(name, allOf(quoted));
    case Kind::SimilarMeaning: return Tr::tr("Its description is close in meaning to that of %1.").arg(name);
    case Kind::SharedTriggerWords: return Tr::tr("A message with %2 also starts %1.").arg(name, anyOf(quoted));
    }
    Q_UNREACHABLE();
}

QList<Clash> clashesOf(const Library &library, const Skill &skill)
{
    return skill.isLoaded() ? ClashFinder(library).clashesOf(skill) : QList<Clash>();
}

QList<Clash> clashesIn(const Library &library, Progress &progress)
{
    const ClashFinder finder(library);
    std::vector<QList<Clash>> bySkill(library.skills().size());
    inParallel(bySkill.size(), [&](std::size_t index) {
        if (library.skills()[index].isLoaded() && !progress.isCancelled())
            bySkill[index] = finder.clashesOf(library.skills()[index]);
        progress.advance();
    });
    QList<Clash> clashes;
    for (const QList<Clash> &own : bySkill) {
        std::ranges::copy_if(own, std::back_inserter(clashes), [&](const Clash &clash) {
            return clash.skill < clash.rival
                   || std::ranges::count(bySkill[library.indexOf(*clash.rival)], clash.skill, &Clash::rival) == 0;
        });
    }
    return clashes;
}

} // namespace skillwright
