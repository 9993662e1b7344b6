#pragma once

#include "ui/llm/ModelPage.h"

namespace skillwright {

class TextView;

/// Has a model decide the saved tests of one skill, or of all, and closes when it has.
class CheckTestsPage : public ModelPage
{
    Q_OBJECT

public:
    enum class Scope { Unchecked, All };

    /// An empty path stands for every skill.
    CheckTestsPage(Session &session, QString skillPath, Scope scope);

    void start() override;

private:
    QString m_skillPath;
    Scope m_scope;
    TextView *m_report;
    QPushButton *m_goOn;
};

} // namespace skillwright
