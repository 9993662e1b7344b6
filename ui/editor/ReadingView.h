#pragma once

#include "ui/common/Theme.h"
#include "ui/editor/PageView.h"

namespace skillwright {

/// A markdown file with its header, or any other text as code in the language that its name tells.
markdown::Body bodyOfFile(const QString &path, const QString &text);

/// Markdown that is only read, in a box, looking as it does in Write. A click on a link does nothing unless
/// `linkActivated` is connected.
class ReadingView : public PageView
{
    Q_OBJECT
    Q_PROPERTY(QString plainText READ plainText)

public:
    struct Tint
    {
        Range range; ///< In the body's source.
        Tone tone;
    };

    ReadingView();

    /// Starts at the top. Pictures are shown only from within the scope.
    void display(const markdown::Body &body, const QList<Tint> &tints = {}, const LinkScope &scope = {});
    const QList<Tint> &tints() const { return m_tints; }

    /// Scrolls to a position in the source.
    void reveal(qsizetype position);
    QString plainText() const;

protected:
    PageOverlay overlay() const override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    QList<Tint> m_tints;
};

} // namespace skillwright
