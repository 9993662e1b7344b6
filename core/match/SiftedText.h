#pragma once

#include <QRegularExpression>

#include <bitset>

namespace skillwright {

/// A text that many costly expressions go over. Most texts hold none of the words that one of them is about, and a
/// single quick pass shows that for all.
class SiftedText
{
public:
    explicit SiftedText(QString text);

    /// False only if the word is not there in any letter case.
    bool mayHold(QStringView word) const;

    /// `cues` are words parted by bars, one of which every match holds, as a debug build checks. They may be empty.
    QRegularExpressionMatchIterator matchesOf(const QRegularExpression &expression, QStringView cues) const;

private:
    static constexpr int HashBits = 18;
    static quint32 hashOf(quint32 run) { return (run * 0x9E37'79B1U) >> (32 - HashBits); }

    QString m_text;
    std::bitset<1U << HashBits> m_runs; ///< By the hash of each run of three and of four characters.
};

} // namespace skillwright
