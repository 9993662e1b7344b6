#pragma once

#include "core/trials/Suggestions.h"
#include "ui/llm/ModelPage.h"

class QListWidget;

namespace skillwright {

/// Test messages that a model has written for the open skill, for the person to tick.
class SuggestPage : public ModelPage
{
    Q_OBJECT

public:
    SuggestPage(Session &session, QString skillPath);

    void start() override;

private:
    void add(const QList<SuggestedTest> &suggestions);
    QList<SavedTest> ticked() const;

    QString m_skillPath;
    QListWidget *m_list;
    QWidget *m_choices;
    QPushButton *m_suggest;
};

} // namespace skillwright
