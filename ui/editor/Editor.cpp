#include "ui/editor/Editor.h"

#include "ui/common/Theme.h"

namespace skillwright {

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

QStringList Editor::messagesAt(const QList<Problem> &problems, qsizetype position)
{
    QStringList messages;
    for (const Problem &problem : problems) {
        if (!problem.range.isEmpty() && problem.range.start <= position && position <= problem.range.end)
            messages += problem.message;
    }
    return messages;
}

} // namespace skillwright
