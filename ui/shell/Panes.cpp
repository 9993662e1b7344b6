#include "ui/shell/Panes.h"

#include "ui/shell/PageStack.h"

namespace skillwright {

Panes::Panes(QWidget *browser, PageStack *pages, QWidget *preview)
    : m_browser(browser)
    , m_pages(pages)
    , m_preview(preview)
{
    setHandleWidth(1);
    setChildrenCollapsible(false);
    for (QWidget *pane : std::initializer_list<QWidget *>{browser, pages, preview})
        addWidget(pane);
    browser->setMinimumWidth(200);
    setStretchFactor(1, 1);
    setSizes({252, 736, 372});
    connect(pages, &PageStack::moved, this, [this] {
        if (m_previewSize == PreviewSize::Enlarged)
            m_previewSize = PreviewSize::Normal;
        arrange();
    });
}

void Panes::setPreviewSize(PreviewSize size)
{
    m_previewSize = size;
    arrange();
}

bool Panes::hasRoomForPreview() const
{
    return m_pages->span() == Page::Span::Middle;
}

void Panes::resizeEvent(QResizeEvent *event)
{
    QSplitter::resizeEvent(event);
    favourMiddle();
}

void Panes::favourMiddle()
{
    constexpr int wantedForWriting = 520;
    QList<int> widths = sizes();
    const int taken = std::min(wantedForWriting - widths[1], widths[0] - m_browser->minimumWidth());
    if (widths.contains(0) || taken <= 0)
        return;
    widths[0] -= taken;
    widths[1] += taken;
    setSizes(widths);
}

void Panes::arrange()
{
    const bool isEnlarged = hasRoomForPreview() && m_previewSize == PreviewSize::Enlarged;
    m_pages->setHidden(isEnlarged);
    m_browser->setHidden(m_pages->span() == Page::Span::Whole);
    m_preview->setHidden(!hasRoomForPreview() || m_previewSize == PreviewSize::Hidden);
    setStretchFactor(2, isEnlarged ? 1 : 0);
    emit arranged();
}

} // namespace skillwright
