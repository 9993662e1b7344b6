#include "ui/install/SharePage.h"

#include "ui/common/FileChooser.h"
#include "ui/common/ProgressBar.h"
#include "ui/common/Widgets.h"
#include "ui/install/StagedSkillView.h"
#include "ui/session/FileActions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPointer>

#include <algorithm>

namespace skillwright {

SharePage::SharePage(Session &session, const QStringList &paths)
    : Page(paths.size() == 1 ? Tr::tr("Share %1").arg(nameFromPath(paths.first()))
                             : Tr::tr("Share %Ln skill(s)", nullptr, int(paths.size())),
           Tr::tr("A zip that anyone can drop on Skillwright, or upload. Your own copy is not changed."))
    , m_session(session)
    , m_paths(paths)
    , m_destination(named(new QComboBox, "destination", Tr::tr("Who gets it")))
    , m_adapt(named(new QCheckBox(Tr::tr("Adapt the copy so that it is accepted")), "adapt"))
    , m_bar(new ProgressBar(m_progress))
    , m_details(named(new TextView(Tr::tr("What the zip will hold")), "details"))
    , m_despiteSecret(named(new QCheckBox(Tr::tr("I know about the key, and want to share it")), "despiteSecret"))
{
    setObjectName(u"sharePage"_s);
    m_destination->addItem(Tr::tr("A colleague, or another agent"));
    // claude.ai takes one skill in each zip.
    if (paths.size() == 1)
        m_destination->addItem(u"claude.ai"_s);
    QWidget *const content = panel(column({row({plainLabel(Tr::tr("For"), "quiet"), m_destination, Stretch{}}), m_adapt,
                                           m_bar, Growing{m_details}, m_despiteSecret}));
    content->setFocusProxy(m_destination);
    setContent(content);
    m_despiteSecret->hide();
    addCloseButton(Tr::tr("Cancel"));
    m_save = named(addButton(Tr::tr("Save the zip…"), "primary"), "saveZip");

    connect(m_destination, &QComboBox::activated, this, &SharePage::pack);
    connect(m_adapt, &QCheckBox::clicked, this, &SharePage::pack);
    connect(m_despiteSecret, &QCheckBox::clicked, this, &SharePage::updateSaveButton);
    connect(m_save, &QPushButton::clicked, this, &SharePage::chooseFile);
    pack();
}

SharePage::~SharePage()
{
    m_progress->cancel();
}

void SharePage::pack()
{
    const auto destination = Destination(m_destination->currentIndex());
    m_adapt->setVisible(destination == Destination::ClaudeAi);
    m_save->setEnabled(false);
    m_bar->show();
    m_packing.abandon();
    m_packing.run(
        [environment = m_session.environment(), paths = m_paths, destination, adapts = m_adapt->isChecked(),
         progress = m_progress]() -> Result<QList<PackedSkill>> {
            QList<PackedSkill> packedSkills;
            for (const QString &path : paths) {
                const Result<PackedSkill> packed = progress->isCancelled()
                                                       ? Progress::cancellation()
                                                       : packSkill(environment, path, destination, adapts);
                if (!packed)
                    return packed.error();
                packedSkills += *packed;
            }
            return packedSkills;
        },
        [this](const Result<QList<PackedSkill>> &packedSkills) {
            m_packedSkills = packedSkills.valueOr({});
            succeeded(m_session, packedSkills) ? display() : emit finished();
        });
}

void SharePage::display()
{
    constexpr qsizetype maxListed = 60;
    m_bar->hide();
    m_details->clear();
    qsizetype listed = 0;
    for (const PackedSkill &packed : std::as_const(m_packedSkills)) {
        const bool needsAttention = !packed.secrets.isEmpty() || !packed.ownPaths.isEmpty()
                                    || !packed.refusals.isEmpty() || !packed.privateFiles.isEmpty();
        if (!needsAttention && listed >= maxListed)
            continue;
        ++listed;
        m_details->addHeading(packed.name, 1.15);
        for (const Problem &problem : packed.refusals)
            m_details->addLine(problem.message, Tone::Warning);
        for (const QString &adaptation : packed.adaptations)
            m_details->addLine(adaptation, Tone::Good);
        describe(*m_details, packed.secrets + packed.ownPaths);
        m_details->addHeading(Tr::tr("%Ln file(s)", nullptr, int(packed.entries.size())));
        for (const ZipEntry &entry : packed.entries.mid(0, maxListed))
            m_details->addLine(entry.name, Tone::Neutral);
        for (const QString &remark : packed.remarks())
            m_details->addLine(remark);
    }
    m_details->rewind();
    m_despiteSecret->setVisible(std::ranges::any_of(
        std::as_const(m_packedSkills), [](const PackedSkill &packed) { return !packed.secrets.isEmpty(); }));
    updateSaveButton();
}

void SharePage::updateSaveButton()
{
    m_save->setEnabled(m_despiteSecret->isHidden() || m_despiteSecret->isChecked());
}

void SharePage::chooseFile()
{
    const QString name = (m_packedSkills.size() == 1 ? m_packedSkills.first().name : u"skills"_s) + u".zip";
    chooseFiles(this, Tr::tr("Save the zip"), QFileDialog::AnyFile, m_session.environment().home + u'/' + name,
                [this](const QStringList &paths) { write(paths.first()); })
        ->setDefaultSuffix(u"zip"_s);
}

void SharePage::write(const QString &zipPath)
{
    m_save->setEnabled(false);
    m_bar->show();
    m_session.inBackground(
        [environment = m_session.environment(), packedSkills = m_packedSkills, zipPath, progress = m_progress] {
            return writePackedSkills(environment, packedSkills, zipPath, *progress);
        },
        [&session = m_session, zipPath, page = QPointer(this)](const Result<> &written) {
            if (page)
                emit page->finished();
            if (succeeded(session, written))
                emit session.noticed({Tone::Good, Tr::tr("Wrote %1").arg(session.environment().displayed(zipPath))});
        });
}

} // namespace skillwright
