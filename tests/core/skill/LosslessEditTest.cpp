#include "core/files/Disk.h"
#include "core/skill/HeaderEdit.h"
#include "core/skill/SkillText.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace skillwright::testing {

/// Random edits of random and real headers, judged by PyYAML and by the bytes around the value.
class LosslessEditTest : public QObject
{
    Q_OBJECT

    struct Trial
    {
        QString before; ///< YAML alone.
        QString after;
        KeyPath path;
        QJsonValue wanted; ///< Undefined for a removal.
    };

    QRandomGenerator m_random{
        qEnvironmentVariableIsSet("SKILLWRIGHT_SEED") ? quint32(qEnvironmentVariableIntValue("SKILLWRIGHT_SEED")) : 1};
    QList<Trial> m_trials;
    int m_comments = 0;

    QString pick(const QStringList &choices) { return choices[m_random.bounded(choices.size())]; }
    QString comment() { return m_random.bounded(3) == 0 ? u" # note%1."_s.arg(++m_comments) : QString(); }

    QString randomText()
    {
        static const QStringList pieces =
            u"tea|jam|two words|é|退款|😀|: |:| #|#|\"|'|\\|\\n|\n|\n\n|\t| |\u00a0|\u2028|\u0085|\x01|-|- |---|[|]|{|}|,|?|*|&|!|%|@|`|>|yes|null|~|1.0|010|2024-01-01|<<|="_s
                .split(u'|')
            << u"|"_s;
        QString text;
        for (int i = m_random.bounded(5); i > 0; --i)
            text += pick(m_random.bounded(2) == 0 ? pieces : pieces.first(3));
        return text;
    }

    QString textInSomeStyle(const QString &indent)
    {
        const QString deeper = u'\n' + indent + pick({u" "_s, u"  "_s, u"    "_s});
        return pick({u" tea jam" + comment(), u"   'tea''s jam'" + comment(), u" \"tea \\\"jam\\\"\"" + comment(),
                     comment(), u" tea" + deeper + u"jam" + comment(), comment() + deeper + u"tea" + deeper + u"jam",
                     u" \"tea" + deeper + u"jam\"",
                     u" " + pick({u">"_s, u">-"_s, u"|"_s, u"|-"_s, u">+"_s}) + comment() + deeper + u"tea" + deeper
                         + u"jam\n" + deeper + u"# é"});
    }

    QString listInSomeStyle(const QString &indent)
    {
        const QString dash = u'\n' + indent + pick({u"- "_s, u"  - "_s, u"    -   "_s});
        const QString line = u'\n' + indent + u"  ";
        return pick({u" [tea, 'jam', \"é\"]" + comment(), u" []" + comment(), u" [ tea,jam, ]"_s,
                     u" tea, jam" + comment(), comment(),
                     comment() + dash + u"tea" + comment() + dash + u"'jam'" + comment(),
                     u" [" + comment() + line + u"tea," + comment() + line + u"jam" + pick({u","_s, QString()})
                         + comment() + line + u']'});
    }

    QString mapInSomeStyle()
    {
        return pick({comment() + u"\n  agenc:\n    text:" + textInSomeStyle(u"    "_s) + u"\n    list:"
                         + listInSomeStyle(u"    "_s),
                     uR"( {"agenc": {"text": "tea", "list": ["tea", "jam"]}, "other": 1})" + comment(),
                     u" {agenc: {list: [tea], text: jam}}"_s, u" {}"_s, comment(),
                     u"\n  {\n    \"agenc\":\n      {" + comment() + u"\n        \"list\": [\"tea\"]," + comment()
                         + u"\n        \"text\": \"jam\"," + comment() + u"\n      },\n  }"});
    }

    QByteArray randomFile()
    {
        QStringList entries{u"text:" + textInSomeStyle({}),
                            u"list:" + listInSomeStyle({}),
                            u"metadata:" + mapInSomeStyle(),
                            u"unknown: no\u00a0break" + comment(),
                            u"#" + comment(),
                            QString()};
        std::shuffle(entries.begin(), entries.end(), m_random);
        const QStringList ends = pick({u"\n"_s, u"\r\n"_s, u"\n|\r\n"_s}).split(u'|');
        QString file = pick({QString(), u"\uFEFF"_s});
        for (const QString &line :
             (u"---\n" + entries.join(u'\n') + u"\n---\n\nBody\u00a0\u2028text\n---").split(u'\n'))
            file += line + pick(ends);
        return file.toUtf8();
    }

    std::pair<HeaderValue, QJsonValue> randomValue(const YamlNode *old, bool isList)
    {
        if (m_random.bounded(6) == 0)
            return {Absent{}, QJsonValue::Undefined};
        if (!isList) {
            QString text = old && m_random.bounded(2) == 0 ? old->text : QString();
            const qsizetype gap = text.indexOf(u' ', m_random.bounded(text.size() + 1));
            text.insert(gap < 0 ? text.size() : gap, randomText());
            return {text, text};
        }
        QStringList items = old ? listOf(*old) : QStringList();
        items.removeIf([&](const QString &) { return m_random.bounded(3) == 0; });
        for (int i = m_random.bounded(3); i > 0; --i)
            items.insert(m_random.bounded(items.size() + 1), randomText());
        return {items, QJsonArray::fromStringList(items)};
    }

