#pragma once

#include <QFrame>

class QLineEdit;

namespace skillwright {

class FlowLayout;
class Pill;

/// A list of words as chips, with a place to type more. Enter, a comma or leaving the box adds what was typed.
class ChipEdit : public QFrame
{
    Q_OBJECT

public:
    ChipEdit(const QString &placeholder, const QStringList &suggestions);

    void setItems(const QStringList &items);
    void mark(const QStringList &items);

signals:
    void itemsEdited(const QStringList &items);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void addTyped();
    void addItems(const QString &typed);
    void remove(qsizetype index);

    QStringList m_items;
    QStringList m_marked;
    QList<Pill *> m_chips;
    FlowLayout *m_flow;
    QLineEdit *m_entry;
};

} // namespace skillwright
