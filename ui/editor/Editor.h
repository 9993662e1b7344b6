#pragma once

#include "core/skill/Problem.h"

#include <QPointer>
#include <QTextCharFormat>

namespace skillwright {

class Document;

/// What finding, spelling and problems need of Write and of Source alike. Ranges count in the document's text.
class Editor
{
public:
    enum class Layer { Problems, Spelling, Found };

    Editor();
    virtual ~Editor();
    Q_DISABLE_COPY_MOVE(Editor)

    virtual void edit(Document *document) = 0;

    virtual Range selection() const = 0;
    virtual QString selectedText() const = 0;

    /// Selects the range and scrolls to it.
    virtual void select(Range range) = 0;

    virtual Range visibleRange() const = 0;
    virtual void scrollTo(qsizetype position) = 0;

    /// Where the words are shown, whatever their case.
    virtual QList<Range> placesOf(const QString &words) const = 0;

    /// As one step of the undo history.
    virtual void replace(const QList<Range> &ranges, const QString &text) = 0;
    virtual void pastePlain() = 0;

    virtual void mark(Layer layer, const QList<std::pair<Range, QTextCharFormat>> &marks) = 0;
    virtual void showProblems(const QList<Problem> &problems) = 0;
    virtual void setScale(qreal scale) = 0;

    void markAlike(Layer layer, const QList<Range> &ranges, const QTextCharFormat &format);

protected:
    /// Disconnects the view from the old document. False if this one is shown already.
    bool switchTo(Document *document, const QObject *view);
    void underline(const QList<Problem> &problems);
    QStringList messagesAt(qsizetype position) const;

    QPointer<Document> m_document;
    QList<Problem> m_problems;
};

} // namespace skillwright
