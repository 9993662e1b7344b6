#pragma once

#include <QWidget>

#include <functional>

class QMenu;
class QPushButton;

namespace skillwright {

class EditorStack;
class FindBar;
class FormatActions;

/// The buttons above Write, so that nobody need know markdown.
class FormatBar : public QWidget
{
    Q_OBJECT

public:
    FormatBar(EditorStack &editors, FindBar &findBar);

    /// In groups, for menus.
    const QList<QList<QAction *>> &formatActions() const { return m_menu; }
    const QList<QAction *> &editActions() const { return m_edits; }
    const QList<QAction *> &zoomActions() const { return m_zooms; }

    /// Formats apply only to Write, and the rest to any text.
    void setAvailable(bool hasText, bool canAttach);

signals:
    void attachRequested();

private:
    QAction *editorAction(const char *name, const QString &text, const QList<QKeySequence> &keys,
                          const std::function<void()> &run);
    void createEditActions(FindBar &findBar);
    QLayout *createButtons();
    void addTableActions(QMenu *menu) const;
    void extendMenu(QMenu *menu);
    void fillOutline(QMenu *menu);

    EditorStack &m_editors;
    FormatActions *m_formats;
    QPushButton *m_attach;
    QList<QList<QAction *>> m_menu;
    QList<QAction *> m_edits;
    QList<QAction *> m_zooms;
};

} // namespace skillwright
