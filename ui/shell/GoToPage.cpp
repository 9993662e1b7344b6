#include "ui/shell/GoToPage.h"

#include "core/base/Paths.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace skillwright {

GoToPage::GoToPage(Session &session, const QList<QAction *> &commands)
    : Page(Tr::tr("Go to anything"), {})
    , m_session(session)
    , m_wanted(named(new QLineEdit, "goToText", Tr::tr("A skill, file or command")))
    , m_list(named(new QListWidget, "places", Tr::tr("What fits")))
{
    if (const std::shared_ptr<const Preview> preview = session.preview()) {
        for (const Skill &skill : preview->library->skills())
            m_places += Place{skill.name(), preview->library->rootOf(skill).title, skill.path()};
    }
    for (const WorkspaceFile &file : session.setup().workspace)
        m_places += Place{fileNameOf(file.path), file.role, file.path};
    if (const Skill *const skill = session.skill()) {
        for (const QString &file : attachmentsOf(skill->path()))
            m_places += Place{file, skill->name(), folderOf(skill->path()) + u'/' + file};
    }
    for (QAction *command : commands) {
        if (command->isEnabled() && !command->isSeparator())
            m_places +=
                Place{command->text(),
                      (Tr::tr("Command") + u"  " + command->shortcut().toString(QKeySequence::NativeText)).trimmed(),
                      {},
                      command};
    }

    m_wanted->setPlaceholderText(m_wanted->accessibleName());
    QWidget *const content = panel(column({m_wanted, Growing{m_list}}));
    content->setFocusProxy(m_wanted);
    setContent(content);
    addCloseButton(Tr::tr("Close"));
    connect(m_wanted, &QLineEdit::textChanged, this, &GoToPage::filter);
    connect(m_wanted, &QLineEdit::returnPressed, this, &GoToPage::go);
    connect(m_list, &QListWidget::itemClicked, this, &GoToPage::go);
    connect(m_list, &QListWidget::itemActivated, this, &GoToPage::go);
    filter();
}

void GoToPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        m_list->setCurrentRow(std::clamp(m_list->currentRow() + (event->key() == Qt::Key_Down ? 1 : -1), 0,
                                         std::max(m_list->count() - 1, 0)));
    else
        Page::keyPressEvent(event);
}

void GoToPage::filter()
{
    constexpr qsizetype maxShown = 50;
    const QStringList words = FoldedText(m_wanted->text()).text().split(u' ', Qt::SkipEmptyParts);
    // An early match in a short title is the likeliest to be meant.
    QList<std::tuple<qsizetype, qsizetype, qsizetype>> fitting;
    for (qsizetype index = 0; index < m_places.size(); ++index) {
        const QString title = words.isEmpty() ? QString() : FoldedText(m_places[index].title).text();
        if (std::ranges::all_of(words, [&](const QString &word) { return title.contains(word); }))
            fitting.emplace_back(title.indexOf(words.value(0)), title.size(), index);
    }
    std::ranges::sort(fitting);
    m_shown.clear();
    m_list->clear();
    for (const auto &[start, length, index] : fitting.mid(0, maxShown)) {
        m_shown += index;
        m_list->addItem(m_places[index].title.left(80).simplified() + u"  ·  " + m_places[index].kind.left(60));
    }
    m_list->setCurrentRow(0);
    setExplanation(fitting.isEmpty()
                       ? Tr::tr("%1. %2").arg(Tr::tr("Nothing found"), Tr::tr("Try another word, or fewer."))
                       : Tr::tr("Type a few letters, choose with the arrow keys, and press Return."));
}

void GoToPage::go()
{
    if (m_list->currentRow() < 0 || !isVisible())
        return;
    const Place place = m_places[m_shown[m_list->currentRow()]];
    emit finished();
    if (place.command)
        place.command->trigger();
    else
        m_session.open(place.path);
}

} // namespace skillwright
