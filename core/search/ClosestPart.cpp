#include "core/search/ClosestPart.h"

#include "core/base/Strings.h"
#include "core/match/Keywords.h"
#include "core/match/Terms.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright {

std::vector<SkillPassage> partsOf(const QString &description)
{
    constexpr qsizetype longestRead = 1'500;
    constexpr qsizetype maxParts = 8;
    constexpr qsizetype shortest = 24;
    static const QRegularExpression pause(
        uR"(([.!?]+(?:\s+|$)|[。！？]\s*|$)|[,;:]\s+(?:(?:or|and)\s+)?|\s+[—–-]\s+|[，；：、]\s*)"_s);
    // These words would fill half of a quotation, and say nothing.
    static const QRegularExpression opening(
        uR"(\bUse (?:this |it )?(?:skill )?(?:when|whenever|for|to) (?:(?:someone|the user) (?:wants|needs|asks) to )?)"_s);
    const QString text = withoutExclusions(description.left(longestRead)).simplified().remove(opening);
    const qsizetype wanted = std::max(shortest, text.size() / maxParts);
    std::vector<SkillPassage> parts;
    qsizetype start = 0;
    for (const QRegularExpressionMatch &match : pause.globalMatch(text)) {
        const qsizetype length = match.capturedStart() - start;
        const bool endsSentence = match.capturedStart(1) >= 0;
        const bool isLast = match.capturedEnd() == text.size();
        if (length >= wanted || (endsSentence && (isLast || length >= wanted / 2))) {
            if (length > 1)
                parts.push_back({{}, text.sliced(start, length).trimmed()});
            start = match.capturedEnd();
        }
    }
    return parts;
}

QString closestInMeaning(const std::vector<SkillPassage> &parts, const QString &message, Embedder &embedder)
{
    const std::optional<Probe> probe = parts.empty() ? std::nullopt : embedder.probeFor(message);
    if (!probe)
        return {};
    const std::vector<std::optional<float>> similarities = embedder.similarities(*probe, parts);
    if (parts.size() > 1
        && !std::ranges::all_of(similarities, [](std::optional<float> known) { return known.has_value(); }))
        return {};
    return parts[std::ranges::max_element(similarities) - similarities.begin()].description;
}

QString closestInWords(const std::vector<SkillPassage> &parts, const QStringList &words)
{
    QString closest;
    qsizetype mostHeld = 0;
    for (const SkillPassage &part : parts) {
        const MessageWords own(part.description);
        const qsizetype held =
            std::ranges::count_if(words, [&](const QString &word) { return !own.find(Keyword(word)).isEmpty(); });
        if (held > mostHeld) {
            mostHeld = held;
            closest = part.description;
        }
    }
    return closest;
}

} // namespace skillwright
