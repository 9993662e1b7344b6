#include "ui/llm/AnswerView.h"

#include "core/llm/Replies.h"

#include <QScrollBar>

#include <mutex>

namespace skillwright {

struct AnswerView::Buffer
{
    std::mutex mutex;
    std::optional<QString> text;
};

AnswerView::AnswerView(const QString &accessibleName)
    : TextView(accessibleName)
    , m_buffer(std::make_shared<Buffer>())
    , m_timer(startTimer(std::chrono::milliseconds(100)))
{
}

Model::Growth AnswerView::growth() const
{
    return [buffer = m_buffer](const QString &text) {
        const std::scoped_lock lock(buffer->mutex);
        buffer->text = text;
    };
}

void AnswerView::catchUp()
{
    constexpr qsizetype maxShown = 200'000;
    std::unique_lock lock(m_buffer->mutex);
    const std::optional<QString> latest = std::exchange(m_buffer->text, std::nullopt);
    lock.unlock();
    const QString text = latest ? withoutThinking(latest->left(maxShown)) : QString();
    if (!latest || text == toPlainText())
        return;
    const int position = verticalScrollBar()->value();
    setPlainText(text);
    verticalScrollBar()->setValue(position);
}

void AnswerView::timerEvent(QTimerEvent *event)
{
    if (event->timerId() == m_timer)
        catchUp();
    else
        TextView::timerEvent(event);
}

Result<> answerInto(const Model::Growth &view, Model &model, const Prompt &prompt, Progress &progress)
{
    const Result<QString> answer = model.answer(prompt, progress, view);
    if (!answer)
        return answer.error();
    view(*answer);
    return Done{};
}

} // namespace skillwright
