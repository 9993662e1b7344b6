#include "core/match/Terms.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

#include <optional>

namespace skillwright {
namespace {

constexpr qsizetype BeginningLength = 4;

template <typename... Parts>
quint32 termId(Term::Kind kind, const Parts &...parts)
{
    return quint32(qHashMulti(0, int(kind), parts...));
}

/// Nothing for an everyday word.
std::optional<quint32> idOfWord(QStringView word)
{
    // Stemming takes twenty times as long as remembering.
    constexpr qsizetype maxRemembered = 200'000;
    thread_local QHash<size_t, std::optional<quint32>> known;
    const size_t key = qHash(word);
    if (const auto found = known.constFind(key); found != known.cend())
        return *found;
    if (known.size() > maxRemembered)
        known.clear();
    return known[key] =
               isEverydayWord(word.toString()) ? std::nullopt : std::optional(termId(Term::Kind::Word, stemOf(word)));
}

void addUnspaced(std::vector<Term> &terms, QStringView text, Range run)
{
    for (qsizetype at = run.start; at < run.end; ++at) {
        if (text[at].script() == QChar::Script_Han && idOfWord(text.sliced(at, 1)))
            terms.push_back({termId(Term::Kind::Character, text.sliced(at, 1)), Term::Kind::Character, {at, at + 1}});
        if (at + 1 < run.end)
            terms.push_back({termId(Term::Kind::Word, text.sliced(at, 2)), Term::Kind::Word, {at, at + 2}});
    }
}

} // namespace

std::vector<Term> rankingTermsOf(const FoldedText &text)
{
    std::vector<Term> terms;
    terms.reserve(3 * text.words().size());
    constexpr quint32 noWord = 0;
    quint32 previous = noWord;
    for (const auto &[range, isUnspaced] : text.words()) {
        if (isUnspaced) {
            addUnspaced(terms, text.text(), range);
            previous = noWord;
            continue;
        }
        const QStringView word = range.in(text.text());
        const std::optional<quint32> id = idOfWord(word);
        if (!id)
            continue;
        if (previous != noWord)
            terms.push_back({termId(Term::Kind::Pair, previous, *id), Term::Kind::Pair, range});
        previous = *id;
        terms.push_back({*id, Term::Kind::Word, range});
        if (word.size() >= BeginningLength)
            terms.push_back({termId(Term::Kind::Beginning, word.first(BeginningLength)), Term::Kind::Beginning, range});
    }
    return terms;
}

QString withoutExclusions(QString description)
{
    static const QRegularExpression clause(uR"((?: (?: ^ | [.!?,;:(—。，；] | \s- | \sbut ) \s*
                    (?: (?: not \s (?:for|when|intended|meant|suitable) | do \s not | don['’]t | never | excludes?
                          | skip \s (?:for|when|if) ) \b | 不适用 | 不適用 | 不要 | 不用于 )
              | [.!?] \s+ for \s [^.]{1,200} [,;—] \s* (?:see|use) \s (?!th|it\b) )
            .*? (?= [.!?] (?:\s|$) | [。！？] | $ ))"_s,
                                           QRegularExpression::ExtendedPatternSyntaxOption
                                               | QRegularExpression::CaseInsensitiveOption
                                               | QRegularExpression::DotMatchesEverythingOption);
    return description.replace(clause, u" "_s);
}

} // namespace skillwright
