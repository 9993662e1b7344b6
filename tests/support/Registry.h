#pragma once

#include "core/base/Strings.h"

#include <QTest>

#include <memory>

namespace skillwright::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const QMetaObject &type, TestFactory create) noexcept;

/// Runs the class that the first argument names, or all. Further arguments go to Qt Test.
int runRegisteredTests(QStringList arguments);

/// Skips the running test from inside a helper. Before Qt 6.8 the test cannot be left that way, and the run fails.
void skipTest(const char *reason);

} // namespace skillwright::testing

#define REGISTER_TEST(Class)                                                                                           \
    [[maybe_unused]] const bool registered##Class = skillwright::testing::registerTest(                                \
        Class::staticMetaObject, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Fails with the result's own message.
#define VERIFY_OK(expression)                                                                                          \
    do {                                                                                                               \
        const auto &verified = (expression);                                                                           \
        QVERIFY2(verified, verified ? "" : qPrintable(verified.error().message));                                      \
    } while (false)

/// For a run of the command line.
#define VERIFY_RAN(expression)                                                                                         \
    do {                                                                                                               \
        const auto &ran = (expression);                                                                                \
        QVERIFY2(ran.status == 0, qPrintable(ran.errors));                                                             \
    } while (false)

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
