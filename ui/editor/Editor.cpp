#include "ui/editor/Editor.h"

#include "ui/common/Theme.h"
#include "ui/session/Document.h"

namespace skillwright {

Editor::Editor() = default;
Editor::~Editor() = default;

bool Editor::switchTo(Document *document, const QObject *view)
{
    if (document && document == m_document)
        return false;
    if (m_document)
        m_document->disconnect(view);
    m_document = document;
    m_problems.clear();
    return true;
}

void Editor::markAlike(Layer layer, const QList<Range> &ranges, const QTextCharFormat &format)
{
    QList<std::pair<Range, QTextCharFormat>> marks;
    for (const Range &range : ranges)
        marks.emplaceBack(range, format);
    mark(layer, marks);
}

void Editor::underline(const QList<Problem> &problems)
{
    QList<std::pair<Range, QTextCharFormat>> marks;
    for (const Problem &problem : problems) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colours().strong(toneOf(problem.level)));
        if (!problem.range.isEmpty())
            marks.emplaceBack(problem.range, format);
    }
    mark(Layer::Problems, marks);
}

QStringList Editor::messagesAt(qsizetype position) const
{
    QStringList messages;
    for (const Problem &problem : m_problems) {
        if (!problem.range.isEmpty() && problem.range.start <= position && position <= problem.range.end)
            messages += problem.message;
    }
    return messages;
}

} // namespace skillwright
