#include "core/agents/odysseus/OdysseusScorer.h"

#include "core/agents/odysseus/OdysseusReader.h"

#include <QStringMatcher>

#include <algorithm>

namespace skillwright::odysseus {

Scorer::Scorer(const Settings &settings, const Library &library)
{
    for (const Skill &skill : library.skills()) {
        if (!skill.isLoaded() || !settings.isCandidate(skill.fields()))
            continue;
        const int entry = int(m_entries.size());
        m_entries.push_back({&skill, skill.file->description.toLower(), skill.file->terms.size(),
                             skill.fields().number(Field::Confidence).value_or(0),
                             settings.recordOf(skill)[u"uses"].toDouble() > 0});
        for (const QString &term : skill.file->terms)
            m_holders[term].push_back(entry);
        for (const QString &tag : skill.fields().list(Field::Keywords)) {
            if (const QStringList terms = termsOf(tag); !terms.isEmpty()) {
                m_tagsByFirstTerm[terms.first()].push_back(int(m_tags.size()));
                m_tags.emplace_back(entry, Tag{tag, terms});
            }
        }
    }
}

std::vector<Scorer::Match> Scorer::matchesFor(const QString &message) const
{
    constexpr double minScore = 0.25;
    const QStringList terms = termsOf(message);
    std::vector<qsizetype> shared(m_entries.size());
    std::vector<int> tags;
    for (const QString &term : terms) {
        for (const int entry : m_holders.value(term))
            ++shared[entry];
        std::ranges::copy_if(m_tagsByFirstTerm.value(term), std::back_inserter(tags),
                             [&](int tag) { return std::ranges::includes(terms, m_tags[tag].second.terms); });
    }
    std::ranges::sort(tags);

    const QStringMatcher wholeMessage(message.toLower());
    std::vector<Match> matches;
    auto tag = tags.begin();
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        const Entry &entry = m_entries[index];
        const qsizetype both = shared[index];
        Match match{entry.skill, both == 0 ? 0 : double(both) / double(terms.size() + entry.termCount - both), {}};
        for (; tag != tags.end() && m_tags[*tag].first == index; ++tag) {
            match.score = std::max(match.score, 0.3) * 1.3;
            match.tags += m_tags[*tag].second.text;
        }
        if (wholeMessage.indexIn(entry.loweredDescription) >= 0)
            match.score = std::max(match.score, 0.6);
        match.score *= 1 + 0.1 * entry.confidence;
        match.score *= entry.wasUsed ? 1.05 : 1;
        if (match.score >= minScore)
            matches.push_back(std::move(match));
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::score);
    return matches;
}

} // namespace skillwright::odysseus
