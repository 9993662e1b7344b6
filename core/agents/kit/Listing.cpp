#include "core/agents/kit/Listing.h"

#include "core/agents/kit/Framing.h"
#include "core/base/PerThread.h"
#include "core/base/Strings.h"

#include <QCollator>
#include <QStringBuilder>

#include <algorithm>

namespace skillwright {
namespace {

/// The place of a character of a usual name in the collation; 0 for any other.
int plainRankOf(QChar c)
{
    if (c == u'-')
        return 1;
    return (c >= u'0' && c <= u'9') || (c >= u'a' && c <= u'z') ? c.unicode() : 0;
}

} // namespace

QString XmlLayout::entry(const QString &name, const std::optional<QString> &description, const QString &location) const
{
    QString text = skillIndent % "<skill>\n"_L1;
    const auto add = [&](QLatin1StringView tag, const QString &value, bool isEscaped) {
        text += fieldIndent % u'<' % tag % u'>' % padding % (isEscaped ? escapedForXml(value, apostrophe) : value)
                % padding % "</"_L1 % tag % ">\n"_L1;
    };
    add("name"_L1, name, escapesText);
    if (description)
        add("description"_L1, *description, escapesText);
    add("location"_L1, location, escapesLocation);
    return text += skillIndent % "</skill>\n"_L1;
}

Segment XmlLayout::entryOf(const Skill &skill, const std::optional<QString> &description, const QString &location) const
{
    return Segment::of(skill, entry(skill.name(), description, location));
}

Segments XmlLayout::entryOf(const ShippedSkill &skill, const QString &location) const
{
    const QString text = entry(skill.name, QString(), location);
    const qsizetype gap = text.indexOf(u"</description>");
    return {Segment::frame(text.first(gap)), Segment::slot(skill.length), Segment::frame(text.sliced(gap))};
}

Segments availableSkills(const Segments &entries)
{
    return Segments{Segment::frame(u"<available_skills>\n"_s)} << entries << Segment::frame(u"</available_skills>"_s);
}

Turn startListingTurn(const Library &library)
{
    Turn turn = startTurn(library, listedVerdict());
    turn.modelChooses = true;
    return turn;
}

Verdict crowdedOutVerdict()
{
    return {.outcome = Outcome::NotTriggered,
            .reason = Tr::tr("The list of skills is full, so the model is not told about it"),
            .obstacle = Verdict::Obstacle::Budget,
            .isCut = true};
}

QString undescribedReason()
{
    return Tr::tr("It has no description, so the model is not told about it");
}

QString unreachableReason()
{
    return Tr::tr("Neither the model nor a command can start it");
}

bool isOnlyOnRequest(const Skill &skill)
{
    return skill.fields().flag(Field::OnlyOnRequest).value_or(false);
}

Problem descriptionCutProblem(const QString &agentTitle, qsizetype limit)
{
    return {.rule = Rule::DescriptionCut,
            .message = Tr::tr("%1 shows its model only the first %2 characters. Put what matters first.")
                           .arg(agentTitle, grouped(limit)),
            .field = Field::Description};
}

bool collatesBefore(QStringView left, QStringView right)
{
    // Most pairs of names part at a small letter, digit or hyphen, which spares the collator.
    const auto [l, r] = std::ranges::mismatch(left, right);
    if (l != left.end() && r != right.end() && plainRankOf(*l) > 0 && plainRankOf(*r) > 0)
        return plainRankOf(*l) < plainRankOf(*r);
    struct English
    {
        QCollator collator{QLocale(QLocale::English)};
    };
    return ofThisThread<English>().collator.compare(left, right) < 0;
}

Segments wholeFileOf(const Library &library, const Skill &skill, Turn &)
{
    return {Segment::of(skill, asUtf8(TextFile(library.bytesOf(skill.path()).valueOr({}))))};
}

} // namespace skillwright
