#pragma once

#include "core/base/TextEdit.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace skillwright {

class EditorStack;

/// Finds and replaces in what the editor shows, whatever the letters' case.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(EditorStack &editors);

    void open();

    /// Selects the next place, or for -1 the one before.
    void step(int direction);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QList<Range> places() const;
    void markPlaces();
    void replace(bool all);

    EditorStack &m_editors;
    QLineEdit *m_wanted;
    QLabel *m_count;
    QLineEdit *m_replacement;
};

} // namespace skillwright
