#pragma once

#include "core/changes/Install.h"
#include "core/overview/Overview.h"
#include "ui/common/NoticeBar.h"
#include "ui/common/Page.h"

namespace skillwright {

class NoticeList;
class Session;

/// The files that a skill links to and lacks: get the skill again whole, add them one by one, or do without.
/// It closes when none is left.
class MissingFilesPage : public Page
{
    Q_OBJECT

public:
    MissingFilesPage(Session &session, const Suggestion &suggestion);

private:
    struct Shortage
    {
        QStringList files;
        Result<InstallRequest> fromOrigin;
        QString download; ///< A folder or archive in Downloads that is named after the skill.
    };

    void refresh();
    void display(const Shortage &shortage);
    Notice wholeSkillRow(const Shortage &shortage);
    void review(const InstallRequest &request);
    void supply(const QString &file);

    Session &m_session;
    Suggestion m_suggestion;
    NoticeList *m_list;
};

} // namespace skillwright
