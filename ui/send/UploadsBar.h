#pragma once

#include "ui/common/NoticeBar.h"

namespace skillwright {

class Session;

/// Says that a service has an older version of the current skill, and offers to send it again.
class UploadsBar : public NoticeBar
{
    Q_OBJECT

public:
    explicit UploadsBar(Session &session);

private:
    void display();

    Session &m_session;
};

} // namespace skillwright
