#include "core/secrets/Secrets.h"

#include "core/files/Disk.h"
#include "core/secrets/FileSearch.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace skillwright::testing {

/// The data holds no key, only recipes: `‹h32›` stands for 32 random characters of the alphabet `h`, `⏎` for a line
/// feed, and `⟦…⟧` surrounds what must not get out.
class SecretsTest : public QObject
{
    Q_OBJECT

    static constexpr int Fillings = 20;

    static QString filledIn(const QString &recipe, QRandomGenerator &random)
    {
        static const QRegularExpression gap(uR"(‹(\w)(\d+)›)"_s);
        const QString digits = u"0123456789"_s;
        const QString lower = u"abcdefghijklmnopqrstuvwxyz"_s;
        const QString mixed = digits + lower + lower.toUpper();
        const QHash<QString, QString> alphabets{{u"a"_s, lower},
                                                {u"d"_s, digits},
                                                {u"h"_s, digits + u"abcdef"},
                                                {u"H"_s, digits + u"ABCDEF"},
                                                {u"l"_s, digits + lower},
                                                {u"u"_s, digits + lower.toUpper()},
                                                {u"b"_s, mixed},
                                                {u"s"_s, mixed + u"+/"},
                                                {u"w"_s, mixed + u"-_"},
                                                {u"p"_s, mixed + u"!@#%^&*"}};
        QList<TextEdit> edits;
        for (const QRegularExpressionMatch &match : gap.globalMatch(recipe)) {
            const QString alphabet = alphabets.value(match.captured(1));
            QString filling(match.captured(2).toInt(), u' ');
            std::ranges::generate(filling, [&] { return alphabet[random.bounded(int(alphabet.size()))]; });
            edits += TextEdit{{match.capturedStart(), match.capturedEnd()}, filling};
        }
        return applied(recipe, edits).replace(u'⏎', u'\n');
    }

    static void addRecipes(const QString &file)
    {
        QTest::addColumn<QString>("recipe");
        const QStringList recipes = readText(testFile(u"data/secrets/" + file)).split(u'\n', Qt::SkipEmptyParts);
        for (qsizetype line = 0; line < recipes.size(); ++line)
            QTest::addRow("line %d", int(line + 1)) << recipes[line];
    }

    static bool showsPartOf(const QString &text, const QString &secret)
    {
        constexpr qsizetype part = 6;
        for (qsizetype start = 0; start + part <= secret.size(); ++start) {
            if (text.contains(secret.sliced(start, part)))
                return true;
        }
        return false;
    }

    const QString m_key = u"q8Zr3KpL0v"_s + u"Xn7TbW2mYc" + u"5HdJ9sFg4N";

private slots:
    void blacksOutMadeUpSecrets_data() { addRecipes(u"made-up.txt"_s); }

    /// By chance, a short random value may look like a word or a variable.
    void blacksOutMadeUpSecrets()
    {
        QFETCH(QString, recipe);
        QRandomGenerator random(1);
        QStringList missed;
        for (int round = 0; round < Fillings; ++round) {
            QString text = filledIn(recipe, random);
            const QString secret = text.section(u'⟦', 1).section(u'⟧', 0, 0);
            QVERIFY(!secret.isEmpty());
            if (const QString shown = withoutSecrets(text.remove(u'⟦').remove(u'⟧')); showsPartOf(shown, secret))
                missed += shown;
        }
        QVERIFY2(missed.size() <= Fillings / 20, qPrintable(missed.join(u'\n')));
    }

    void leavesPlaceholdersAndReferences_data() { addRecipes(u"harmless.txt"_s); }

    void leavesPlaceholdersAndReferences()
    {
        QFETCH(QString, recipe);
        QRandomGenerator random(1);
        for (int round = 0; round < Fillings; ++round) {
            const QString text = filledIn(recipe, random);
            QCOMPARE(withoutSecrets(text), text);
        }
    }

    void keepsAllButTheSecret()
    {
        const QString shown = withoutSecrets(u"Send `token=" + m_key + u"`, then wait.\n");
        QCOMPARE(shown, u"Send `token=••••••••`, then wait.\n"_s);
        QCOMPARE(withoutSecrets(shown), shown);
    }

    void damagedTextDoesNotBlindIt()
    {
        QCOMPARE(secretsIn(QChar(0xD83D) + u" token="_s + m_key), (QList<Range>{{8, 8 + m_key.size()}}));
        const QByteArray wide = QStringEncoder(QStringConverter::Utf16LE)(u"token=" + m_key);
        QCOMPARE(withoutSecrets(QString::fromUtf8(wide)).remove(QChar::Null), u"token=••••••••"_s);
    }

    void knowsASecretThatAQuotationHasCut()
    {
        QCOMPARE(KnownSecrets(u"token: " + m_key).blackedOutIn(u"Keep “" + m_key.left(9) + u"…”"),
                 u"Keep “••••••••…”"_s);
    }

    void searchesFilesOfAnySizeAndEncoding_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        const QString text = u"Notes\r\n密码：" + m_key + u'\n';
        const auto encoded = [](const QString &plain, QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding)(plain);
        };
        const QChar mark = QChar::ByteOrderMark;
        QTest::newRow("UTF-16") << encoded(mark + text, QStringConverter::Utf16LE) << 2;
        QTest::newRow("UTF-16, big-endian") << encoded(mark + text, QStringConverter::Utf16BE) << 2;
        QTest::newRow("UTF-16 without a mark") << encoded(u"\ntoken=" + m_key, QStringConverter::Utf16LE) << 2;
        QTest::newRow("UTF-32") << encoded(mark + text, QStringConverter::Utf32LE) << 2;
        QTest::newRow("database") << "SQLite format 3\0\0\0\xFF token="_ba + m_key.toUtf8() + "\0\0"_ba << 1;
        // Around the places where one piece of the file ends and the next begins.
        for (const int before : {(1 << 20) - 20, (1 << 20) - (1 << 14) - 16, (1 << 20) - (1 << 14) - 12})
            QTest::addRow("after %d bytes", before)
                << QByteArray(before, '\n') + text.toUtf8() + QByteArray(40'000, '\n') << before + 2;
    }

    void searchesFilesOfAnySizeAndEncoding()
    {
        QFETCH(QByteArray, bytes);
        const Home home;
        const QList<SecretInFile> found = secretsInFile(home.write(u"file"_s, bytes), 10, Unpacking::No).secrets;
        QCOMPARE(found.size(), 1);
        QTEST(found.first().line, "line");
        QVERIFY(found.first().excerpt.endsWith(u"••••••••"));
    }

    void seldomAlarmsOnRealSkills()
    {
        if (corpusFolder().isEmpty())
            QSKIP("SKILLWRIGHT_CORPUS is not set.");
        QStringList skills = filesBelow(corpusFolder()).filter(u"/SKILL.md"_s);
        const qsizetype all = skills.size();
        QVERIFY(all > 0);
        skills.removeIf(
            [](const QString &file) { return secretsIn(readText(corpusFolder() + u'/' + file)).isEmpty(); });
        QVERIFY2(200 * skills.size() <= all, qPrintable(skills.join(u'\n')));
    }
};

REGISTER_TEST(SecretsTest)

} // namespace skillwright::testing

#include "SecretsTest.moc"
