#pragma once

#include "ui/common/Page.h"
#include "ui/common/Theme.h"
#include "ui/session/Place.h"

#include <QMap>
#include <QPointer>

#include <functional>
#include <optional>

class QStackedWidget;

namespace skillwright {

class NoticeBar;
class Session;

QString titleOf(Place place);

/// The middle of the window: notices, Back, and below them a place or the topmost of the pages opened from it.
/// Whatever is covered or left keeps its state.
class PageStack : public QWidget
{
    Q_OBJECT

public:
    PageStack(Session &session, QWidget *editor);

    /// What a place shows under its pages. It is made on the first visit.
    void setHome(Place place, const std::function<QWidget *()> &make);
    QList<Place> places() const { return m_trails.keys(); }

    Place place() const { return m_place; }
    Page::Span span() const;
    bool canGoBack() const;

    void goTo(Place place);
    void goBack();
    void open(Page *page);

signals:
    void moved();

private:
    struct Step
    {
        QWidget *view;
        Page *page = nullptr; ///< The same, if it is a page that was opened.
        QPointer<QWidget> focus{};
    };

    struct Trail
    {
        std::function<QWidget *()> makeHome;
        QList<Step> steps{};
    };

    void showEditor();
    void close(Page *page);
    void removeSteps(Place place, const std::function<bool(const Step &)> &isUnwanted);
    void leaveNoticeBehind();
    void rememberFocus();
    void display();
    void showConfigError();

    Session &m_session;
    QWidget *m_editor;
    NoticeBar *m_configError;
    NoticeBar *m_notice;
    Tone m_noticeTone = Tone::Neutral;
    QPushButton *m_back;
    QWidget *m_backRow;
    QStackedWidget *m_stack;
    QMap<Place, Trail> m_trails;
    Place m_place = Place::Skills;
    std::optional<Place> m_cameFrom; ///< Where the skill in the editor was opened, if in another place.
};

} // namespace skillwright
