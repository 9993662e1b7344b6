#include "tests/support/Registry.h"
#include "ui/common/Theme.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef Q_OS_WIN
    // With no screen, Qt does not ask Windows for its fonts.
    if (qEnvironmentVariableIsEmpty("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif
    const QApplication application(argc, argv);
#ifdef Q_OS_WIN
    // Or Qt takes the first that it finds, which may be a typewriter's.
    QApplication::setFont(QFont(QStringList{QStringLiteral("Segoe UI"), QStringLiteral("Liberation Sans")}, 9));
#endif
    skillwright::applyTheme(false);
    return skillwright::testing::runRegisteredTests(QCoreApplication::arguments());
}
