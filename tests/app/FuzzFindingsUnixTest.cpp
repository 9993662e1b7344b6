#include "core/files/Disk.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

/// Gives each fuzz target the inputs that once broke it. A broken promise ends the program.
class FuzzFindingsUnixTest : public QObject
{
    Q_OBJECT

private slots:
    void staysMended_data()
    {
        QTest::addColumn<QString>("finding");
        for (const QString &finding : filesBelow(testFile(u"fuzz/findings"_s)))
            QTest::newRow(qPrintable(finding)) << finding;
    }

    void staysMended()
    {
        QFETCH(QString, finding);
        const fuzzing::Target target = fuzzing::allTargets().value(finding.section(u'/', 0, 0));
        const Result<QByteArray> input = readFile(testFile(u"fuzz/findings/" + finding));
        QVERIFY(target && input);
        target(*input);
    }
};

REGISTER_TEST(FuzzFindingsUnixTest)

} // namespace skillwright::testing

#include "FuzzFindingsUnixTest.moc"
