#include "tests/ui/Driver.h"

#include "ui/llm/ModelPage.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>

namespace skillwright::testing {

Driver::Driver(const Home &home, const QString &agent)
    : m_window({agentWithId(agent), home.environment})
{
    m_window.resize(1280, 800);
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window))
        qFatal("The window did not open");
    settle();
}

void Driver::settle()
{
    // One piece of work sets off the next, so it must be quiet twice running.
    const auto isQuiet = [this] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        return std::ranges::none_of(m_window.findChildren<ModelPage *>(), &ModelPage::isBusy) && session().isSettled()
               && QThreadPool::globalInstance()->activeThreadCount() == 0;
    };
    const QDeadlineTimer deadline(60'000);
    for (int quiet = 0; quiet < 3; quiet = isQuiet() ? quiet + 1 : 0) {
        QThreadPool::globalInstance()->waitForDone(5);
        if (deadline.hasExpired())
            qFatal("The window did not come to rest");
    }
}

QWidget *Driver::visible(const char *name) const
{
    const QList<QWidget *> widgets = m_window.findChildren<QWidget *>(QString::fromUtf8(name));
    const auto found = std::ranges::find_if(widgets, &QWidget::isVisible);
    return found == widgets.end() ? nullptr : *found;
}

void Driver::click(const char *nameOrText)
{
    const QString wanted = QString::fromUtf8(nameOrText);
    // From the top, as a person looks for one.
    QList<QAbstractButton *> buttons = m_window.findChildren<QAbstractButton *>();
    std::ranges::stable_sort(buttons, {},
                             [this](const QWidget *button) { return button->mapTo(&m_window, QPoint()).y(); });
    for (QAbstractButton *button : std::as_const(buttons)) {
        if (button->isVisible()
            && (button->objectName() == wanted || button->text() == wanted || button->accessibleName() == wanted)) {
            // A chip is removed by its cross, and a box ticked at its start.
            const int x = button->inherits("QCheckBox") ? 8 : button->width() - 8;
            QTest::mouseClick(button, Qt::LeftButton, {}, {x, button->height() / 2});
            settle();
            return;
        }
    }
    qFatal("No visible button is called %s", nameOrText);
}

void Driver::clickTab(const QString &title)
{
    for (QTabBar *tabs : m_window.findChildren<QTabBar *>()) {
        for (int i = 0; i < tabs->count(); ++i) {
            if (tabs->isVisible() && tabs->tabText(i).startsWith(title)) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(i).center());
                settle();
                return;
            }
        }
    }
    qFatal("No tab is called %s", qPrintable(title));
}

void Driver::choose(const char *button, const QString &item)
{
    for (const QPushButton *candidate : m_window.findChildren<QPushButton *>()) {
        const QString wanted = QString::fromUtf8(button);
        if (!candidate->isVisible() || !candidate->menu()
            || (candidate->objectName() != wanted && candidate->text() != wanted))
            continue;
        // A click would wait in the menu's own event loop.
        emit candidate->menu()->aboutToShow();
        QList<QAction *> actions = candidate->menu()->actions();
        for (const QMenu *submenu : candidate->menu()->findChildren<QMenu *>())
            actions += submenu->actions();
        for (QAction *action : std::as_const(actions)) {
            if (action->text().startsWith(item)) {
                action->trigger();
                settle();
                return;
            }
        }
    }
    qFatal("%s offers no %s", button, qPrintable(item));
}

void Driver::trigger(const char *action)
{
    m_window.findChild<QAction *>(QString::fromUtf8(action))->trigger();
    settle();
}

void Driver::startSkill(const QString &title)
{
    click("newSkill");
    type("newTitle", title);
    click("createSkill");
}

void Driver::select(const QString &title)
{
    auto &list = find<QListView>("skills");
    const QModelIndex index = list.model()->index(int(rows().indexOf(title)), 0);
    if (!index.isValid())
        qFatal("The browser has no row %s", qPrintable(title));
    list.scrollTo(index);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
    settle();
}

QStringList Driver::rows() const
{
    const QAbstractItemModel *const model = m_window.findChild<QListView *>(u"skills"_s)->model();
    QStringList titles;
    for (int row = 0; row < model->rowCount(); ++row)
        titles += model->index(row, 0).data().toString();
    return titles;
}

void Driver::type(const char *name, const QString &text)
{
    find<QWidget>(name).setFocus();
    press(QApplication::focusWidget()->inherits("QLineEdit") ? QKeySequence::MoveToEndOfLine
                                                             : QKeySequence::MoveToEndOfDocument);
    typeKeys(text);
}

void Driver::retype(const char *name, const QString &text)
{
    find<QWidget>(name).setFocus();
    press(QKeySequence::SelectAll);
    text.isEmpty() ? press(Qt::Key_Backspace) : typeKeys(text);
}

void Driver::press(const QKeySequence &keys)
{
    QTest::keySequence(QApplication::focusWidget() ? QApplication::focusWidget() : &m_window, keys);
    settle();
}

void Driver::drop(const QStringList &paths, const char *name)
{
    QMimeData data;
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
    data.setUrls(urls);
    QWidget &target = name ? find<QWidget>(name) : m_window;
    drop(data, target, target.rect().center());
}

void Driver::drop(const QMimeData &data, QWidget &target, QPoint position)
{
    // Sent to the system's window, so that Qt picks the widget as it does for a real drag.
    const QPoint point = target.mapTo(&m_window, position);
    const Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter(point, actions, &data, Qt::LeftButton, {});
    QDragMoveEvent move(point, actions, &data, Qt::LeftButton, {});
    QDropEvent release(point, actions, &data, Qt::LeftButton, {});
    for (QEvent *event : std::initializer_list<QEvent *>{&enter, &move, &release})
        QApplication::sendEvent(m_window.windowHandle(), event);
    settle();
}

QString Driver::textOf(const char *name) const
{
    QWidget *const root = visible(name);
    QStringList texts;
    for (const QWidget *widget : root ? root->findChildren<QWidget *>() << root : QList<QWidget *>()) {
        if (!widget->isVisible())
            continue;
        texts << widget->property("text").toString() << widget->property("plainText").toString()
              << widget->accessibleDescription();
        if (widget->inherits("QAbstractButton"))
            texts += widget->accessibleName();
        const auto *const view = qobject_cast<const QAbstractItemView *>(widget);
        for (int row = 0; view && row < view->model()->rowCount(); ++row) {
            for (int column = 0; column < (view->inherits("QListView") ? 1 : view->model()->columnCount()); ++column) {
                const QModelIndex index = view->model()->index(row, column);
                texts << index.data().toString() << index.data(Qt::AccessibleDescriptionRole).toString();
            }
        }
    }
    texts.removeAll(QString());
    return texts.join(u'\n');
}

QByteArray Driver::copiedPrompt()
{
    QApplication::clipboard()->clear();
    click("copy");
    return QApplication::clipboard()->text().toUtf8();
}

void Driver::typeKeys(const QString &text)
{
    for (const QChar c : text) {
        if (c == u'\n' || c == u'\t')
            QTest::keyClick(QApplication::focusWidget(), c == u'\n' ? Qt::Key_Return : Qt::Key_Tab);
        else
            QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(),
                                c.unicode() < 0x80 ? Qt::Key(c.toUpper().unicode()) : Qt::Key_unknown, QString(c), {});
    }
    settle();
}

} // namespace skillwright::testing
