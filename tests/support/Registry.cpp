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

int runRegisteredTests(QStringList arguments)
{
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
