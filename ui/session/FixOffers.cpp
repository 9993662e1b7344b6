#include "ui/session/FixOffers.h"

#include "core/base/Strings.h"
#include "ui/common/TextView.h"

namespace skillwright {

Notice noticeFor(Session &session, const Problem &problem, const QByteArray &bytes)
{
    Notice notice{problem.keepsFromWorking() ? toneOf(problem.level) : toneOf(Level::Tip),
                  Tr::tr("%1: %2").arg(problem.verdict(), problem.message)};
    QList<Notice::Action> choices;
    for (const Fix &fix : problem.fixes) {
        const auto repair = [bytes, problem, fix] { return repairWith(bytes, problem, fix); };
        choices += Notice::Action{fix.title, [&session, bytes, repair] { applyIfCurrent(session, bytes, repair()); },
                                  [bytes, repair, title = fix.title] {
                                      return comparisonToolTip(title, TextFile(bytes).text(),
                                                               TextFile(repair().valueOr({bytes}).bytes).text());
                                  }};
    }
    // A fix that needs consent says what it will do before it is taken.
    if (problem.automaticFix())
        notice.actions += Notice::Action{Tr::tr("Fix"), choices.first().run, choices.first().toolTip};
    else if (!choices.isEmpty())
        notice.actions += Notice::Action{Tr::tr("Fix…"), {}, {}, choices};
    return notice;
}

void applyIfCurrent(Session &session, const QByteArray &bytes, const Result<Repair> &repair)
{
    Document *const document = session.document();
    if (!document || document->bytes().valueOr({}) != bytes)
        emit session.noticed(
            {Tone::Warning, Tr::tr("The text has changed since, so the fix was not applied. Try again.")});
    else if (succeeded(session, repair))
        applyRepair(session, *document, *repair);
}

} // namespace skillwright
