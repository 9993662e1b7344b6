#include "tests/support/Registry.h"

#include "core/base/Languages.h"

#include <QMap>

namespace skillwright::testing {
namespace {

QMap<QString, TestFactory> &registeredTests()
{
    static QMap<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const QMetaObject &type, TestFactory create) noexcept
{
    registeredTests().insert(QString::fromLatin1(type.className()).section(u"::"_s, -1), create);
    return true;
}

void skipTest(const char *reason)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    const QTest::ThrowOnSkipEnabler leavesTheTest;
    QSKIP(reason);
#else
    qFatal("%s", reason);
#endif
}

int runRegisteredTests(QStringList arguments)
{
    // On Windows, the results would go to a debugger when there is no console.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    installTranslations(QStringLiteral("en_US"));
    const bool namesClass = arguments.size() > 1 && !arguments[1].startsWith(u'-');
    int failures = 0;
    for (const QString &name : namesClass ? QStringList{arguments.takeAt(1)} : registeredTests().keys()) {
        if (!registeredTests().contains(name))
            qFatal("No test class is called %s", qPrintable(name));
        failures += QTest::qExec(registeredTests()[name]().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace skillwright::testing
