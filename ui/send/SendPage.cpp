#include "ui/send/SendPage.h"

#include "core/skill/Names.h"
#include "ui/common/FileChooser.h"
#include "ui/common/ProgressBar.h"
#include "ui/common/Widgets.h"
#include "ui/install/StagedSkillView.h"
#include "ui/send/SentView.h"
#include "ui/session/Applying.h"

#include <QCheckBox>
#include <QPointer>

#include <algorithm>

namespace skillwright {
namespace {

QString sendingTitle(const QStringList &paths, const Destination &destination)
{
    const QString what =
        paths.size() == 1 ? nameFromPath(paths.first()) : Tr::tr("%Ln skill(s)", nullptr, int(paths.size()));
    if (destination.isService())
        return Tr::tr("Send %1 to %2").arg(what, destination.title);
    return (destination.shape == Destination::Shape::Plugin ? Tr::tr("Pack %1 as a plugin") : Tr::tr("Share %1"))
        .arg(what);
}

Result<QStringList> writeFilesFor(const Environment &environment, const QList<PackedSkill> &packedSkills,
                                  const Destination &destination, const QString &place, Progress &progress)
{
    if (!destination.isService()) {
        const Result<> written = writePackedSkills(environment, packedSkills, destination, place, progress);
        return written ? Result<QStringList>({place}) : written.error();
    }
    QStringList files;
    const QString ending =
        destination.shape == Destination::Shape::Unpacked ? QString() : u"-%1.zip"_s.arg(nameFromTitle(destination.id));
    const auto pathFor = [&](const QString &name) { return place + u'/' + name + ending; };
    for (const PackedSkill &packed : packedSkills) {
        files += pathFor(unusedName(packed.name, [&](const QString &name) { return files.contains(pathFor(name)); }));
        if (const Result<> written = writePackedSkills(environment, {packed}, destination, files.last(), progress);
            !written)
            return written.error();
    }
    return files;
}

} // namespace

SendPage::SendPage(Session &session, const QStringList &paths, const Destination &destination)
    : Page(sendingTitle(paths, destination),
           (Tr::tr("Your own copy is not changed.") + u' ' + destination.remark).trimmed())
    , m_session(session)
    , m_paths(paths)
    , m_destination(destination)
    , m_verdict(named(new NoticeBar, "verdict"))
    , m_adapt(named(new QCheckBox(Tr::tr("Adapt the copy so that it is accepted")), "adapt"))
    , m_bar(new ProgressBar(m_progress))
    , m_details(named(new TextView(Tr::tr("What the zip will hold")), "details"))
    , m_despiteSecret(named(new QCheckBox(Tr::tr("I know about the key, and want to share it")), "despiteSecret"))
    , m_sent(named(new SentView(session, destination), "sent"))
{
    setObjectName(u"sendPage"_s);
    m_adapt->setChecked(true);
    QWidget *const content =
        panel(column({m_verdict, m_adapt, m_bar, Growing{m_details}, m_despiteSecret, Growing{m_sent}}));
    content->setFocusProxy(m_details);
    setContent(content);
    for (QWidget *later : std::initializer_list<QWidget *>{m_verdict, m_adapt, m_despiteSecret, m_sent})
        later->hide();
    m_close = addCloseButton(Tr::tr("Cancel"));
    QString save = destination.isService() ? Tr::tr("Prepare the upload") : Tr::tr("Save the zip…");
    if (destination.shape == Destination::Shape::Unpacked)
        save = Tr::tr("Choose the folder…");
    m_save = named(addButton(save, "primary"), "saveZip");

    connect(m_adapt, &QCheckBox::clicked, this, &SendPage::pack);
    connect(m_despiteSecret, &QCheckBox::clicked, this, &SendPage::updateSaveButton);
    connect(m_save, &QPushButton::clicked, this, &SendPage::choosePlace);
    pack();
}

SendPage::~SendPage()
{
    m_progress->cancel();
}

void SendPage::pack()
{
    m_save->setEnabled(false);
    m_bar->show();
    m_packing.abandon();
    m_packing.run(
        [environment = m_session.environment(), paths = m_paths, destination = m_destination,
         adapts = m_adapt->isChecked(), progress = m_progress]() -> Result<QList<PackedSkill>> {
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

void SendPage::display()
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
        for (const QString &adaptation : packed.adaptations.mid(0, maxListed))
            m_details->addLine(adaptation);
        describe(*m_details, packed.secrets + packed.ownPaths);
        m_details->addHeading(Tr::tr("%Ln file(s)", nullptr, int(packed.entries.size())));
        for (const ZipEntry &entry : packed.entries.mid(0, maxListed))
            m_details->addLine(entry.name, Tone::Neutral);
        for (const QString &remark : packed.remarks())
            m_details->addLine(remark);
    }
    m_details->addLine(u'\n' + m_destination.provenance(), Tone::Neutral);
    m_details->rewind();
    m_despiteSecret->setVisible(std::ranges::any_of(
        std::as_const(m_packedSkills), [](const PackedSkill &packed) { return !packed.secrets.isEmpty(); }));
    displayVerdict();
    updateSaveButton();
}

void SendPage::displayVerdict()
{
    QStringList refused;
    bool isAdapted = false;
    for (const PackedSkill &packed : std::as_const(m_packedSkills)) {
        if (!packed.refusals.isEmpty())
            refused += inQuotes(packed.name);
        isAdapted = isAdapted || !packed.adaptations.isEmpty();
    }
    if (isAdapted)
        m_adapt->show();
    const QString who = m_destination.isService() ? m_destination.title : Tr::tr("An agent");
    if (!refused.isEmpty())
        m_verdict->present(
            {Tone::Warning, Tr::tr("%1 will probably refuse %2. The reasons are below.").arg(who, someOf(refused))});
    else if (m_destination.headerRules != Destination::HeaderRules::None)
        m_verdict->present({Tone::Accent, (isAdapted ? Tr::tr("%1 should accept this, with the changes below.")
                                                     : Tr::tr("%1 should accept this as it is."))
                                              .arg(who)});
}

void SendPage::updateSaveButton()
{
    m_save->setEnabled(m_despiteSecret->isHidden() || m_despiteSecret->isChecked());
}

void SendPage::choosePlace()
{
    const QString folder = m_destination.defaultFolder(m_session.environment());
    const auto take = [this](const QStringList &paths) { write(paths.first()); };
    if (m_destination.shape == Destination::Shape::Unpacked) {
        chooseFiles(this, m_destination.steps.first(), QFileDialog::Directory, folder, take);
    } else if (m_destination.isService()) {
        write(folder);
    } else {
        const QString name = (m_packedSkills.size() == 1 ? m_packedSkills.first().name : u"skills"_s) + u".zip";
        chooseFiles(this, Tr::tr("Save the zip"), QFileDialog::AnyFile, folder + u'/' + name, take)
            ->setDefaultSuffix(u"zip"_s);
    }
}

void SendPage::write(const QString &place)
{
    m_save->setEnabled(false);
    m_bar->show();
    m_session.changes().run(
        ChangeQueue::Urgency::Asked,
        [environment = m_session.environment(), packedSkills = m_packedSkills, destination = m_destination, place,
         progress = m_progress] { return writeFilesFor(environment, packedSkills, destination, place, *progress); },
        [&session = m_session, page = QPointer(this)](const Result<QStringList> &files) {
            session.rescan();
            if (succeeded(session, files) && page)
                page->displaySent(*files);
            else if (page)
                page->pack();
        });
}

void SendPage::displaySent(const QStringList &files)
{
    m_sent->present(files);
    m_close->setText(Tr::tr("Done"));
    m_close->setFocus();
    for (QWidget *over :
         std::initializer_list<QWidget *>{m_verdict, m_adapt, m_bar, m_details, m_despiteSecret, m_save})
        over->hide();
}

} // namespace skillwright
