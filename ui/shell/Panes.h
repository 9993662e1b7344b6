#pragma once

#include <QSplitter>

namespace skillwright {

class PageStack;

/// The list, the middle and the preview, side by side. The outer two step aside for a page that needs the room.
class Panes : public QSplitter
{
    Q_OBJECT

public:
    enum class PreviewSize { Hidden, Normal, Enlarged };

    Panes(QWidget *browser, PageStack *pages, QWidget *preview);

    PreviewSize previewSize() const { return m_previewSize; }
    void setPreviewSize(PreviewSize size);

    /// Whether the middle shows something that the preview goes with.
    bool hasRoomForPreview() const;

signals:
    void arranged();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// In a narrow window, the list gives way to the skill.
    void favourMiddle();
    void arrange();

    QWidget *m_browser;
    PageStack *m_pages;
    QWidget *m_preview;
    PreviewSize m_previewSize = PreviewSize::Normal;
};

} // namespace skillwright
