#include "core/match/SiftedText.h"

#include "tests/support/Registry.h"

#include <QRandomGenerator>

namespace skillwright::testing {

class SiftedTextTest : public QObject
{
    Q_OBJECT

private slots:
    void neverMissesAPartOfTheText()
    {
        QRandomGenerator random(1);
        const QString letters = u"abcXYZ .-/\\~\n\tßÄж密"_s;
        QString text;
        while (text.size() < 300)
            text += letters[random.bounded(letters.size())];
        const SiftedText sifted(text);
        for (qsizetype start = 0; start < text.size(); ++start) {
            const QString part = text.mid(start, random.bounded(1, 12));
            QVERIFY2(sifted.mayHold(part) && sifted.mayHold(part.toLower()), qPrintable(part));
        }
    }

    void tellsThatAWordIsNotThere()
    {
        const SiftedText sifted(u"Make the current URL of the site."_s);
        QVERIFY(!sifted.mayHold(u"curl"));
        QVERIFY(!sifted.mayHold(u"iex"));
    }

    void findsWhatTheExpressionFindsAlone()
    {
        const QRegularExpression expression(u"mkfifo|socat"_s, QRegularExpression::CaseInsensitiveOption);
        for (const QString &text : {u"MkFifo x"_s, u"m\u212Afifo"_s, u"a \u017Focat"_s, u"so cat"_s, QString()}) {
            QCOMPARE(SiftedText(text).matchesOf(expression, u"mkfifo|socat").hasNext(), text.contains(expression));
            QCOMPARE(SiftedText(text).matchesOf(expression, {}).hasNext(), text.contains(expression));
        }
    }
};

REGISTER_TEST(SiftedTextTest)

} // namespace skillwright::testing

#include "SiftedTextTest.moc"
