#include "core/search/ModelFile.h"

#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/files/Cache.h"

#include <QtEndian>

namespace skillwright {
namespace {

constexpr QByteArrayView ModelFormat = "skillwright-encoder-1";
constexpr qint64 DigestChunk = 1 << 20;

bool readFrom(QFile &file, qint64 start, void *target, qint64 length)
{
    return file.seek(start) && file.read(static_cast<char *>(target), length) == length;
}

} // namespace

ModelFile::ModelFile(const QString &path)
    : m_file(path)
{
}

Result<std::unique_ptr<ModelFile>> ModelFile::open(const QString &path, const Environment &environment)
{
    std::unique_ptr<ModelFile> model(new ModelFile(path));
    if (stampOf(path).kind != FileKind::File || !model->m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return Error{ErrorCode::NotFound, Tr::tr("The file %1 is missing.").arg(path)};
    if (!model->isWhole(environment) || !model->readTensors())
        return damage(path);
    return model;
}

Error ModelFile::damage(const QString &path)
{
    return {ErrorCode::Invalid, Tr::tr("The file %1 is damaged.").arg(path)};
}

/// The file ends in the digest of all that comes before.
bool ModelFile::isWhole(const Environment &environment)
{
    const qint64 length = m_file.size() - qint64(sizeof m_digest);
    if (length <= 0 || !readFrom(m_file, length, &m_digest, sizeof m_digest))
        return false;
    m_digest = qFromLittleEndian(m_digest);

    // Reading it all would double the time of a search, so that is done once for each state of the file.
    const FileStamp stamp = stampOf(path());
    const Cache checked(environment, {u"checked model"_s, QString::number(m_digest), QString::number(stamp.size),
                                      QString::number(stamp.changedNs), QString::number(stamp.modifiedNs),
                                      QString::number(stamp.identity)});
    bool wasChecked = false;
    checked.load([&](QDataStream &) { wasChecked = true; });
    if (wasChecked)
        return true;

    Digest digest = 0;
    QByteArray chunk;
    for (qint64 start = 0; start < length; start += DigestChunk) {
        chunk.resize(std::min(DigestChunk, length - start));
        if (!readFrom(m_file, start, chunk.data(), chunk.size()))
            return false;
        digest = digestOf(chunk, digest);
    }
    if (digest == m_digest)
        checked.store([](QDataStream &) {});
    return digest == m_digest;
}

bool ModelFile::readTensors()
{
    ggml_context *context = nullptr;
    const gguf_context_ptr header(
        gguf_init_from_file(path().toUtf8().constData(), {.no_alloc = true, .ctx = &context}));
    if (!header)
        return false;
    m_context.reset(context);
    const qint64 format = gguf_find_key(header.get(), "general.architecture");
    if (format < 0 || gguf_get_val_str(header.get(), format) != ModelFormat)
        return false;

    const qint64 last = gguf_get_n_tensors(header.get()) - 1;
    const auto start = qint64(gguf_get_data_offset(header.get()));
    const std::size_t length = gguf_get_tensor_offset(header.get(), last);
    m_tokenTable = ggml_get_tensor(context, gguf_get_tensor_name(header.get(), last));
    m_tokenTableStart = start + qint64(length);
    m_memory.reset(ggml_backend_buft_alloc_buffer(ggml_backend_cpu_buffer_type(), length));
    if (!m_memory)
        return false;
    auto *const memory = static_cast<char *>(ggml_backend_buffer_get_base(m_memory.get()));
    for (qint64 index = 0; index < last; ++index) {
        ggml_tensor *const tensor = ggml_get_tensor(context, gguf_get_tensor_name(header.get(), index));
        ggml_backend_tensor_alloc(m_memory.get(), tensor, memory + gguf_get_tensor_offset(header.get(), index));
        m_tensors.insert(ggml_get_name(tensor), tensor);
    }
    return readFrom(m_file, start, memory, qint64(length));
}

bool ModelFile::readTokenRows(std::span<const qint32> tokens, float *rows) const
{
    const std::scoped_lock lock(m_mutex);
    const qint64 width = m_tokenTable->ne[0];
    QByteArray row(qsizetype(m_tokenTable->nb[1]), Qt::Uninitialized);
    for (const qint32 token : tokens) {
        if (!readFrom(m_file, m_tokenTableStart + token * row.size(), row.data(), row.size()))
            return false;
        ggml_get_type_traits(m_tokenTable->type)->to_float(row.constData(), rows, width);
        rows += width;
    }
    return true;
}

} // namespace skillwright
