#include "core/search/Encoder.h"

#include "core/files/Disk.h"
#include "core/search/Embedder.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QDir>
#include <QJsonDocument>

namespace skillwright::testing {

class EncoderTest : public QObject
{
    Q_OBJECT

    static constexpr std::size_t MaxTokens = 256;

    Home m_home;
    std::optional<Encoder> m_encoder;

    QString modelPath() const { return Embedder::modelPathIn(m_home.environment); }

private slots:
    void initTestCase()
    {
        m_home.useModel();
        auto model = ModelFile::open(modelPath(), m_home.environment);
        const Result<CpuBackend> backend = CpuBackend::bestIn(CpuBackend::installedFolder());
        VERIFY_OK(model);
        VERIFY_OK(backend);
        m_encoder.emplace(std::move(*model), *backend);
    }

    void agreesWithThePublishersSoftware_data()
    {
        QTest::addColumn<QJsonObject>("entry");
        for (const QJsonValue entry :
             QJsonDocument::fromJson(*readFile(testFile(u"data/encoder-reference.json"_s))).array())
            QTest::newRow(qPrintable(entry[u"name"].toString())) << entry.toObject();
    }

    void agreesWithThePublishersSoftware()
    {
        QFETCH(const QJsonObject, entry);
        const QString text = entry[u"text"].toString().repeated(entry[u"repeats"].toInt());
        QJsonArray tokens;
        std::ranges::copy(m_encoder->tokenizer().tokenize(text, MaxTokens), std::back_inserter(tokens));
        QCOMPARE(tokens, entry[u"tokens"].toArray());

        std::array<float, Embedding::Dimensions> expected{};
        for (int dimension = 0; dimension < Embedding::Dimensions; ++dimension)
            expected[dimension] = float(entry[u"vector"][dimension].toDouble());
        QCOMPARE_GT(m_encoder->encode(text, MaxTokens)->similarityTo(Embedding::fromDirection(expected)), 0.999F);
    }

    void spelledOutMarksAndHalfCharactersStayText()
    {
        const std::vector<qint32> marks = m_encoder->tokenizer().tokenize({}, MaxTokens);
        const std::vector<qint32> spelled = m_encoder->tokenizer().tokenize(u"a<|return|>b", MaxTokens);
        QCOMPARE(std::ranges::count(spelled, marks.back()), 1);
        const QString broken = u"tea "_s + QChar(0xD83D) + u" cake";
        QCOMPARE(m_encoder->tokenizer().tokenize(broken, MaxTokens).at(1),
                 m_encoder->tokenizer().tokenize(u"tea", MaxTokens).at(1));
    }

    void aProcessorWithoutAvx2GetsTheSameEmbedding()
    {
        const QFileInfoList plain = QDir(CpuBackend::installedFolder()).entryInfoList({u"*ggml-cpu-x64*"_s});
        if (plain.isEmpty())
            QSKIP("There is only one back end for this kind of processor");
        m_home.link(u"plain/" + plain.first().fileName(), plain.first().absoluteFilePath());
        const Result<CpuBackend> backend = CpuBackend::bestIn(m_home.path(u"plain"_s));
        VERIFY_OK(backend);
        QVERIFY(!backend->hasAvx2());
        const Encoder encoder(std::move(*ModelFile::open(modelPath(), m_home.environment)), *backend);
        const QString text = u"Wer bestellt das Druckerpapier?"_s;
        QCOMPARE_GT(encoder.encode(text, MaxTokens)->similarityTo(*m_encoder->encode(text, MaxTokens)), 0.999F);
        QVERIFY(!CpuBackend::bestIn(m_home.path(u"project"_s)));
    }

    void damageIsFoundAndEndsNothing()
    {
        const QString path = m_home.path(u"copy.gguf"_s);
        QVERIFY(QFile::copy(modelPath(), path));
        auto whole = ModelFile::open(path, m_home.environment);
        VERIFY_OK(whole);
        const Encoder encoder(std::move(*whole), *CpuBackend::bestIn(CpuBackend::installedFolder()));

        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        for (const qint64 place : {qint64(0), qint64(100), file.size() / 4, file.size() - 100}) {
            QVERIFY(file.seek(place));
            const QByteArray before = file.peek(1);
            QVERIFY(file.seek(place) && file.putChar(char(~before[0])));
            QCOMPARE(ModelFile::open(path, m_home.environment).error(), ModelFile::damage(path));
            QVERIFY(file.seek(place) && file.write(before) == 1);
        }
        for (const qint64 size : {file.size() / 2, qint64(5), qint64(0)}) {
            QVERIFY(file.resize(size));
            QCOMPARE(ModelFile::open(path, m_home.environment).error(), ModelFile::damage(path));
            QCOMPARE(encoder.encode(u"tea", MaxTokens).error(), ModelFile::damage(path));
        }
        QCOMPARE(ModelFile::open(m_home.path(u"project"_s), m_home.environment).error().code, ErrorCode::NotFound);
    }
};

REGISTER_TEST(EncoderTest)

} // namespace skillwright::testing

#include "EncoderTest.moc"
