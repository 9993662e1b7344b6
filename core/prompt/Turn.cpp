#include "core/prompt/Turn.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/secrets/PrivateFiles.h"

#include <algorithm>

namespace skillwright {

Segment Segment::slot(qsizetype length)
{
    return {.source = Source::Slot, .text = u"⟦built-in text, %1 characters⟧"_s.arg(length), .slotLength = length};
}

Segment Segment::slot()
{
    return {Source::Slot, u"⟦built-in text⟧"_s};
}

Segment Segment::of(const Skill &skill, const QString &text)
{
    return {Source::Skill, text, skill.name(), skill.path()};
}

qsizetype Segment::length() const
{
    if (unread)
        return unread->bodyLength;
    return source == Source::Slot ? slotLength : text.size();
}

QString Segment::wholeText() const
{
    return unread ? unread->bodyIn(readFile(unread->path)) : text;
}

QString Message::text() const
{
    QString whole;
    for (const Segment &segment : segments)
        whole += segment.wholeText();
    return whole;
}

QString idOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Triggered: return u"triggered"_s;
    case Outcome::LeftOut: return u"left-out"_s;
    case Outcome::Listed: return u"listed"_s;
    case Outcome::NotTriggered: return u"not-triggered"_s;
    case Outcome::NotLoaded: return u"not-loaded"_s;
    }
    Q_UNREACHABLE();
}

bool Turn::listsSkills() const
{
    return std::ranges::find(verdicts, Outcome::Listed, &Verdict::outcome) != verdicts.end();
}

void Turn::trigger(const Library &library, const Skill &skill, const QString &reason, qsizetype length)
{
    Verdict &verdict = verdictOf(library, skill);
    if (std::exchange(verdict.outcome, Outcome::Triggered) != Outcome::Triggered)
        triggered.push_back(library.indexOf(skill));
    verdict.obstacle = Verdict::Obstacle::None;
    verdict.reason = reason;
    verdict.tokens = tokensFor(length);
}

QString Turn::plainText() const
{
    const auto isAsTyped = [](const Message &message) {
        // A time stamp may come first.
        const Segments &segments = message.segments;
        return !segments.isEmpty() && segments.last().source == Segment::Source::User
               && segments.last().substitutions.isEmpty()
               && (segments.size() == 1 || (segments.size() == 2 && segments.first().source == Segment::Source::Slot));
    };
    const bool opensWithSystem = !messages.isEmpty() && messages.first().role == u"system";
    if (std::all_of(messages.begin() + (opensWithSystem ? 1 : 0), messages.end(), isAsTyped))
        return opensWithSystem ? messages.first().text() : QString();

    QStringList parts;
    for (const Message &message : messages)
        parts += u"=== " + message.role + u" ===\n" + message.text();
    return parts.join(u"\n\n");
}

Turn startTurn(const Library &library, const Verdict &otherwise)
{
    Turn turn;
    turn.verdicts.reserve(library.skills().size());
    for (const Skill &skill : library.skills())
        turn.verdicts.push_back(skill.isLoaded() ? otherwise : Verdict{Outcome::NotLoaded, skill.reason});
    return turn;
}

Segments joined(const Segments &parts, const QString &separator)
{
    Segments segments;
    segments.reserve(2 * parts.size());
    for (const Segment &part : parts) {
        if (!segments.isEmpty())
            segments += Segment::frame(separator);
        segments += part;
    }
    return segments;
}

Segments joinedGroups(const QList<Segments> &groups, const QString &separator)
{
    Segments segments;
    for (const Segments &group : groups) {
        if (!segments.isEmpty() && !group.isEmpty())
            segments += Segment::frame(separator);
        segments += group;
    }
    return segments;
}

Segments trimmed(Segments segments)
{
    const auto isBlank = [](const Segment &segment) { return QStringView(segment.text).trimmed().isEmpty(); };
    while (!segments.isEmpty() && isBlank(segments.first()))
        segments.removeFirst();
    while (!segments.isEmpty() && isBlank(segments.last()))
        segments.removeLast();
    if (!segments.isEmpty()) {
        Segment &first = segments.first();
        const qsizetype blanks = first.text.size() - trimmedAtStart(first.text).size();
        first.text.remove(0, blanks);
        for (Range &range : first.substitutions)
            range = {std::max<qsizetype>(range.start - blanks, 0), std::max<qsizetype>(range.end - blanks, 0)};
        segments.last().text = trimmedAtEnd(segments.last().text);
    }
    return segments;
}

qsizetype lengthOf(const Segments &segments)
{
    qsizetype length = 0;
    for (const Segment &segment : segments)
        length += segment.length();
    return length;
}

Segments underLabel(const QString &label, Segments segments)
{
    for (Segment &segment : segments)
        segment.label.clear();
    if (!segments.isEmpty())
        segments.first().label = label;
    return segments;
}

Segment workspaceSegment(const QString &path, const QString &text, const QString &dropped)
{
    return {.source = Segment::Source::Workspace,
            .text = text,
            .label = fileNameOf(path),
            .path = path,
            .dropped = dropped};
}

Verdict listedVerdict()
{
    return {Outcome::Listed, Tr::tr("The model is shown its name and description, and decides for itself")};
}

Verdict onRequestVerdict()
{
    return {.outcome = Outcome::NotTriggered,
            .reason = Tr::tr("The model is not told about it; only asking for it by name starts it"),
            .obstacle = Verdict::Obstacle::Hidden};
}

QString cutReason(qsizetype shownLength)
{
    return shownLength == 0
               ? Tr::tr("There is no room for its description, so the model sees only its name")
               : Tr::tr("The model is shown only the first %1 characters of its description").arg(grouped(shownLength));
}

Message userMessage(const QString &text)
{
    return {u"user"_s, {{Segment::Source::User, text, Tr::tr("Your message")}}};
}

QString matchedSentence(QStringList keywords)
{
    std::ranges::transform(keywords, keywords.begin(), inQuotes);
    return Tr::tr("Matched %1").arg(allOf(keywords));
}

std::optional<TextFile> readWorkspaceFile(const Library &library, const QString &path, Turn &turn)
{
    // A project is a stranger's text, and its CLAUDE.md may be a link to the user's keys.
    if (stampOf(path).isLink && isSettingsFile(realPathOf(path))) {
        turn.caveats += Tr::tr("%1 is a link to a file that may be private, and is not shown.").arg(fileNameOf(path));
        return std::nullopt;
    }
    const Result<QByteArray> bytes = library.bytesOf(path);
    if (!bytes) {
        if (bytes.error().code != ErrorCode::NotFound)
            turn.caveats += bytes.error().message;
        return std::nullopt;
    }
    TextFile file(*bytes);
    if (!file.isIntact())
        turn.notes += Tr::tr("%1 is not saved as UTF-8, so some of its letters cannot be read.").arg(fileNameOf(path));
    return file;
}

QString escapedForXml(const QString &text, QLatin1StringView apostrophe)
{
    QString escaped = text.toHtmlEscaped();
    return apostrophe.isEmpty() ? escaped : escaped.replace(u'\'', apostrophe);
}

} // namespace skillwright
