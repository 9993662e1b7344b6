#include "ui/copies/SyncPage.h"

#include "core/base/Paths.h"
#include "core/checks/Review.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/session/LibraryActions.h"
#include "ui/session/Session.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>

namespace skillwright {

namespace {

struct FilePair
{
    QString name;
    std::optional<QString> own;
    std::optional<QString> other;
};

std::optional<QString> textOfFile(const Snapshot &skill, const QString &name)
{
    const std::optional<QByteArray> bytes = skill.files.value(name).bytes;
    return bytes ? std::optional(TextFile(*bytes).text()) : std::nullopt;
}

/// Only what is at stake: how a copy was fitted to its agent is no difference that anyone has to judge.
QList<FilePair> differencesOf(const Copy &copy)
{
    QList<FilePair> pairs;
    if (copy.state == Copy::State::Current) {
        for (const FileChange &change : changesBetween(copy.sharedWithSource, copy.snapshot))
            pairs += FilePair{change.name, textOfFile(copy.sharedWithSource, change.name),
                              textOfFile(copy.snapshot, change.name)};
        return pairs;
    }
    const SkillMerge &merge = copy.transfer.merge;
    for (const FileConflict &conflict : merge.conflicts)
        pairs += FilePair{conflict.name, conflict.ifTheirsWin, conflict.ifMineWins};
    for (const FileChange &change : merge.conflicts.isEmpty() ? merge.changes : QList<FileChange>())
        pairs += FilePair{change.name, textOfFile(merge.result, change.name), textOfFile(copy.snapshot, change.name)};
    return pairs;
}

} // namespace

QString titleOf(const Copy &copy, const Session &session)
{
    return &copy.agent() == &session.agent() ? u"%1 (%2)"_s.arg(copy.agent().title, copy.place.root->title)
                                             : copy.agent().title;
}

SyncPage::SyncPage(Session &session)
    : Page(Tr::tr("Copies of %1").arg(nameFromPath(session.copies().family()->path)), u" "_s)
    , m_session(session)
    , m_agent(session.agent())
    , m_family(session.copies().family())
    , m_otherTitle(named(headingLabel(), "otherSide"))
    , m_own(named(new TextView(m_agent.title), "ownText"))
    , m_other(named(new TextView({}), "otherText"))
    , m_offers(row({}))
{
    setObjectName(u"syncPage"_s);
    QStringList titles;
    for (const Copy &copy : m_family->copies) {
        if (copy.state != Copy::State::Unrelated && (copy.state != Copy::State::Current || copy.hasOwnChanges)) {
            m_copies += &copy;
            titles += withoutMnemonic(titleOf(copy, session));
        }
    }
    m_tabs = named(tabBar(titles), "copies", Tr::tr("Copies"));
    QWidget *const own = panel(column({named(headingLabel(m_agent.title), "ownSide"), Growing{m_own}}, 4));
    QWidget *const other = panel(column({m_otherTitle, Growing{m_other}}, 4));
    setContent(panel(column({m_tabs, Growing{panel(row({Growing{own}, Growing{other}}, 12))}})));
    m_tabs->setVisible(titles.size() > 1);
    addCloseButton(Tr::tr("Close"));
    footer()->addLayout(m_offers);

    connect(m_own->verticalScrollBar(), &QScrollBar::valueChanged, m_other->verticalScrollBar(), &QScrollBar::setValue);
    connect(m_other->verticalScrollBar(), &QScrollBar::valueChanged, m_own->verticalScrollBar(), &QScrollBar::setValue);
    connect(m_tabs, &QTabBar::currentChanged, this, &SyncPage::showCopy);
    showCopy();
}

void SyncPage::showCopy()
{
    const Copy &copy = *m_copies.at(m_tabs->currentIndex());
    const QString other = titleOf(copy, m_session);
    const auto resolving = [this, path = copy.path](Resolution resolution) {
        return [=, this] { updateEverywhere(m_session, m_agent, m_family->path, {{path, resolution}}); };
    };
    const auto fromCopy = [this, &copy](const QHash<QString, Resolution> &resolutions) {
        return [=, this, agent = &copy.agent(), path = copy.path] {
            updateEverywhere(m_session, *agent, path, resolutions);
        };
    };
    m_otherTitle->setText(other);
    m_other->setAccessibleName(other);
    showFiles(copy);

    clearLayout(m_offers);
    switch (copy.state) {
    case Copy::State::Older:
        setExplanation(
            Tr::tr("The copy in %1 lacks the marked changes. Its own edits stay when it is updated.").arg(other));
        offer(
            Tr::tr("Update everywhere"), "updateEverywhere",
            [this] { updateEverywhere(m_session, m_agent, m_family->path); }, "primary");
        break;
    case Copy::State::Conflicting:
        setExplanation(
            Tr::tr(
                "Both were changed in the marked places. Choose what the copy in %1 is to say there. All other changes are carried over either way.")
                .arg(other));
        offer(Tr::tr("As in %1").arg(m_agent.title), "useOwn", resolving(Resolution::UseSource));
        offer(Tr::tr("As in %1").arg(other), "useOther", resolving(Resolution::KeepCopy));
        break;
    case Copy::State::Current:
        setExplanation(Tr::tr("The marked changes were made in %1 alone.").arg(other));
        offer(Tr::tr("Use them everywhere"), "takeChanges", fromCopy({}), "primary");
        break;
    default:
        setExplanation(Tr::tr(
            "It is not known whether these are one skill. If they are, choose the one that both are to be like."));
        offer(Tr::tr("They are different skills"), "unrelated", resolving(Resolution::Unrelated));
        offer(Tr::tr("As in %1").arg(m_agent.title), "useOwn", resolving(Resolution::UseSource));
        offer(Tr::tr("As in %1").arg(other), "useOther", fromCopy({{m_family->path, Resolution::UseSource}}));
    }
}

void SyncPage::showFiles(const Copy &copy)
{
    constexpr qsizetype maxFilesShown = 50;
    m_own->clear();
    m_other->clear();
    for (const FilePair &file : differencesOf(copy).mid(0, maxFilesShown)) {
        const QString own = withoutSecrets(file.own.value_or(QString()));
        const QString other = withoutSecrets(file.other.value_or(QString()));
        for (TextView *view : {m_own, m_other}) {
            view->addLine(file.name == MainFileName ? Tr::tr("The skill itself") : file.name, Tone::Neutral);
            if (view == m_own ? file.own : file.other)
                view->addOneSide(other, own, view == m_own ? Passage::Change::Added : Passage::Change::Removed);
            else
                view->addLine(Tr::tr("Not there, or not text."));
            view->addLine({});
        }
    }
    m_own->rewind();
    m_other->rewind();
}

void SyncPage::offer(const QString &text, const char *name, const std::function<void()> &action, const char *look)
{
    QPushButton *const button = named(pushButton(withoutMnemonic(text), look), name);
    m_offers->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, action] {
        action();
        emit finished();
    });
}

} // namespace skillwright
