#include "core/match/Words.h"

#include "core/base/PerThread.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QSet>

#include <libstemmer.h>

#include <algorithm>
#include <memory>

namespace skillwright {
namespace {

char32_t characterAt(QStringView text, qsizetype position)
{
    const bool isPair = text[position].isHighSurrogate() && position + 1 < text.size();
    return isPair ? QChar::surrogateToUcs4(text[position], text[position + 1]) : text[position].unicode();
}

qsizetype unitsOf(char32_t character)
{
    return QChar::requiresSurrogates(character) ? 2 : 1;
}

/// A mark, or one of the two that half-width katakana has as letters.
bool modifiesPrevious(QChar unit)
{
    return unit.unicode() >= 0x300 && (unit.isMark() || unit == u'ﾞ' || unit == u'ﾟ');
}

/// Letters that Unicode does not take apart, and marks that keyboards and phones swap.
QStringView plainSpellingOf(QChar unit)
{
    switch (unit.unicode()) {
    case u'ß': return u"ss";
    case u'æ': return u"ae";
    case u'œ': return u"oe";
    case u'ø': return u"o";
    case u'ł': return u"l";
    case u'đ': return u"d";
    case u'ı': return u"i";
    case u'‘':
    case u'’': return u"'";
    case u'‐': return u"-";
    default: return {};
    }
}

} // namespace

bool isUnspaced(char32_t character)
{
    if (character < 0xE00)
        return false;
    switch (QChar::script(character)) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Thai:
    case QChar::Script_Lao:
    case QChar::Script_Khmer:
    case QChar::Script_Myanmar: return true;
    default: return character == U'ー';
    }
}

QString stemOf(QStringView foldedWord)
{
    if (!std::ranges::all_of(foldedWord, [](QChar c) { return c >= u'a' && c <= u'z'; }))
        return foldedWord.toString();
    // A stemmer keeps its result in itself, so threads cannot share one.
    struct English
    {
        std::unique_ptr<sb_stemmer, decltype(&sb_stemmer_delete)> stemmer{sb_stemmer_new("english", nullptr),
                                                                          sb_stemmer_delete};
    };
    const auto &stemmer = ofThisThread<English>().stemmer;
    const QByteArray word = foldedWord.toLatin1();
    const sb_symbol *const stem =
        sb_stemmer_stem(stemmer.get(), reinterpret_cast<const sb_symbol *>(word.constData()), int(word.size()));
    return QString::fromLatin1(QByteArrayView(stem, sb_stemmer_length(stemmer.get())));
}

bool isEverydayWord(const QString &foldedWord)
{
    static const QSet<QString> words = [] {
        const QStringList listed = QString::fromUtf8(*readFile(u":/words/everyday.txt"_s)).simplified().split(u' ');
        return QSet(listed.begin(), listed.end());
    }();
    return words.contains(foldedWord);
}

FoldedText::FoldedText(QStringView original)
{
    m_text.reserve(original.size());
    m_origins.reserve(original.size() + 1);
    for (qsizetype start = 0, end = 0; start < original.size(); start = end) {
        end = start + unitsOf(characterAt(original, start));
        while (end < original.size() && modifiesPrevious(original[end]))
            ++end;
        const char16_t unit = original[start].unicode();
        const bool isCommonHan = unit >= 0x4E00 && unit <= 0x9FFF;
        if (end == start + 1 && (unit < 0x80 || isCommonHan))
            append(unit >= u'A' && unit <= u'Z' ? QChar(unit + 32) : QChar(unit), start);
        else
            appendCluster(original.sliced(start, end - start), start);
    }
    m_origins.push_back(int(original.size()));
    findWords();
}

Range FoldedText::originOf(Range folded) const
{
    qsizetype end = folded.end;
    // Several folded units may come from one character.
    while (end > folded.start && end < m_text.size() && m_origins[end] == m_origins[end - 1])
        ++end;
    return {m_origins[folded.start], m_origins[end]};
}

void FoldedText::append(QChar unit, qsizetype origin)
{
    if (unit.isSpace()) {
        if (m_text.endsWith(u' '))
            return;
        unit = u' ';
    }
    m_text += unit;
    m_origins.push_back(int(origin));
}

void FoldedText::appendCluster(QStringView cluster, qsizetype origin)
{
    // Only these marks are accents; in Japanese, Thai or Hindi a mark makes another sound.
    const auto isDropped = [](QChar unit) {
        return (unit.unicode() >= 0x300 && unit.unicode() <= 0x36F) || unit.category() == QChar::Other_Format;
    };
    QString folded = cluster.toString().normalized(QString::NormalizationForm_KD).toCaseFolded();
    folded.removeIf(isDropped);
    for (const QChar unit : folded.normalized(QString::NormalizationForm_C)) {
        const QStringView plain = plainSpellingOf(unit);
        for (const QChar part : plain.isEmpty() ? QStringView(&unit, 1) : plain)
            append(part, origin);
    }
}

void FoldedText::findWords()
{
    for (qsizetype at = 0; at < m_text.size();) {
        const char32_t character = characterAt(m_text, at);
        const qsizetype next = at + unitsOf(character);
        const bool followsWord = !m_words.empty() && m_words.back().range.end == at;
        if (QChar::isLetterOrNumber(character)) {
            const bool unspaced = isUnspaced(character);
            if (followsWord && m_words.back().isUnspaced == unspaced)
                m_words.back().range.end = next;
            else
                m_words.push_back({{at, next}, unspaced});
        } else if (followsWord && QChar::isMark(character)) {
            m_words.back().range.end = next;
        }
        at = next;
    }
}

} // namespace skillwright
