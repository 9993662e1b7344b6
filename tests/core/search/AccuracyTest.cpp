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
        const Accuracy accuracy = accuracyOn(labelledLibrariesIn(testFile(u"data/everyday"_s)), home, {u"--listed"_s});
        QCOMPARE(accuracy.positives, 300);
        QCOMPARE_GE(accuracy.first(), 68.0);
        QCOMPARE_GE(accuracy.amongThree(), 85.0);
        QCOMPARE_GE(accuracy.likelyIsRight(), 78.0);
        QCOMPARE_GE(accuracy.rightIsLikely(), 45.0);
        QCOMPARE_LE(accuracy.unrelatedGetsLikely(), 5.0);
    }

    void unseenLibrariesOfOneToThreeSkills()
    {
        Home home;
        home.useModel();
        const Accuracy accuracy =
            accuracyOn(inSmallPieces(labelledLibrariesIn(testFile(u"data/held-out"_s))), home, {u"--listed"_s});
        QCOMPARE(accuracy.positives, 129);
        QCOMPARE_GE(accuracy.likelyIsRight(), 80.0);
        QCOMPARE_GE(accuracy.rightIsLikely(), 45.0);
        QCOMPARE_LE(accuracy.unrelatedGetsLikely(), 5.0);
        QCOMPARE_LE(accuracy.orphanGetsLikely(), 8.0);
    }

    void publicMessages()
    {
        const QString folder = qEnvironmentVariable("SKILLWRIGHT_TRIGGERS");
        if (folder.isEmpty())
            QSKIP("SKILLWRIGHT_TRIGGERS is not set");
        Home home;
        home.useModel();
        const Accuracy accuracy = accuracyOn(labelledLibrariesIn(folder), home, {u"--listed"_s});
        QCOMPARE_GE(accuracy.first(), 78.0);
        QCOMPARE_GE(accuracy.likelyIsRight(), 79.0);
    }
};

REGISTER_TEST(AccuracyTest)

} // namespace skillwright::testing

#include "AccuracyTest.moc"
