#include "core/search/Tokenizer.h"

#include "core/base/Strings.h"
#include "core/search/ModelFile.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace skillwright {
namespace {

constexpr qint32 StartToken = 179'934;
constexpr qint32 EndToken = 179'938;
constexpr qint32 NoToken = std::numeric_limits<qint32>::max();

/// Only a run of one repeated character makes longer tokens. The cut bounds the work on a text without breaks.
constexpr qsizetype MaxCharactersPerToken = 16;

/// Words, short numbers, punctuation and white space. No token spans two of these.
const QRegularExpression &piecePattern()
{
    static const QRegularExpression pattern = [] {
        const QString lead = uR"([^\r\n\p{L}\p{N}]?)"_s;
        const QString upper = uR"([\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}])"_s;
        const QString lower = uR"([\p{Ll}\p{Lm}\p{Lo}\p{M}])"_s;
        const QString contraction = u"(?i:'(?:s|t|re|ve|m|ll|d))?"_s;
        return QRegularExpression(
            uR"(%1%2*%3+%4|%1%2+%3*%4|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+)"_s.arg(
                lead, upper, lower, contraction),
            QRegularExpression::UseUnicodePropertiesOption);
    }();
    return pattern;
}

} // namespace

Tokenizer::Tokenizer(const ModelFile &model)
    : m_bytes(model.valuesOf<char>("vocabulary.bytes"))
    , m_starts(model.valuesOf<qint32>("vocabulary.starts"))
    , m_ids(model.valuesOf<qint32>("vocabulary.ids"))
{
}

std::vector<qint32> Tokenizer::tokenize(QStringView text, std::size_t limit) const
{
    // By way of UTF-8, since half a surrogate pair would keep the pattern from matching at all.
    const QString valid = QString::fromUtf8(" " + text.left(qsizetype(limit) * MaxCharactersPerToken).toUtf8());
    std::vector<qint32> tokens{StartToken};
    // The space in front keeps a byte order mark from being dropped.
    for (auto pieces = piecePattern().globalMatch(valid, 1); pieces.hasNext() && tokens.size() < limit;)
        appendTokensOf(pieces.next().captured().toStdString(), tokens);
    tokens.resize(std::min(tokens.size(), limit - 1));
    tokens.push_back(EndToken);
    return tokens;
}

bool Tokenizer::hasWord(const QString &lowerCaseWord) const
{
    const auto isToken = [this](const QString &word) { return idOf(' ' + word.toStdString()) != NoToken; };
    return isToken(lowerCaseWord) || isToken(lowerCaseWord.left(1).toUpper() + lowerCaseWord.mid(1));
}

qint32 Tokenizer::idOf(std::string_view bytes) const
{
    const auto bytesAt = [this](int place) {
        return std::string_view(m_bytes.data() + m_starts[place], m_starts[place + 1] - m_starts[place]);
    };
    const auto places = std::views::iota(0, int(m_ids.size()));
    const auto found = std::ranges::lower_bound(places, bytes, {}, bytesAt);
    return found != places.end() && bytesAt(*found) == bytes ? m_ids[*found] : NoToken;
}

/// Ids were given out in the order of the merges, so the pair that makes the lowest id merges first.
void Tokenizer::appendTokensOf(std::string_view piece, std::vector<qint32> &tokens) const
{
    if (const qint32 whole = idOf(piece); whole != NoToken) {
        tokens.push_back(whole);
        return;
    }
    // The vocabulary lacks some control characters. The publisher's tokenizer drops them, too.
    std::string known(piece);
    std::erase_if(known, [&](const char &byte) { return idOf({&byte, 1}) == NoToken; });
    if (known.empty())
        return;
    piece = known;

    struct Part
    {
        std::string_view bytes;
        qint32 idWithNext = NoToken;
    };
    std::vector<Part> parts;
    parts.reserve(piece.size());
    for (std::size_t at = 0; at < piece.size(); ++at)
        parts.push_back({piece.substr(at, 1), at + 1 < piece.size() ? idOf(piece.substr(at, 2)) : NoToken});
    const auto withNext = [](auto part) {
        return std::string_view(part->bytes.data(), part->bytes.size() + std::next(part)->bytes.size());
    };
    for (;;) {
        const auto part = std::ranges::min_element(parts, {}, &Part::idWithNext);
        if (part->idWithNext == NoToken)
            break;
        part->bytes = withNext(part);
        parts.erase(part + 1);
        part->idWithNext = part + 1 == parts.end() ? NoToken : idOf(withNext(part));
        if (part != parts.begin())
            std::prev(part)->idWithNext = idOf(withNext(part - 1));
    }
    for (const Part &part : parts)
        tokens.push_back(idOf(part.bytes));
}

} // namespace skillwright
