#pragma once

#include "ui/common/Theme.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace skillwright {

/// The skills of an install or an update, each with its state and a box to tick. A long one can be searched.
class TickList : public QWidget
{
    Q_OBJECT

public:
    TickList();

    QListWidget &rows() const { return *m_rows; }
    bool isLong() const;

    void setCount(qsizetype count);

    /// `isSuggested` makes it one of those that "Tick all" ticks. `words` find it too.
    void setRow(int row, const QString &name, const QString &state, Tone tone, bool isSuggested, const QString &words);

signals:
    /// Once, after many ticks have changed without a signal of their own.
    void tickedMany();

private:
    void tickShown(bool isTicked);

    QLineEdit *m_filter;
    QListWidget *m_rows;
    QWidget *m_buttons = nullptr;
    QHash<Tone, QIcon> m_icons;
};

} // namespace skillwright
