#include "ui/shell/StatusBar.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"

#include <algorithm>

namespace skillwright {

StatusBar::StatusBar(Session &session)
    : m_session(session)
    , m_counts(named(plainLabel(Tr::tr("Looking for skills…"), "quiet"), "counts"))
    , m_path(new ElidedLabel("quiet", Qt::ElideMiddle))
    , m_saved(named(plainLabel({}, "quiet"), "savedState"))
{
    setSizeGripEnabled(false);
    QWidget *const content = panel(row({m_counts, Growing{m_path}, m_saved}, 20, {10, 0, 10, 0}));
    for (QLabel *label : content->findChildren<QLabel *>())
        label->setFont(scaledFont(0.92));
    addPermanentWidget(content, 1);

    connect(&session, &Session::previewChanged, this, &StatusBar::displayCounts);
    connect(&session.documents(), &Documents::currentChanged, this, &StatusBar::displayDocument);
    connect(&session.documents(), &Documents::changed, this, &StatusBar::displayDocument);
    connect(&session.documents(), &Documents::draftsWritten, this, [this](const QString &failure) {
        const bool wasKept = std::exchange(m_isDraftKept, failure.isEmpty());
        if (wasKept && !m_isDraftKept)
            emit m_session.noticed({Tone::Warning, Tr::tr("No draft could be kept, so save soon. %1").arg(failure)});
        displayDocument();
    });
}

void StatusBar::displayCounts()
{
    const std::vector<Skill> &skills = m_session.preview()->library->skills();
    m_counts->setText(Tr::tr("%Ln skill(s)", nullptr, int(skills.size())) + u" · "
                      + Tr::tr("%Ln ready", nullptr, int(std::ranges::count(skills, Status::Ready, &Skill::status))));
}

void StatusBar::displayDocument()
{
    Document *const document = m_session.document();
    const bool hasPath = document && !isBuiltIn(document->path());
    m_path->setText(hasPath ? m_session.environment().displayed(document->path()) : QString());
    if (document && std::ranges::any_of(m_session.documentsOfSkill(*document), &Document::isModified))
        m_saved->setText(m_isDraftKept ? Tr::tr("Not saved · draft kept") : Tr::tr("Not saved"));
    else
        m_saved->setText(hasPath && document->base() ? Tr::tr("Saved") : QString());
}

} // namespace skillwright
