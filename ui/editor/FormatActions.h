#pragma once

#include "core/markdown/Editing.h"

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;

namespace skillwright {

class VisualEditor;

/// The commands of Write, for its buttons and the menus. Each is enabled and ticked as fits the selection, and its
/// shortcut works while the editor has the focus.
class FormatActions : public QObject
{
    Q_OBJECT

public:
    explicit FormatActions(VisualEditor &editor);

    QAction *named(QLatin1StringView name) const;

    QList<QAction *> forms;  ///< Normal text, headings, quote, code.
    QList<QAction *> styles; ///< Bold and its like.
    QList<QAction *> lists;
    QList<QAction *> inserts;
    QList<QAction *> sections;
    QList<QList<QAction *>> table; ///< In groups.

    /// Whether Write is what the user sees.
    void setAvailable(bool isAvailable);

signals:
    void linkRequested();

    /// The actions now fit the selection.
    void updated();

private:
    using Edit = std::function<markdown::Edited(const markdown::State &)>;
    using Test = std::function<bool(const markdown::State &)>;

    struct Rules
    {
        QAction *action;
        Test applies;
        Test isOn;
    };

    QAction *add(const char *name, const QString &text, const QKeySequence &keys, const Edit &edit,
                 const Test &applies = {}, const Test &isOn = {});
    void createForms();
    void createStyles();
    void createInserts();
    void createTableActions();
    void update();

    VisualEditor &m_editor;
    QList<Rules> m_rules;
    bool m_isAvailable = false;
};

} // namespace skillwright
