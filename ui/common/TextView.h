#pragma once

#include "core/base/Diff.h"
#include "ui/common/Theme.h"

#include <QPlainTextEdit>

namespace skillwright {

/// Read-only text that is written piece by piece. It never interprets what it is given.
class TextView : public QPlainTextEdit
{
public:
    explicit TextView(const QString &accessibleName);

    void addHeading(const QString &text, qreal scale = 1.0, std::optional<Tone> tone = std::nullopt);
    void addLine(const QString &text, std::optional<Tone> tone = std::nullopt);
    void addCode(const QString &text);

    /// Small and quiet, at the end of the last line.
    void addAside(const QString &text);

    /// Two texts as tracked changes. Long stretches without a change are left out.
    void addComparison(const QString &before, const QString &after);

    /// One of two texts that stand side by side: `after` for what was added, `before` for what was removed.
    void addOneSide(const QString &before, const QString &after, Passage::Change side);

    /// Scrolls back to the start, after writing.
    void rewind();

private:
    void write(const QString &text, const QTextCharFormat &format);
    void startLine();
};

/// The same comparison, short and escaped, for the tooltip of a fix.
QString comparisonToolTip(const QString &title, const QString &before, const QString &after);

} // namespace skillwright
