#pragma once

#include "core/trials/Rewrites.h"
#include "ui/llm/ModelPage.h"

class QTreeWidget;

namespace skillwright {

class TextView;

/// Descriptions that a model proposes for the open skill, each with its scores. Only a click changes the skill.
class ImprovePage : public ModelPage
{
    Q_OBJECT

public:
    ImprovePage(Session &session, QString skillPath);

    void start() override;

private:
    void sayWhatStandsInTheWay();
    void display(const Rewrites &rewrites);
    void showChosen();
    void accept();

    QString m_skillPath;
    QList<ScoredDescription> m_rows; ///< The present description, then the proposals.
    QTreeWidget *m_table;
    TextView *m_comparison;
    QPushButton *m_accept;
    QPushButton *m_propose;
};

} // namespace skillwright
