#include "core/files/TextFile.h"
#include "tests/support/Home.h"
#include "tests/support/MarkdownPromises.h"
#include "tests/support/MarkdownSamples.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

/// The promises of the visual editor, over the project's own markdown, real skills and the specifications' examples.
class MarkdownPropertiesTest : public QObject
{
    Q_OBJECT

    using Body = markdown::Body;
    using Kind = markdown::Block::Kind;

    struct Tally
    {
        qsizetype tried = 0;
        qsizetype refused = 0;
    };

    RandomEditor m_editor{quint32(std::max(qEnvironmentVariableIntValue("SKILLWRIGHT_SEED"), 1))};
    QMap<QString, Tally> m_tallies;
    qsizetype m_blocks = 0;
    qsizetype m_unread = 0;
    QStringList m_faults;

    static QString around(const markdown::State &state)
    {
        const Range range = state.body.rangeOf(state.from(), state.to());
        QString text = QString(state.body.text()).insert(range.end, u'›').insert(range.start, u'‹');
        return text.mid(std::max<qsizetype>(range.start - 60, 0), std::min<qsizetype>(range.length(), 200) + 120)
            .replace(u'\n', u'⏎');
    }

    void note(const char *promise, const QString &edit, const markdown::State &state)
    {
        if (promise)
            m_faults += QString::fromLatin1(promise) + u" (" + edit + u"): " + around(state);
    }

    void count(const QString &edit, const markdown::State &state, bool isDone)
    {
        Tally &tally = m_tallies[edit.section(u' ', 0, 0)];
        ++tally.tried;
        tally.refused += isDone ? 0 : 1;
        if (!isDone && qEnvironmentVariableIsSet("SKILLWRIGHT_REFUSALS"))
            qInfo().noquote() << u"refused"_s << QString(edit).replace(u'\n', u'⏎') << around(state);
    }

    /// Between two letters, where no mark can be affected, just the word's own bytes are added.
    void typeWord(const Body &body)
    {
        const markdown::Place place = m_editor.placeIn(body, m_editor.below(body.blocks().size()));
        const markdown::Inline &content = body.content(place);
        const qsizetype position = body.positionOf(place);
        const QString &text = body.text();
        const markdown::Span *const link = content.spanAt(place.offset, markdown::Style::Link | markdown::Style::Image);
        if (place.offset == 0 || place.offset == content.text.size() || !text[position - 1].isLetter()
            || !text[position].isLetter() || (link && !link->close.endsWith(u')')))
            return;
        markdown::Edited state = markdown::State{body, place};
        for (const QChar letter : u"word"_s)
            state = state ? typed(*state, letter) : std::nullopt;
        count(u"word"_s, {body, place}, state.has_value());
        QString expected = QString(text).insert(position, u"word"_s);
        QString actual = state ? state->body.text() : expected;
        // A padded cell keeps its width.
        if (body.block(place).kind == Kind::Table) {
            expected.remove(u' ');
            actual.remove(u' ');
        }
        note(actual == expected ? nullptr : "a word adds only its bytes", u"word"_s, {body, place});
    }

    void check(const QByteArray &bytes, Body::Header header, int leastSteps)
    {
        const int steps = std::max(qEnvironmentVariableIntValue("SKILLWRIGHT_STEPS"), leastSteps);
        const TextFile file(bytes);
        markdown::State state{Body(file.text(), header)};
        note(file.encode(state.body.text()).valueOr({}) == bytes ? nullptr : "saving changes nothing", u"open"_s,
             state);
        note(brokenByReading(state.body), u"open"_s, state);
        for (const markdown::Block &block : state.body.blocks()) {
            const bool isUnread = block.kind == Kind::Literal && !block.text().trimmed().startsWith(u'<')
                                  && !(block.isDefinition && block.text().startsWith(u'['));
            ++m_blocks;
            m_unread += isUnread ? 1 : 0;
            if (isUnread)
                count(u"read"_s, {state.body, state.body.placeAt(block.lines.start)}, false);
        }
        for (int step = 0; step < steps; ++step)
            typeWord(state.body);
        for (int step = 0; step < steps; ++step) {
            state = m_editor.moved(state);
            QString edit;
            const markdown::Edited next = m_editor.edited(state, edit);
            count(edit, state, next.has_value());
            if (next)
                note(brokenByEdit(state, *next, header), edit, state);
            state = next.value_or(state);
        }
    }

    /// `share` is how much may be refused or shown as source.
    void judge(double share)
    {
        for (const auto &[edit, tally] : m_tallies.asKeyValueRange())
            qInfo().noquote() << edit << tally.tried << "tried," << tally.refused << "refused or did not apply";
        qInfo() << m_blocks << "blocks," << m_unread << "shown as source for want of a reading";
        for (const QString &fault : m_faults.mid(0, 40))
            qWarning().noquote() << fault;
        QCOMPARE(m_faults.size(), 0);
        QVERIFY(m_unread <= share * double(m_blocks));
        for (const QString &edit : {u"word"_s, u"type"_s, u"backspace"_s, u"delete"_s, u"return"_s}) {
            QVERIFY(m_tallies[edit].tried > 0);
            QVERIFY2(m_tallies[edit].refused <= share * double(m_tallies[edit].tried), qPrintable(edit));
        }
    }

private slots:
    void init()
    {
        m_tallies.clear();
        m_faults.clear();
        m_blocks = m_unread = 0;
    }

    void theBundledSkills()
    {
        for (const QByteArray &bytes : filesCalled(u":/bundled-skills"_s, u"*.md"_s))
            check(bytes, Body::Header::Hidden, 150);
        judge(0.03);
    }

    void theCorpus()
    {
        if (corpusFolder().isEmpty())
            QSKIP("SKILLWRIGHT_CORPUS is not set");
        for (const QByteArray &bytes : filesCalled(corpusFolder(), u"SKILL.md"_s))
            check(bytes, Body::Header::Hidden, 6);
        judge(0.01);
    }

    void theSpecifications()
    {
        const QList<QByteArray> examples = examplesOfSpecifications();
        if (examples.isEmpty())
            QSKIP("SKILLWRIGHT_SPECS is not set");
        for (const QByteArray &bytes : examples)
            check(bytes, Body::Header::None, 10);
        judge(0.05);
    }
};

REGISTER_TEST(MarkdownPropertiesTest)

} // namespace skillwright::testing

#include "MarkdownPropertiesTest.moc"
