#include "core/match/SiftedText.h"

namespace skillwright {
namespace {

constexpr quint32 LastThree = 0xFF'FFFF;

/// The last four characters, a byte each. Characters that share a byte only make a word seem to be there.
quint32 runEndingIn(char16_t character, quint32 before)
{
    // An expression that ignores case takes the Kelvin sign for a k.
    const char32_t folded = character < 0x80 ? character : QChar::toCaseFolded(character);
    return before << 8 | quint8(folded | 0x20);
}

} // namespace

SiftedText::SiftedText(QString text)
    : m_text(std::move(text))
{
    quint32 run = 0;
    for (const QChar character : std::as_const(m_text)) {
        run = runEndingIn(character.unicode(), run);
        m_runs[hashOf(run)] = true;
        m_runs[hashOf(run & LastThree)] = true;
    }
}

bool SiftedText::mayHold(QStringView word) const
{
    quint32 run = 0;
    for (qsizetype index = 0; index < word.size(); ++index) {
        run = runEndingIn(word[index].unicode(), run);
        if (index >= 2 && !m_runs[hashOf(run)])
            return false;
    }
    return true;
}

QRegularExpressionMatchIterator SiftedText::matchesOf(const QRegularExpression &expression, QStringView cues) const
{
    if (cues.isEmpty())
        return expression.globalMatch(m_text);
    for (const QStringView cue : cues.tokenize(u'|')) {
        if (mayHold(cue))
            return expression.globalMatch(m_text);
    }
    Q_ASSERT_X(!m_text.contains(expression), "A cue is missing", qPrintable(expression.pattern()));
    return expression.globalMatch(QString());
}

} // namespace skillwright
