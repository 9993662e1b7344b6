#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace skillwright {

class Library;
class Session;
struct Turn;

/// The figures of a turn's budget, and whose descriptions are cut.
QString budgetSentence(const Turn &turn, const Library &library);

/// One line for how much of the agent's room for skills a turn takes. It opens into who takes it.
class BudgetView : public QWidget
{
    Q_OBJECT

public:
    explicit BudgetView(Session &session);

    void display(const Turn &turn, const Library &library);

private:
    QProgressBar *m_bar;
    QLabel *m_figure;
};

} // namespace skillwright
