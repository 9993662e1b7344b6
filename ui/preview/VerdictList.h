#pragma once

#include <QListView>

namespace skillwright {

class Session;
class VerdictModel;

/// A card for each skill that the message concerns, or on request for every skill, with its verdict and reason.
class VerdictList : public QListView
{
    Q_OBJECT

public:
    explicit VerdictList(Session &session);

    void setShowsAll(bool showsAll);
    bool showsAll() const { return m_showsAll; }
    void refresh();

    /// It shows as many whole cards as fit into this height, and at least one.
    void setRoom(int height);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    Session &m_session;
    VerdictModel *m_model;
    bool m_showsAll = false;
    int m_room = 0;
};

} // namespace skillwright
