#include "core/match/Terms.h"

#include "core/base/PerThread.h"
#include "core/base/Strings.h"

#include <QRegularExpression>

#include <algorithm>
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
    struct Remembered
    {
        QHash<size_t, std::optional<quint32>> ids;
    };
    auto &known = ofThisThread<Remembered>().ids;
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

/// The likeliest kinds of slip first. Few people get the first letter wrong.
QStringList oneSlipFrom(const QString &word)
{
    QStringList swapped;
    QStringList longer;
    QStringList shorter;
    QStringList changed;
    for (qsizetype at = 1; at <= word.size(); ++at) {
        for (char16_t letter = u'a'; letter <= u'z'; ++letter) {
            longer += QString(word).insert(at, QChar(letter));
            if (at < word.size())
                changed += QString(word).replace(at, 1, QChar(letter));
        }
        if (at < word.size())
            shorter += QString(word).remove(at, 1);
        if (at + 1 < word.size())
            swapped += QString(word).remove(at, 1).insert(at + 1, word[at]);
    }
    return swapped + longer + shorter + changed;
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

QString respellingOf(const QString &word, const std::function<bool(quint32 term)> &isKnown)
{
    const auto isKnownWord = [&](const QString &spelling) {
        // The beginning is quicker to look up than the stem, and rules out most.
        if (spelling.size() < BeginningLength
            || !isKnown(termId(Term::Kind::Beginning, QStringView(spelling).first(BeginningLength))))
            return false;
        return isKnown(termId(Term::Kind::Word, stemOf(spelling)));
    };
    if (isKnownWord(word))
        return {};
    const QStringList spellings = oneSlipFrom(word);
    const auto found = std::ranges::find_if(spellings, isKnownWord);
    return found == spellings.end() ? QString() : *found;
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
