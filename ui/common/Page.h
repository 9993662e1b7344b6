#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace skillwright {

/// Covers a place for one task, where another program would open a dialog. Back and Escape close it.
class Page : public QWidget
{
    Q_OBJECT

public:
    enum class Span {
        Middle, ///< Between the list and the preview, for a page that is about the message.
        Wide,   ///< Beside the list.
        Whole,
    };

    Page(const QString &title, const QString &explanation);

    QString title() const { return accessibleName(); }
    void setTitle(const QString &title);

    Span span() const { return m_span; }
    void setSpan(Span span) { m_span = span; }

    /// Opening a skill ends most pages. This one waits for Back.
    void keepForBack() { m_isKeptForBack = true; }
    bool isKeptForBack() const { return m_isKeptForBack; }

    void setExplanation(const QString &text);

    /// Takes all the room between the heading and the buttons.
    void setContent(QWidget *content);
    QPushButton *addButton(const QString &text, const char *look = nullptr);

    /// Adds the button that closes the page.
    QPushButton *addCloseButton(const QString &text);

signals:
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

    /// For controls to the left of the buttons.
    QBoxLayout *footer() const { return m_footer; }

private:
    QLabel *m_heading;
    QLabel *m_explanation;
    QBoxLayout *m_footer;
    QBoxLayout *m_layout;
    Span m_span = Span::Wide;
    bool m_isKeptForBack = false;
};

/// What a pane shows when it has nothing to show: why, and the next step.
QWidget *emptyState(const QString &title, const QString &text, QPushButton *nextStep = nullptr);

} // namespace skillwright
