#include "core/files/Json5.h"

#include "core/base/Strings.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

class Json5Test : public QObject
{
    Q_OBJECT

private slots:
    void undoesEveryKindOfEscape()
    {
        QCOMPARE(parseJson5(u"'\\u00e9\\x41\\t\\'\\q one \\\ntwo'").root.value.toString(), u"éA\t'q one two"_s);
    }

    void refusesAStringThatBreaksOff()
    {
        for (const QString &text : {u"'open"_s, u"'open\\"_s, u"'\\uZZZZ'"_s})
            QVERIFY2(parseJson5(text).failure, qPrintable(text));
    }
};

REGISTER_TEST(Json5Test)

} // namespace skillwright::testing

#include "Json5Test.moc"
