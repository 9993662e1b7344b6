#pragma once

#include "ui/common/Theme.h"

#include <QMap>
#include <QTextDocument>

namespace skillwright {

/// A stranger's markdown as a page that leaves nothing out: the header, comments, tags and the targets of links all
/// show as text, and no picture is loaded. It can be made on any thread.
class MarkedPage final : public QTextDocument
{
public:
    /// `marks` tints lines of the text, which count from 1. Their blocks get the user state 1.
    MarkedPage(const QString &text, const QMap<int, Tone> &marks, Colours palette);

protected:
    QVariant loadResource(int type, const QUrl &name) override;

private:
    void spellOutLinks();
    void dress();

    Colours m_colours;
};

} // namespace skillwright
