#pragma once

#include "core/match/Words.h"

#include <QStringList>

namespace skillwright {

/// A trigger word or phrase, prepared once for matching against many messages.
struct Keyword
{
    Keyword() = default;
    explicit Keyword(const QString &keyword);

    QString text;
    QStringList stems; ///< Its words, if it is matched by words.
    QString literal;   ///< Otherwise its folded text: it has punctuation, or is in an unspaced script.
};

/// Trimmed and in lower case, without blanks and repeats, sorted.
QStringList tidiedKeywords(const QStringList &written);

/// A message, prepared once for matching against many keywords.
class MessageWords
{
public:
    explicit MessageWords(QStringView message);

    /// Each place where the keyword stands in the message.
    QList<Range> find(const Keyword &keyword) const;

    QStringList distinctStems() const { return m_places.keys(); }

private:
    QList<Range> findLiteral(const QString &literal) const;

    FoldedText m_folded;
    QStringList m_stems;
    QHash<QString, QList<qsizetype>> m_places; ///< The indexes of the words with each stem.
};

} // namespace skillwright
