#pragma once

#include "ui/browser/BrowserModel.h"
#include "ui/common/LatestTask.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace skillwright {

class Document;
class Session;
class SkillListView;
struct Commands;

/// The left pane: every skill by tier, then the workspace files.
class BrowserPane : public QWidget
{
    Q_OBJECT

public:
    BrowserPane(Session &session, const Commands &commands);

    const SkillListView &list() const { return *m_list; }

    void focusSearch();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void showRows(BrowserRows rows);
    void selectCurrentDocument();
    void open(const QModelIndex &index);
    void toggleGroup(const QModelIndex &index);

    Session &m_session;
    BrowserFilter m_filter;
    BrowserModel *m_model;
    QLineEdit *m_search;
    QLabel *m_searchNote;
    SkillListView *m_list;
    QWidget *m_nothingFound;
    std::shared_ptr<const Library> m_requested;
    LatestTask<BrowserRows> m_task;
    const Document *m_selected = nullptr; ///< Only compared, never used.
    bool m_isOpening = false;             ///< The document is being set to match the selection.
    bool m_isFollowing = false;           ///< The selection is being set to match the document, not by the user.
};

} // namespace skillwright
