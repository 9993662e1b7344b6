#pragma once

#include "core/llm/Model.h"
#include "ui/common/TextView.h"

namespace skillwright {

/// A model's answer, as plain text, growing while it arrives.
class AnswerView : public TextView
{
public:
    explicit AnswerView(const QString &accessibleName);

    /// Any thread may call it, also after the view has gone.
    Model::Growth growth() const;

    /// Shows at once what that has been given.
    void catchUp();

protected:
    void timerEvent(QTimerEvent *event) override;

private:
    struct Buffer;

    std::shared_ptr<Buffer> m_buffer;
    int m_timer;
};

/// Asks, and leaves in the view as much of the answer as came.
Result<> answerInto(const Model::Growth &view, Model &model, const Prompt &prompt, Progress &progress);

} // namespace skillwright
