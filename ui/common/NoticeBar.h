#pragma once

#include "ui/common/Theme.h"

#include <QFrame>

#include <functional>

class QBoxLayout;
class QLabel;

namespace skillwright {

/// Something to tell the user, with what they can do about it.
struct Notice
{
    struct Action
    {
        QString title;
        std::function<void()> run;
        std::function<QString()> toolTip{}; ///< Rich text, made when the pointer arrives.
        QList<Action> choices{};            ///< Offered in a menu, in place of running.
        QString titleWhenDone{};            ///< With this, the bar stays, and the button says that it has worked.
    };

    Tone tone;
    QString text{};
    QList<Action> actions{};
    QString title{};
    bool isQuiet = false;   ///< Without its colour behind it, as one row among many.
    bool isHeading = false; ///< Without frame or icon, above the rows that it is about.

    static Notice of(const Error &error)
    {
        return {error.code == ErrorCode::Cancelled ? Tone::Neutral : Tone::Error, error.message};
    }
};

/// A bar inside the window, in place of a dialog.
class NoticeBar : public QFrame
{
    Q_OBJECT

public:
    enum class Closing {
        ByOwner,
        ByUser, ///< It has a cross, and goes when one of its actions is taken.
    };

    explicit NoticeBar(Closing closing = Closing::ByOwner);

    void present(const Notice &notice);
    QString text() const;

    /// For when the message may be out of date, but an Undo must not be taken away.
    void hideUnlessUndoable();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void placeButtons();
    QWidget *buttonFor(const Notice::Action &action);

    Closing m_closing;
    QLabel *m_icon;
    QLabel *m_title;
    QLabel *m_text;
    QBoxLayout *m_buttons;
    QBoxLayout *m_body;
};

} // namespace skillwright
