#pragma once

#include "core/search/CpuBackend.h"
#include "core/search/Embedding.h"
#include "core/search/ModelFile.h"
#include "core/search/Tokenizer.h"

namespace skillwright {

/// Runs the embedding model, a ModernBERT, on the calling thread. Any number of threads may use it at once.
class Encoder
{
public:
    Encoder(std::unique_ptr<ModelFile> model, CpuBackend backend);

    Digest modelDigest() const { return m_model->digest(); }
    const Tokenizer &tokenizer() const { return m_tokenizer; }

    /// Of the text's first `maxTokens`.
    Result<Embedding> encode(QStringView text, std::size_t maxTokens) const;

private:
    std::unique_ptr<ModelFile> m_model;
    Tokenizer m_tokenizer;
    CpuBackend m_backend;
};

} // namespace skillwright
