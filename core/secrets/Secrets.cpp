#include "core/secrets/Secrets.h"

#include "core/base/Strings.h"
#include "core/secrets/Forms.h"
#include "core/secrets/Labels.h"

#include <algorithm>

namespace skillwright {
namespace {

/// Always of one length, which then gives nothing away.
constexpr QStringView Blackout = u"••••••••";

/// A quotation that shares so many characters with a secret gives a part of it away.
constexpr qsizetype PieceLength = 6;

/// No regular expression matches a text that holds half a character, so all would pass.
QString withWholeCharacters(QString text)
{
    if (text.isValidUtf16())
        return text;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i].isHighSurrogate() && i + 1 < text.size() && text[i + 1].isLowSurrogate())
            ++i;
        else if (text[i].isSurrogate())
            text[i] = QChar::ReplacementCharacter;
    }
    return text;
}

QList<Range> mergedInOrder(QList<Range> ranges)
{
    std::ranges::sort(ranges);
    QList<Range> merged;
    for (const Range &range : std::as_const(ranges)) {
        if (!merged.isEmpty() && range.start <= merged.last().end)
            merged.last().end = std::max(merged.last().end, range.end);
        else
            merged += range;
    }
    return merged;
}

QList<Range> secretsInPlainText(const QString &text)
{
    const secrets::OddWords words(text);
    QList<Range> found = secrets::findByForm(text, words) + secrets::findByLabel(text, words);
    // Manuals show the start of a key, and leave out the rest.
    found.removeIf([&](Range range) {
        constexpr qsizetype longestTeaser = 40;
        const QStringView rest = QStringView(text).sliced(range.end);
        return range.length() <= longestTeaser && rest.startsWith(u"...");
    });
    return mergedInOrder(std::move(found));
}

/// The part of the text, in which each secret that it touches is blacked out.
QString blackedOut(QStringView text, const QList<Range> &secrets, Range part)
{
    QString result;
    qsizetype next = part.start;
    for (auto secret = std::ranges::upper_bound(secrets, part.start, {}, &Range::end);
         secret != secrets.end() && secret->start < part.end; ++secret) {
        result.append(Range{next, std::max(next, secret->start)}.in(text)).append(Blackout);
        next = std::min(secret->end, part.end);
    }
    return result.append(Range{next, part.end}.in(text));
}

} // namespace

QList<Range> secretsIn(const QString &text)
{
    if (!text.contains(QChar::Null))
        return secretsInPlainText(withWholeCharacters(text));

    // UTF-16 that was read as UTF-8 has a null beside each letter. A longer run of them parts two strings.
    QString letters;
    std::vector<qsizetype> positions;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (!text[i].isNull() || (i > 0 && text[i - 1].isNull())) {
            letters += text[i].isNull() ? QChar(u'\n') : text[i];
            positions.push_back(i);
        }
    }
    QList<Range> found = secretsInPlainText(withWholeCharacters(std::move(letters)));
    for (Range &range : found)
        range = {positions[range.start], positions[range.end - 1] + 1};
    return found;
}

QString withoutSecrets(const QString &text)
{
    const QList<Range> secrets = secretsIn(text);
    return secrets.isEmpty() ? text : blackedOut(text, secrets, {0, text.size()});
}

QString excerptAround(QStringView text, const QList<Range> &secrets, Range place)
{
    constexpr qsizetype longest = 160;
    const qsizetype from = std::max<qsizetype>(place.start - longest / 3, 0);
    const QStringView near = text.left(place.start + 4 * longest).sliced(from);
    const Range line = lineAround(near, place.start - from);
    const Range part{from + line.start, std::max(from + line.end, std::min(place.end, from + near.size()))};
    return leftCodePoints(withWholeCharacters(blackedOut(text, secrets, part)).simplified(), longest);
}

KnownSecrets::KnownSecrets(const QString &source)
{
    constexpr qsizetype longestQuoted = 200;
    for (const Range &secret : secretsIn(source)) {
        for (qsizetype at = 0; at + PieceLength <= std::min(secret.length(), longestQuoted); ++at)
            m_pieces += source.sliced(secret.start + at, PieceLength);
    }
}

QString KnownSecrets::blackedOutIn(const QString &sentence) const
{
    QList<Range> quoted;
    for (qsizetype at = 0; !m_pieces.isEmpty() && at + PieceLength <= sentence.size(); ++at) {
        if (m_pieces.contains(sentence.sliced(at, PieceLength)))
            quoted += Range{at, at + PieceLength};
    }
    return quoted.isEmpty() ? sentence : blackedOut(sentence, mergedInOrder(quoted), {0, sentence.size()});
}

} // namespace skillwright
