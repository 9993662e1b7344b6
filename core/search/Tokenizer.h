#pragma once

#include <QStringView>

#include <span>
#include <string_view>
#include <vector>

namespace skillwright {

class ModelFile;

/// Cuts text into the embedding model's tokens, by byte-level BPE. It points into the model's file.
class Tokenizer
{
public:
    explicit Tokenizer(const ModelFile &model);

    /// With the marks for start and end, and `limit` at most. A mark that is spelled out in the text stays text.
    std::vector<qint32> tokenize(QStringView text, std::size_t limit) const;

    /// Whether the word is common enough, in some language, to have a token of its own.
    bool hasWord(const QString &lowerCaseWord) const;

private:
    qint32 idOf(std::string_view bytes) const;
    void appendTokensOf(std::string_view piece, std::vector<qint32> &tokens) const;

    // The vocabulary, in the order of its bytes.
    std::span<const char> m_bytes;
    std::span<const qint32> m_starts;
    std::span<const qint32> m_ids;
};

} // namespace skillwright
