#pragma once

#include "ui/common/NoticeBar.h"

namespace skillwright {

class Session;

/// Says when the current skill and its copies in other agents are out of step, and offers to mend that.
class CopiesBar : public NoticeBar
{
    Q_OBJECT

public:
    explicit CopiesBar(Session &session);

private:
    void display();

    Session &m_session;
};

} // namespace skillwright
