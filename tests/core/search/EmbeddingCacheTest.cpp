#include "core/search/EmbeddingCache.h"

#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

class EmbeddingCacheTest : public QObject
{
    Q_OBJECT

    static Embedding along(Digest axis)
    {
        std::array<float, Embedding::Dimensions> direction{};
        direction.at(axis) = 3;
        return Embedding::fromDirection(direction);
    }

    static QList<Digest> keysIn(const EmbeddingCache &cache)
    {
        QList<Digest> keys;
        for (Digest key = 0; key < 100; ++key) {
            if (const std::optional<Embedding> found = cache.find(key); found && found->levels == along(key).levels)
                keys += key;
        }
        return keys;
    }

private slots:
    void twoProcessesAddToOneFile()
    {
        const Home home;
        const QString path = home.path(u"cache/embeddings"_s);
        EmbeddingCache one(path);
        EmbeddingCache other(path);
        one.insert(1, along(1));
        other.insert(2, along(2));
        one.insert(3, along(3));
        const EmbeddingCache later(path);
        QCOMPARE(keysIn(later), (QList<Digest>{1, 2, 3}));
        const std::vector<std::optional<float>> expected{0, 1, std::nullopt};
        QVERIFY(later.similarities(along(2), std::array<Digest, 3>{1, 2, 9}) == expected);
    }

    void damageCostsOnlyWhatItTouches()
    {
        const Home home;
        const QString name = u"cache/embeddings"_s;
        EmbeddingCache cache(home.path(name));
        for (Digest key = 1; key <= 3; ++key)
            cache.insert(key, along(key));
        QByteArray bytes = home.read(name).chopped(10);
        bytes[50] = 'x';
        home.write(name, bytes);
        EmbeddingCache damaged(home.path(name));
        QCOMPARE(keysIn(damaged), QList<Digest>{2});
        damaged.insert(4, along(4));
        QCOMPARE(keysIn(EmbeddingCache(home.path(name))), (QList<Digest>{2, 4}));
    }

    void itStaysBoundedAndKeepsWhatIsUsed()
    {
        const Home home;
        const QString name = u"cache/embeddings"_s;
        EmbeddingCache cache(home.path(name), 10);
        cache.insert(0, along(0));
        const qsizetype sizeOfOne = home.read(name).size();
        for (Digest key = 1; key < 100; ++key) {
            QVERIFY(cache.find(0));
            cache.insert(key, along(key));
            QCOMPARE_LE(home.read(name).size(), 10 * sizeOfOne);
        }
        const QList<Digest> kept = keysIn(EmbeddingCache(home.path(name), 10));
        QVERIFY(kept.contains(0) && kept.contains(99));
        QCOMPARE(keysIn(cache), kept);
    }
};

REGISTER_TEST(EmbeddingCacheTest)

} // namespace skillwright::testing

#include "EmbeddingCacheTest.moc"