    /// Makes one edit, checks the bytes around it, and leaves the meaning for `judge`.
    void editOnce(QByteArray &bytes, const KeyPath &path, bool isList)
    {
        const SkillText before({}, bytes);
        const auto [value, wanted] = randomValue(before.header().root.find(path), isList);
        const Result<TextEdit> edit = editHeader(before.text(), path, value);
        const QString context = before.header().yaml.in(before.text()).toString() + path.join(u'.') + u" = "
                                + QString::fromUtf8(QJsonDocument(QJsonArray{wanted}).toJson());
        QVERIFY2(edit, qPrintable(context));
        bytes = *before.file().encode(applied(before.text(), {*edit}));
        const SkillText after({}, bytes);

        // Every other top-level entry, and the body, keeps its bytes, line ends and all.
        static const QRegularExpression line(uR"([^\r\n]*(\r\n|\r|\n|\z))"_s);
        const YamlNode *const touched = before.header().root.member(path.first());
        const int first = touched ? lineNumberAt(before.text(), touched->keyRange.start) : 0;
        const int last = touched ? lineNumberAt(before.text(), touched->range.end) : 0;
        int number = 0;
        qsizetype at = 0;
        for (const QRegularExpressionMatch &match : line.globalMatch(before.file().textAsStored())) {
            ++number;
            if (number >= first && number <= last)
                continue;
            at = after.file().textAsStored().indexOf(match.capturedView(), at);
            QVERIFY2(at >= 0, qPrintable(context + u"lost line " + QString::number(number)));
            at += match.capturedLength();
        }
        static const QRegularExpression note(uR"(# note\d+\.)"_s);
        for (const QRegularExpressionMatch &match : note.globalMatch(before.text()))
            QVERIFY2(after.text().contains(match.capturedView()), qPrintable(context + u"lost " + match.captured()));
        QCOMPARE(after.file().hasByteOrderMark(), before.file().hasByteOrderMark());
        m_trials += Trial{before.header().yaml.in(before.text()).toString(),
                          after.header().yaml.in(after.text()).toString(), path, wanted};
    }

    /// Takes the value out, along with maps that are left empty.
    static QJsonValue take(QJsonObject &map, const KeyPath &path)
    {
        if (path.size() == 1)
            return map.take(path.first());
        QJsonObject inner = map.take(path.first()).toObject();
        const QJsonValue value = take(inner, path.sliced(1));
        if (!inner.isEmpty())
            map[path.first()] = inner;
        return value;
    }

    void judge()
    {
        QStringList texts;
        for (const Trial &trial : std::as_const(m_trials))
            texts << trial.before << trial.after;
        const std::optional<QJsonArray> read = readStrictly(texts);
        if (!read)
            QSKIP("PyYAML is not installed");
        QCOMPARE(read->size(), texts.size());
        for (qsizetype i = 0; i < m_trials.size(); ++i) {
            const Trial &trial = m_trials[i];
            QJsonObject before = read->at(2 * i).toObject();
            QJsonObject after = read->at(2 * i + 1).toObject();
            take(before, trial.path);
            QJsonValue value = take(after, trial.path);
            if (trial.wanted.isArray() && value.isString())
                value = QJsonArray::fromStringList(splitAtCommas(value.toString()));
            QVERIFY2(
                value == trial.wanted && after == before,
                qPrintable(trial.before + u"became\n" + trial.after
                           + QString::fromUtf8(QJsonDocument(QJsonArray{trial.wanted, read->at(2 * i + 1)}).toJson())));
        }
    }

private slots:
    void init() { m_trials.clear(); }

    void randomHeaders()
    {
        const QStringList keys{u"text"_s,
                               u"list"_s,
                               u"metadata.agenc.text"_s,
                               u"metadata.agenc.list"_s,
                               u"new-text"_s,
                               u"metadata.new.list"_s};
        for (int file = 0; file < 1000 && !QTest::currentTestFailed(); ++file) {
            QByteArray bytes = randomFile();
            for (int step = 0; step < 4 && !QTest::currentTestFailed(); ++step) {
                const QString key = pick(keys);
                editOnce(bytes, key.split(u'.'), key.endsWith(u"list"));
            }
        }
        judge();
    }

    void theCorpus()
    {
        if (corpusFolder().isEmpty())
            QSKIP("SKILLWRIGHT_CORPUS is not set");
        for (QDirIterator file(corpusFolder(), {u"SKILL.md"_s}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QByteArray original = *readFile(file.next());
            for (const QString &key : {u"name"_s, u"description"_s, u"version"_s, u"tags"_s, u"allowed-tools"_s,
                                       u"metadata.agenc.capabilities"_s}) {
                QByteArray bytes = original;
                editOnce(bytes, key.split(u'.'), key.endsWith(u's'));
                if (QTest::currentTestFailed())
                    return;
            }
        }
        QVERIFY(!m_trials.isEmpty());
        judge();
    }
};

REGISTER_TEST(LosslessEditTest)

} // namespace skillwright::testing

#include "LosslessEditTest.moc"
