#include "core/import/ChatReply.h"

#include "core/base/Strings.h"
#include "core/files/TextFile.h"

#include <QRegularExpression>

namespace skillwright {

namespace {

struct Fence
{
    QString marks;
    bool isBare;
};

std::optional<Fence> fenceOn(const QString &line)
{
    static const QRegularExpression fence(uR"(\A {0,3}(`{3,}|~{3,})([^`]*)\z)"_s);
    const QRegularExpressionMatch match = fence.match(line);
    return match.hasMatch() ? std::optional(Fence{match.captured(1), match.capturedView(2).trimmed().isEmpty()})
                            : std::nullopt;
}

/// The line that ends a header which starts at `first`, or -1.
qsizetype headerEndFrom(const QStringList &lines, qsizetype first)
{
    constexpr qsizetype maxHeaderLines = 200;
    static const QRegularExpression key(uR"(\A[\w-]+:)"_s);
    if (lines[first].trimmed() != u"---" || !lines.value(first + 1).contains(key))
        return -1;
    bool isNamed = false;
    for (qsizetype at = first + 1; at < std::min(lines.size(), first + maxHeaderLines); ++at) {
        if (lines[at].trimmed() == u"---")
            return isNamed ? at : -1;
        isNamed |= lines[at].startsWith(u"name:") || lines[at].startsWith(u"description:");
    }
    return -1;
}

/// Chatbots put blocks of code inside a fence of the same length, which markdown would end at the first.
qsizetype closingOf(const Fence &outer, const QStringList &lines, qsizetype from)
{
    QList<std::pair<qsizetype, bool>> fences;
    for (qsizetype at = from; at < lines.size(); ++at) {
        if (const std::optional<Fence> fence = fenceOn(lines[at]); fence && fence->marks.startsWith(outer.marks))
            fences.emplace_back(at, fence->isBare);
    }
    for (qsizetype at = 0; at < fences.size(); at += 2) {
        const bool opensAnother = !fences[at].second || (at + 1 < fences.size() && fences[at + 1].second);
        if (!opensAnother || outer.marks.size() > 3)
            return fences[at].first;
    }
    return lines.size();
}

/// With no fence to go by, only a last paragraph that plainly speaks to the reader is taken for chatter.
QString withoutFarewell(QString text)
{
    static const QRegularExpression farewell(
        uR"(\n\n(?:---\n+)?(?:Let me know if you|Would you like me|Want me to|Do you want me|If you(?:'d|’d| would) like,? (?:me|I)|I hope this|Hope this|Feel free to (?:adjust|tweak|customi)|Save (?:this|it) as|Soll ich|Möchte(?:st du|n Sie), dass ich|Sag(?:en Sie)? (?:mir )?Bescheid|¿Quieres que|Avísame si|如果(?:你|您)(?:需要|愿意)|需要我)[^\n]*\s*\z)"_s);
    return text.remove(farewell);
}

} // namespace

std::optional<QString> skillInsideReply(const QString &reply)
{
    const QStringList lines = withLineFeeds(reply).trimmed().split(u'\n');
    qsizetype first = 0;
    while (first < lines.size() && headerEndFrom(lines, first) < 0)
        ++first;
    if (first == 0 || first == lines.size())
        return std::nullopt;
    qsizetype before = first - 1;
    while (before > 0 && lines[before].trimmed().isEmpty())
        --before;

    const qsizetype bodyStart = headerEndFrom(lines, first) + 1;
    const std::optional<Fence> fence = fenceOn(lines[before]);
    const qsizetype end = fence ? closingOf(*fence, lines, bodyStart) : lines.size();
    const QString header = lines.mid(first, bodyStart - first).join(u'\n') + u'\n';
    QString body = lines.mid(bodyStart, end - bodyStart).join(u'\n');
    // Some fence the header alone, and let the chat lay out the rest.
    if (!fence || body.trimmed().isEmpty())
        body = withoutFarewell(fence ? lines.mid(end + 1).join(u'\n') : body);
    return (header + body).trimmed() + u'\n';
}

} // namespace skillwright
