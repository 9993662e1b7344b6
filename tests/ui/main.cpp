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
    skillwright::applyTheme(false);
    return skillwright::testing::runRegisteredTests(QCoreApplication::arguments());
}
