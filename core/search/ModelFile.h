#pragma once

#include "core/base/Digest.h"
#include "core/base/Environment.h"
#include "core/base/Result.h"

#include <QFile>

#include <ggml-cpp.h>

#include <mutex>
#include <span>

namespace skillwright {

/// The embedding model, as packaging/model/convert.py writes it. Any thread may use it.
///
/// The layers are read into memory. Of the token table, which is two thirds of the file, rows are read as they are
/// needed. Nothing is mapped, since a mapped file that gets cut short kills the process.
class ModelFile
{
public:
    /// Fails unless the file is whole: ggml aborts on what it does not expect.
    static Result<std::unique_ptr<ModelFile>> open(const QString &path, const Environment &environment);

    static Error damage(const QString &path);

    QString path() const { return m_file.fileName(); }

    /// Of all its bytes.
    Digest digest() const { return m_digest; }

    ggml_tensor *tensor(const QByteArray &name) const { return m_tensors.value(name); }

    template <typename Value>
    std::span<const Value> valuesOf(const QByteArray &name) const
    {
        return {static_cast<const Value *>(tensor(name)->data), std::size_t(ggml_nelements(tensor(name)))};
    }

    /// Puts the tokens' rows one after another. False if the file can no longer be read.
    bool readTokenRows(std::span<const qint32> tokens, float *rows) const;

private:
    explicit ModelFile(const QString &path);

    bool isWhole(const Environment &environment);
    bool readTensors();

    mutable std::mutex m_mutex;
    mutable QFile m_file;
    Digest m_digest = 0;
    ggml_context_ptr m_context;
    ggml_backend_buffer_ptr m_memory;
    QHash<QByteArray, ggml_tensor *> m_tensors;
    const ggml_tensor *m_tokenTable = nullptr;
    qint64 m_tokenTableStart = 0;
};

} // namespace skillwright
