#pragma once

#include "core/overview/Overview.h"
#include "ui/common/LatestTask.h"
#include "ui/common/Page.h"

class QPlainTextEdit;

namespace skillwright {

class ReadingView;
class Session;

/// Skills that do one job, side by side: keep one, or tell them apart. For a description that says too
/// little or too much, there is just that one skill.
class ComparePage : public Page
{
    Q_OBJECT

public:
    ComparePage(Session &session, const Suggestion &suggestion);

private:
    struct Side
    {
        OverviewSkill skill;
        QPlainTextEdit *description;
        ReadingView *instructions;
        QWidget *choices;
    };

    QWidget *addSide(const OverviewSkill &skill);
    void loadInstructions();
    void markSharedWords();
    void startEditing();
    void startRewriting();
    QList<std::pair<Holding, QString>> editedDescriptions() const;
    void saveDescriptions();

    Session &m_session;
    Suggestion m_suggestion;
    QList<Side> m_sides;
    QPushButton *m_keepAll = nullptr;
    QPushButton *m_tellApart = nullptr;
    QPushButton *m_save = nullptr;
    LatestTask<QStringList> m_loading;
};

} // namespace skillwright
