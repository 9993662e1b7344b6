#include "ui/install/AlarmBar.h"

#include "core/base/Paths.h"
#include "ui/common/Page.h"
#include "ui/common/Widgets.h"
#include "ui/install/ReviewPane.h"
#include "ui/session/Applying.h"
#include "ui/session/LibraryActions.h"

namespace skillwright {
namespace {

void trustLines(Session &session, const QString &path, const QStringList &fingerprints)
{
    const auto plan = [=](const Inventory &inventory) -> Result<Plan> {
        Result<Lineage> lineage = Lineage::of(path, Identities(inventory.environment()), inventory.environment());
        if (!lineage)
            return lineage.error();
        lineage->trustedAlarms = fingerprints;
        return Plan{{step::Record{path, *lineage}}};
    };
    applyChange(session, {.plan = plan, .summary = [](const Receipt &) {
                              return Tr::tr("You will be warned again if those lines change.");
                          }});
}

Page *doubtfulLinesPage(Session &session, const StagedSkill &skill, const QStringList &fingerprints)
{
    auto *const page = named(new Page(Tr::tr("Doubtful lines in %1").arg(skill.name),
                                      Tr::tr("Your agent follows these lines whenever it uses the skill.")),
                             "alarmsPage");
    auto *const review = new ReviewPane;
    review->present({skill}, {});
    page->setSpan(Page::Span::Whole);
    page->setContent(review);
    QObject::connect(page->addCloseButton(Tr::tr("I trust these lines")), &QPushButton::clicked, &session,
                     [&session, path = skill.path, fingerprints] { trustLines(session, path, fingerprints); });
    QObject::connect(page->addCloseButton(Tr::tr("Switch it off")), &QPushButton::clicked, &session,
                     [&session, path = skill.path] { switchSkills(session, {path}, Switch::Off); });
    return page;
}

} // namespace

AlarmBar::AlarmBar(Session &session)
    : m_session(session)
{
    connect(&session.copies(), &CopyWatch::changed, this, &AlarmBar::look);
    hide();
}

void AlarmBar::look()
{
    const std::shared_ptr<const Family> family = m_session.copies().family();
    const std::shared_ptr<const Family> earlier = std::exchange(m_family, family);
    const bool isSameSkill = family && earlier && family->path == earlier->path;
    if (isSameSkill && family->snapshot == earlier->snapshot
        && family->lineage.trustedAlarms == earlier->lineage.trustedAlarms)
        return;
    m_review.abandon();
    if (!isSameSkill)
        hide();
    if (!family)
        return;
    m_review.run(
        [family, environment = m_session.environment()] {
            StagedSkill skill{.path = family->path,
                              .source = {},
                              .name = nameFromPath(family->path),
                              .files = family->snapshot.files.keys()};
            skill.files.removeOne(MainFileName);
            skill.files.prepend(fileNameOf(skill.path));
            skill.review = reviewFiles(folderOf(skill.path), skill.files, environment, Review::Depth::Actions);
            // A key in an installed skill is the user's own, and is guarded where the skill is sent.
            skill.review.observations.removeIf(
                [](const Observation &seen) { return seen.kind == Observation::Kind::Secret; });
            if (const std::optional<Origin> &origin = family->lineage.origin; origin && !origin->warning.isEmpty())
                skill.review.observations.prepend({Observation::Kind::Flagged, MainFileName, 0, origin->warning});
            return skill;
        },
        [this, trusted = family->lineage.trustedAlarms](const StagedSkill &skill) { display(skill, trusted); });
}

void AlarmBar::display(const StagedSkill &skill, const QStringList &trusted)
{
    QStringList titles;
    QStringList fingerprints;
    for (const Observation &seen : skill.review.observations.first(skill.review.alarmCount())) {
        fingerprints += seen.fingerprint();
        if (!trusted.contains(fingerprints.last()))
            titles += asSentence(titleOf(seen.kind));
    }
    titles.removeDuplicates();
    if (titles.isEmpty())
        hide();
    else
        present({Tone::Error, titles.join(u' '), {{Tr::tr("Read the lines"), [this, skill, fingerprints] {
                                                       emit m_session.pageRequested(
                                                           doubtfulLinesPage(m_session, skill, fingerprints));
                                                   }}}});
}

} // namespace skillwright
