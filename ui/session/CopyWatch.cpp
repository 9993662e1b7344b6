#include "ui/session/CopyWatch.h"

#include "ui/session/Session.h"

namespace skillwright {

CopyWatch::CopyWatch(Session &session)
    : m_session(session)
{
    connect(&session, &Session::scanned, this, &CopyWatch::compare);
    connect(&session.documents(), &Documents::currentChanged, this, &CopyWatch::compare);
}

void CopyWatch::compare()
{
    const std::shared_ptr<const Inventory> inventory = m_session.inventory();
    const QString path = m_session.document() ? m_session.skillFileOf(*m_session.document()) : QString();
    m_comparison.abandon();
    if (m_family && m_family->path != path) {
        m_family.reset();
        emit changed();
    }
    if (!inventory || path.isEmpty())
        return;
    m_comparison.run(
        [inventory, path]() -> std::shared_ptr<const Family> {
            const Result<Family> family = inventory->whyReadOnly(path) ? Error{} : Family::of(*inventory, path);
            if (!family)
                return nullptr;
            // Its copies point into the inventory.
            const auto both =
                std::make_shared<const std::pair<Family, std::shared_ptr<const Inventory>>>(*family, inventory);
            return {both, &both->first};
        },
        [this](const std::shared_ptr<const Family> &family) {
            m_family = family;
            emit changed();
        });
}

} // namespace skillwright
