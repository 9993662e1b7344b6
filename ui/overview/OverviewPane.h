#pragma once

#include "ui/common/LatestTask.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace skillwright {

class OverviewModel;
class OverviewTable;
class Session;
struct Commands;

/// The first place: all of a person's skills, wherever they are, and what is worth doing about them.
class OverviewPane : public QWidget
{
    Q_OBJECT

public:
    OverviewPane(Session &session, const Commands &commands);

    void focusSearch();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QPushButton *createMoreButton(const Commands &commands);
    void fillFilterMenu(QMenu *menu);
    void showEverything();
    void search();
    void display();
    void displayRows();

    Session &m_session;
    OverviewModel *m_model;
    QLabel *m_title;
    QLabel *m_places;
    QPushButton *m_allSuggestions;
    QPushButton *m_filter;
    QLineEdit *m_search;
    QWidget *m_cards;
    OverviewTable *m_table;
    QWidget *m_noSkills;
    QWidget *m_nothingFound;
    qsizetype m_skillCount = 0; ///< When it grows, a search may find more.
    LatestTask<QStringList> m_searching;
};

} // namespace skillwright
