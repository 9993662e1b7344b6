#pragma once

#include "core/prompt/Turn.h"

#include <QPlainTextEdit>

namespace skillwright {

/// Shows the messages of a turn under their roles, each passage labelled and coloured by the file it came from.
/// It adds labels to the turn's text, and changes nothing else.
class PromptView : public QPlainTextEdit
{
    Q_OBJECT

public:
    PromptView();

    void display(const Turn &turn, const Library &library);
    void display(const LoadedSkill &skill, const Library &library);

signals:
    void sourceClicked(const QString &path);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    /// A run of the view's text with one look.
    struct Piece
    {
        enum class Look { Role, Label, Text, Quiet, Altered };

        Look look;
        QString text;
        QString path{};
        int bar = -1; ///< Which colour stands beside it; none below 0.

        bool operator==(const Piece &) const = default;
    };

    class Typesetter;
    void take(const Typesetter &typesetter);
    void write();
    const Piece *pieceAt(int position) const;

    QList<Piece> m_pieces;
    std::vector<int> m_starts;
};

} // namespace skillwright
