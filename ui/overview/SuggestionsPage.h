#pragma once

#include "core/overview/Overview.h"
#include "ui/common/NoticeBar.h"
#include "ui/common/Page.h"

namespace skillwright {

class NoticeList;
class Session;

/// What is worth doing, one row for each skill and cause, with what can be done about it.
class SuggestionsPage : public Page
{
    Q_OBJECT

public:
    /// Without a kind, all of them.
    SuggestionsPage(Session &session, std::optional<Suggestion::Kind> kind);

private:
    void display();
    void displayActivity();
    QList<Notice> rowsFor(const QList<Suggestion> &suggestions);

    Session &m_session;
    std::optional<Suggestion::Kind> m_kind;
    NoticeList *m_list;
};

} // namespace skillwright
