#include "ui/copies/CopiesBar.h"

#include "ui/copies/SyncPage.h"
#include "ui/session/LibraryActions.h"

namespace skillwright {

CopiesBar::CopiesBar(Session &session)
    : m_session(session)
{
    connect(&session.copies(), &CopyWatch::changed, this, &CopiesBar::display);
    hide();
}

void CopiesBar::display()
{
    const std::shared_ptr<const Family> family = m_session.copies().family();
    const auto agentsWhere = [&](const auto &holds) {
        QStringList titles;
        for (const Copy &copy : family ? family->copies : QList<Copy>()) {
            if (holds(copy) && !titles.contains(titleOf(copy, m_session)))
                titles += titleOf(copy, m_session);
        }
        return titles;
    };
    const auto agentsIn = [&](Copy::State state) {
        return agentsWhere([state](const Copy &copy) { return copy.state == state; });
    };
    const auto sentence = [](const QString &text, const QStringList &agents) { return text.arg(allOf(agents)); };
    const Notice::Action compare{Tr::tr("Compare"), [this] { emit m_session.pageRequested(new SyncPage(m_session)); }};

    if (const QStringList older = agentsIn(Copy::State::Older); !older.isEmpty())
        present({Tone::Warning,
                 sentence(Tr::tr("There is an older version in %1."), older),
                 {compare, {Tr::tr("Update everywhere"), [this] { saveAndUpdateEverywhere(m_session); }}}});
    else if (const QStringList clashing = agentsIn(Copy::State::Conflicting); !clashing.isEmpty())
        present({Tone::Warning, sentence(Tr::tr("The same lines were also changed in %1."), clashing), {compare}});
    else if (const QStringList alike = agentsIn(Copy::State::Uncertain); !alike.isEmpty())
        present({Tone::Neutral,
                 sentence(Tr::tr("A skill of this name reads a little differently in %1."), alike),
                 {compare}});
    else if (const QStringList newer = agentsWhere(std::mem_fn(&Copy::hasOwnChanges)); !newer.isEmpty())
        present({Tone::Neutral,
                 sentence(Tr::tr("There are changes in %1 that this copy does not have."), newer),
                 {compare}});
    else
        hide();
}

} // namespace skillwright
