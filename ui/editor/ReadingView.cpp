#include "ui/editor/ReadingView.h"

#include "core/base/Strings.h"
#include "core/skill/Outline.h"
#include "ui/common/Widgets.h"

#include <QContextMenuEvent>
#include <QFileInfo>
#include <QMenu>

namespace skillwright {

markdown::Body bodyOfFile(const QString &path, const QString &text)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    return isMarkdownFile(path) ? markdown::Body(text, markdown::Body::Header::Shown)
                                : markdown::Body::ofCode(text, ending == u"txt" ? QString() : ending);
}

ReadingView::ReadingView()
{
    setLook(this, "box");
    setViewportMargins(10, 2, 4, 2);
    setFontScale(0.95);
}

void ReadingView::display(const markdown::Body &body, const QList<Tint> &tints, const LinkScope &scope)
{
    m_tints = tints;
    present(body, scope);
}

void ReadingView::reveal(qsizetype position)
{
    const markdown::Place place = state().body.placeAt(position);
    selectPlaces(place, place);
}

QString ReadingView::plainText() const
{
    return selectedText(markdown::State{state().body, {}, state().body.end()});
}

PageOverlay ReadingView::overlay() const
{
    PageOverlay over = PageView::overlay();
    over.hasFocus = false;
    const markdown::Body &body = state().body;
    const auto [first, last] = visiblePlaces();
    const Range visible = body.rangeOf(first, last);
    for (const auto &[range, tone] : m_tints) {
        if (range.end < visible.start || range.start > visible.end)
            continue;
        // The line shows where the colour does not: on literal text, and to someone who cannot tell colours apart.
        QTextCharFormat format;
        format.setBackground(colours().soft(tone));
        format.setUnderlineStyle(QTextCharFormat::SingleUnderline);
        format.setUnderlineColor(colours().strong(tone));
        over.marks += PageOverlay::Mark{body.placeAt(range.start), body.placeAt(range.end), format};
    }
    return over;
}

void ReadingView::contextMenuEvent(QContextMenuEvent *event)
{
    auto *const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Copy"), this, &ReadingView::copy)->setEnabled(state().hasSelection());
    menu->popup(event->globalPos());
}

} // namespace skillwright
