#include "ui/shell/Look.h"

#include "core/files/Preferences.h"
#include "ui/common/Theme.h"
#include "ui/session/Session.h"

#include <QGuiApplication>
#include <QStyleHints>
#include <QWidget>

namespace skillwright {

void followLook(QWidget &window, Session &session)
{
    const auto follow = [&window, &session] {
        const bool dark = isDarkLook(Preferences(session.environment()).value(u"look"_s).toString());
        if (dark == isDark(QGuiApplication::palette()))
            return;
        applyTheme(dark);
        window.setStyleSheet(themedStyleSheet());
        // Text that was written in the old colours is written again.
        session.rescan();
    };
    window.setStyleSheet(themedStyleSheet());
    QObject::connect(&session, &Session::preferencesChanged, &window, follow);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, &window, follow);
#endif
}

} // namespace skillwright
