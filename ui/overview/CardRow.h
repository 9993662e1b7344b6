#pragma once

#include <QWidget>

class QBoxLayout;

namespace skillwright {

class Session;
class SuggestionCard;

/// The few things that are most worth doing, each with one button. Its height never changes, so that the table below
/// stays where it is while slower findings come in.
class CardRow : public QWidget
{
    Q_OBJECT

public:
    explicit CardRow(Session &session);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void display();
    void displayNothingToDo();

    Session &m_session;
    QList<SuggestionCard *> m_cards;
    QBoxLayout *m_layout;
};

} // namespace skillwright
