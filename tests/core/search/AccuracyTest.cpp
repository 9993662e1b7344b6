#include "tests/support/Accuracy.h"

#include "tests/support/Registry.h"

namespace skillwright::testing {

/// The bounds lie a little below what docs/trigger-testing.md reports, since processors round differently.
class AccuracyTest : public QObject
{
    Q_OBJECT

private slots:
    void everydayMessages()
    {
        Home home;
        home.useModel();
        const Accuracy accuracy = accuracyOn(foldersIn(testFile(u"data/everyday"_s)), home, {u"--listed"_s});
        QCOMPARE(accuracy.positives, 300);
        QCOMPARE_GE(accuracy.first(), 65.0);
        QCOMPARE_GE(accuracy.amongThree(), 85.0);
        QCOMPARE_GE(accuracy.likelyIsRight(), 78.0);
        QCOMPARE_GE(accuracy.rightIsLikely(), 38.0);
        QCOMPARE_LE(accuracy.unrelatedGetsLikely(), 5.0);
    }

    void publicMessages()
    {
        const QString folder = qEnvironmentVariable("SKILLWRIGHT_TRIGGERS");
        if (folder.isEmpty())
            QSKIP("SKILLWRIGHT_TRIGGERS is not set");
        Home home;
        home.useModel();
        const Accuracy accuracy = accuracyOn(foldersIn(folder), home, {u"--listed"_s});
        QCOMPARE_GE(accuracy.first(), 78.0);
        QCOMPARE_GE(accuracy.likelyIsRight(), 79.0);
    }
};

REGISTER_TEST(AccuracyTest)

} // namespace skillwright::testing

#include "AccuracyTest.moc"
