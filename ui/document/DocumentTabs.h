#pragma once

#include <QWidget>

class QTabBar;

namespace skillwright {

/// The views of a document. Source stands apart on the right, since few need it.
class DocumentTabs : public QWidget
{
    Q_OBJECT

public:
    enum class Tab { Write, Files, Tests, Use, Source };

    DocumentTabs();

    Tab current() const;
    void setCurrent(Tab tab);
    void setTitle(Tab tab, const QString &title);

    /// Any other file has only Write and Source. Back at a skill, the tab that was left comes again.
    void showFor(bool isSkill);

signals:
    void changed();

private:
    QTabBar *m_main;
    QTabBar *m_source;
    Tab m_left = Tab::Write;
};

} // namespace skillwright
