#include "core/secrets/OddWords.h"

#include <algorithm>

namespace skillwright::secrets {

OddWords::OddWords(QStringView text)
{
    // As a pattern's `\s` and `\d` have it.
    const auto isSpace = [](QChar c) { return c == u' ' || (c >= u'\t' && c <= u'\r'); };
    const auto isDigit = [](QChar c) { return c >= u'0' && c <= u'9'; };
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QStringView word(text.begin() + at, std::find_if(text.begin() + at, text.end(), isSpace));
        if (word.size() >= 16 || (word.size() >= 8 && std::ranges::any_of(word, isDigit))) {
            m_words.push_back({m_list.size(), at});
            m_list.append(word).append(u'\n');
        }
        at += word.size();
    }
}

QList<Range> OddWords::find(const QRegularExpression &pattern) const
{
    QList<Range> found;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(m_list)) {
        const int group = match.lastCapturedIndex();
        const Word &word = *std::prev(std::ranges::upper_bound(m_words, match.capturedStart(group), {}, &Word::inList));
        const qsizetype start = word.inText + match.capturedStart(group) - word.inList;
        found += Range{start, start + match.capturedLength(group)};
    }
    return found;
}

} // namespace skillwright::secrets
