#include "ui/shell/Menus.h"

#include "core/base/Strings.h"
#include "ui/editor/FormatBar.h"
#include "ui/session/Commands.h"

#include <QApplication>
#include <QMenuBar>

namespace skillwright {
namespace {

/// Cut, copy, paste and select all, for whichever text field has the focus. The fields handle the keys themselves.
QList<QAction *> clipboardActions(QObject *parent)
{
    const QList<std::tuple<QString, QKeySequence::StandardKey, const char *>> entries{
        {Tr::tr("Cut"), QKeySequence::Cut, "cut"},
        {Tr::tr("Copy"), QKeySequence::Copy, "copy"},
        {Tr::tr("Paste"), QKeySequence::Paste, "paste"},
        {Tr::tr("Select all"), QKeySequence::SelectAll, "selectAll"}};
    QList<QAction *> actions;
    for (const auto &[text, keys, slot] : entries) {
        auto *const action = new QAction(text, parent);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        QObject::connect(action, &QAction::triggered, parent, [slot = QByteArray(slot)] {
            QWidget *const field = QApplication::focusWidget();
            if (field && field->metaObject()->indexOfSlot(QByteArray(slot + "()").constData()) >= 0)
                QMetaObject::invokeMethod(field, slot.constData());
        });
        actions += action;
    }
    return actions;
}

} // namespace

QList<QAction *> createMenus(QMenuBar &bar, const Commands &commands, const FormatBar &editor)
{
    QList<QAction *> all;
    const auto addMenu = [&](const QString &title, const QList<QList<QAction *>> &groups) {
        QMenu *const menu = bar.addMenu(title);
        for (const QList<QAction *> &group : groups) {
            menu->addSeparator();
            menu->addActions(group);
            all += group;
        }
        return menu;
    };
    const Commands &c = commands;
    addMenu(Tr::tr("&File"),
            {{c.newSkill, c.save, c.history}, c.forInstalling(), {c.share}, {c.removed}, {c.settings}, {c.quit}});
    addMenu(Tr::tr("&Edit"), {{c.undo, c.redo}, clipboardActions(&bar), editor.editActions()});
    addMenu(Tr::tr("F&ormat"), editor.formatActions())->setObjectName(u"forOpenSkill"_s);
    addMenu(Tr::tr("&View"), {{c.back, c.goTo, c.search, c.tryMessage}, editor.zoomActions()});
    addMenu(Tr::tr("&Skill"), {c.forDocument()})->setObjectName(u"forOpenSkill"_s);
    addMenu(Tr::tr("&Tools"), {{c.checkAll, c.needs, c.usage, c.updateAll}, {c.askModel, c.draftSkill, c.serve}});
    addMenu(Tr::tr("&Help"), {{c.guide, c.welcome}, {c.copyDetails, c.about}});
    return all;
}

} // namespace skillwright
