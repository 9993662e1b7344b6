#pragma once

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace skillwright {

class VisualEditor;

/// Asks for the words and the address of a new link, or of the one at the caret.
class LinkBar : public QWidget
{
    Q_OBJECT

public:
    explicit LinkBar(VisualEditor &editor);

    void open();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void finish(QString address);

    VisualEditor &m_editor;
    QLineEdit *m_words;
    QLineEdit *m_address;
    QPushButton *m_remove;
};

} // namespace skillwright
