#include "core/checks/Catchwords.h"

#include "tests/support/Registry.h"

namespace skillwright::testing {

class CatchwordsTest : public QObject
{
    Q_OBJECT

private slots:
    void examplesSuggestFewTriggerWords()
    {
        QCOMPARE(
            suggestedTriggerWords(u"Refunds"_s, u"For exchanges too."_s,
                                  {u"I desperately need a refund"_s, u"Refunded yet?"_s, u"Exchange these trousers"_s}),
            (QStringList{u"refund"_s, u"exchange"_s}));
        QCOMPARE(suggestedTriggerWords(u"退款"_s, {}, {u"我想申请退款可以吗"_s}), QStringList{u"退款"_s});
    }
};

REGISTER_TEST(CatchwordsTest)

} // namespace skillwright::testing

#include "CatchwordsTest.moc"
