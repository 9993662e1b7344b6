#pragma once

#include "core/match/Words.h"

#include <functional>

namespace skillwright {

/// A unit by which texts are compared.
struct Term
{
    enum class Kind {
        Word,      ///< A stem, or two neighbouring characters of an unspaced script.
        Pair,      ///< Two words with at most everyday ones between them.
        Beginning, ///< Of a word, which stands in for a stem outside English.
        Character, ///< Of an unspaced script.
    };

    quint32 id;
    Kind kind;
    Range range; ///< In the folded text.
};

/// In the order of the text, without everyday words.
std::vector<Term> rankingTermsOf(const FoldedText &text);

/// The word that a folded word is one slip away from: two letters swapped, or one left out, added or mistaken.
/// Only a word whose terms are known will do. Empty if there is none, or if the word is known as it stands.
QString respellingOf(const QString &word, const std::function<bool(quint32 term)> &isKnown);

/// A description without the clauses that say what the skill is not for, or that point to another skill.
QString withoutExclusions(QString description);

} // namespace skillwright
