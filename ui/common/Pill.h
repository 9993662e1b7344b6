#pragma once

#include "ui/common/Theme.h"

#include <QAbstractButton>

namespace skillwright {

QSize pillSize(const QString &text);

/// Paints a word on a rounded patch, as delegates need it.
void paintPill(QPainter &painter, const QRect &rect, const QString &text, Tone tone);

/// The same as a widget: a status, a filter or a chip. A checkable one is outlined while it is checked.
class Pill : public QAbstractButton
{
    Q_OBJECT

public:
    enum class Use {
        Label,
        Button,
        Chip, ///< Has a cross; `clicked` asks for it to be removed.
    };

    explicit Pill(Use use, const QString &text = {}, Tone tone = Tone::Neutral);

    void setLabel(const QString &text, Tone tone);
    const QString &label() const { return m_label; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool hitButton(const QPoint &position) const override;

private:
    int iconWidth() const;
    QRect crossRect() const;

    Use m_use;
    QString m_label;
    Tone m_tone = Tone::Neutral;
};

} // namespace skillwright
