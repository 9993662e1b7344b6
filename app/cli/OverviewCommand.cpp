#include "app/cli/Command.h"
#include "app/cli/Estimates.h"
#include "core/overview/Survey.h"

namespace skillwright::cli {
namespace {

QJsonObject placeAsJson(const SkillPlace &place)
{
    QJsonObject json{{u"source"_s, place.path}, {u"state"_s, idOf(place.state)}};
    if (place.agent) {
        json[u"agent"] = place.agent->id;
        json[u"status"] = idOf(place.status);
    } else {
        json[u"destination"] = place.destination;
    }
    return json;
}

QJsonObject overviewSkillAsJson(const OverviewSkill &skill)
{
    QJsonArray places;
    std::ranges::transform(skill.places, std::back_inserter(places), placeAsJson);
    const TestTally tests = skill.tests.value_or(TestTally());
    return {
        {u"name"_s, skill.name},
        {u"description"_s, skill.description},
        {u"places"_s, places},
        {u"tokens"_s, skill.room},
        {u"uses"_s, skill.uses ? QJsonValue(*skill.uses) : QJsonValue()},
        {u"tests"_s, QJsonObject{{u"passed"_s, tests.passed}, {u"failed"_s, tests.failed}, {u"total"_s, tests.total}}}};
}

QStringList suggestionsAsLines(const Overview &overview)
{
    QStringList lines;
    std::optional<Suggestion::Kind> kind;
    for (const Suggestion &suggestion : overview.suggestions) {
        if (std::exchange(kind, suggestion.kind) != suggestion.kind)
            lines << QString() << headlineOf(overview.suggestionsOf(suggestion.kind));
        lines += u"  " + overview.textOf(suggestion);
    }
    return lines;
}

Reply showOverview(const Call &call)
{
    const Survey survey({call.setup.agent, call.setup.environment});
    Overview overview = survey.list();
    Progress progress;
    survey.addDetails(overview, progress);
    survey.addInspections(overview, progress);
    survey.index(indexingFor(call, Patience::Brief));
    survey.addOverlaps(overview);

    QJsonArray skills;
    QList<QStringList> rows;
    for (const OverviewSkill &skill : std::as_const(overview.skills)) {
        skills += overviewSkillAsJson(skill);
        QStringList places;
        std::ranges::transform(skill.places, std::back_inserter(places), &SkillPlace::label);
        rows += QStringList{skill.name, titleOf(skill.worstPlace().status), places.join(u", ")};
    }
    QJsonArray overlaps;
    QJsonArray suggestions;
    for (const Suggestion &suggestion : std::as_const(overview.suggestions)) {
        const QJsonArray names = toJson(overview.namesIn(suggestion));
        suggestions +=
            QJsonObject{{u"kind"_s, idOf(suggestion.kind)}, {u"names"_s, names}, {u"message"_s, suggestion.sentence}};
        if (suggestion.kind == Suggestion::Kind::SameJob)
            overlaps += QJsonObject{{u"names"_s, names}};
    }
    const QString table = rows.isEmpty() ? Tr::tr("No agent on this computer has skills of yours.") : asTable(rows);
    Reply reply({{u"skills"_s, skills}, {u"overlaps"_s, overlaps}, {u"suggestions"_s, suggestions}},
                (QStringList{trimmedAtEnd(table)} + suggestionsAsLines(overview)).join(u'\n'));
    noteMeaning(reply, overview.meaning, *survey.views().first().library);
    return reply;
}

} // namespace

Command overviewCommand()
{
    return {u"overview"_s, {}, Tr::tr("Every skill in every agent, and what is worth doing."), 0, 0, showOverview,
            {waitOption()}};
}

} // namespace skillwright::cli
