#pragma once

#include "core/base/TextEdit.h"

#include <QRegularExpression>

#include <vector>

namespace skillwright::secrets {

/// The words of a text that have 16 characters, or 8 with a digit among them. That is a tenth of most texts, and all
/// that a pattern for a key or a password has to be tried on.
class OddWords
{
public:
    explicit OddWords(QStringView text);

    /// Where in the text the last group of each match is. The pattern must not look past white space.
    QList<Range> find(const QRegularExpression &pattern) const;

private:
    struct Word
    {
        qsizetype inList;
        qsizetype inText;
    };

    QString m_list; ///< A word on each line.
    std::vector<Word> m_words;
};

} // namespace skillwright::secrets
