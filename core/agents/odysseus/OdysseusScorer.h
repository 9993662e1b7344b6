#pragma once

#include "core/agents/odysseus/OdysseusTurn.h"

namespace skillwright::odysseus {

/// Scores skills against a message as Odysseus does: by the words that they share, by tags and by confidence.
class Scorer
{
public:
    struct Match
    {
        const Skill *skill;
        double score;
        QStringList tags; ///< Those that are in the message.
    };

    Scorer(const Settings &settings, const Library &library);

    /// Those that score enough to be sent, best first.
    std::vector<Match> matchesFor(const QString &message) const;

private:
    struct Tag
    {
        QString text;
        QStringList terms;
    };

    struct Entry
    {
        const Skill *skill;
        QString loweredDescription;
        qsizetype termCount;
        double confidence;
        bool wasUsed;
    };

    std::vector<Entry> m_entries;
    QHash<QStringView, std::vector<int>> m_holders; ///< The entries with each term.
    std::vector<std::pair<int, Tag>> m_tags;
    QHash<QString, std::vector<int>> m_tagsByFirstTerm;
};

} // namespace skillwright::odysseus
