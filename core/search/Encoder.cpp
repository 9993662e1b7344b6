#include "core/search/Encoder.h"

#include "core/base/Strings.h"
#include "core/search/Avx2Product.h"

#include <cmath>
#include <numeric>

namespace skillwright {
namespace {

// From the publisher's config.json.
constexpr int LayerCount = 12;
constexpr int HeadCount = 12;
constexpr int HeadWidth = Embedding::Dimensions / HeadCount;
constexpr int GlobalLayerInterval = 3;
constexpr int LocalReach = 64;
constexpr float GlobalRopeBase = 150'000;
constexpr float LocalRopeBase = 160'000;
constexpr float NormEpsilon = 1e-5F;

constexpr std::size_t MaxNodes = 512;

/// The model's computation for one text.
class EncoderGraph
{
public:
    EncoderGraph(const ModelFile &model, bool hasAvx2, qint64 tokenCount)
        : m_model(model)
        , m_multiply(hasAvx2 ? avx2Product : ggml_mul_mat)
        , m_context(
              ggml_init({.mem_size = MaxNodes * ggml_tensor_overhead() + ggml_graph_overhead_custom(MaxNodes, false),
                         .no_alloc = true}))
        , m_tokens(ggml_new_tensor_2d(context(), GGML_TYPE_F32, Embedding::Dimensions, tokenCount))
        , m_positions(ggml_new_tensor_1d(context(), GGML_TYPE_I32, tokenCount))
        , m_localMask(ggml_new_tensor_2d(context(), GGML_TYPE_F16, tokenCount, tokenCount))
        , m_graph(ggml_new_graph_custom(context(), MaxNodes, false))
    {
        for (ggml_tensor *input : {m_tokens, m_positions, m_localMask})
            ggml_set_input(input);
        ggml_tensor *state = normalized(m_tokens, "embeddings.norm");
        for (int layer = 0; layer < LayerCount; ++layer)
            state = afterLayer(layer, state);
        m_result = normalized(state, "final_norm");
        ggml_set_output(m_result);
        ggml_build_forward_expand(m_graph, m_result);
    }

    Result<Embedding> compute(const CpuBackend &backend, std::span<const qint32> tokens)
    {
        const Error noMemory{ErrorCode::Refused, Tr::tr("There is not enough memory.")};
        const ggml_gallocr_ptr memory(ggml_gallocr_new(ggml_backend_cpu_buffer_type()));
        if (!ggml_gallocr_reserve(memory.get(), m_graph) || !ggml_gallocr_alloc_graph(memory.get(), m_graph))
            return noMemory;
        if (!m_model.readTokenRows(tokens, static_cast<float *>(m_tokens->data)))
            return ModelFile::damage(m_model.path());
        fillPositions(int(tokens.size()));
        if (ggml_backend_graph_compute(backend.start().get(), m_graph) != GGML_STATUS_SUCCESS)
            return noMemory;
        return Embedding::fromDirection(std::span<const float, Embedding::Dimensions>(
            static_cast<const float *>(m_result->data), Embedding::Dimensions));
    }

private:
    ggml_context *context() const { return m_context.get(); }

    void fillPositions(int count)
    {
        auto *const positions = static_cast<qint32 *>(m_positions->data);
        std::iota(positions, positions + count, 0);
        const ggml_fp16_t seen = ggml_fp32_to_fp16(0);
        const ggml_fp16_t hidden = ggml_fp32_to_fp16(-std::numeric_limits<float>::infinity());
        auto *mask = static_cast<ggml_fp16_t *>(m_localMask->data);
        for (int query = 0; query < count; ++query) {
            for (int key = 0; key < count; ++key)
                *mask++ = std::abs(query - key) <= LocalReach ? seen : hidden;
        }
    }

    ggml_tensor *normalized(ggml_tensor *state, const QByteArray &name) const
    {
        return ggml_mul(context(), ggml_norm(context(), state, NormEpsilon), m_model.tensor(name + ".weight"));
    }

    ggml_tensor *projected(ggml_tensor *state, const QByteArray &name) const
    {
        return m_multiply(context(), m_model.tensor(name + ".weight"), state);
    }

    ggml_tensor *afterLayer(int layer, ggml_tensor *state) const
    {
        const QByteArray name = "layers." + QByteArray::number(layer) + '.';
        // The embedding is the first token's state, so the last layer works out no other.
        const qint64 kept = layer + 1 == LayerCount ? 1 : state->ne[1];
        ggml_tensor *const input = layer == 0 ? state : normalized(state, name + "attn_norm");
        ggml_tensor *const attended =
            attention(projected(input, name + "attn.Wqkv"), kept, layer % GlobalLayerInterval == 0);
        state = ggml_add(context(), projected(attended, name + "attn.Wo"),
                         ggml_view_2d(context(), state, state->ne[0], kept, state->nb[1], 0));
        ggml_tensor *const gated =
            ggml_swiglu(context(), projected(normalized(state, name + "mlp_norm"), name + "mlp.Wi"));
        return ggml_add(context(), projected(gated, name + "mlp.Wo"), state);
    }

    /// For the first `queryCount` tokens. Each token's row holds the heads of its query, key and value in turn.
    ggml_tensor *attention(ggml_tensor *rows, qint64 queryCount, bool isGlobal) const
    {
        constexpr std::size_t headSize = HeadWidth * sizeof(float);
        const qint64 count = rows->ne[1];
        ggml_tensor *const rotated = ggml_rope_ext(
            context(), ggml_view_3d(context(), rows, HeadWidth, qint64(2) * HeadCount, count, headSize, rows->nb[1], 0),
            m_positions, nullptr, HeadWidth, GGML_ROPE_TYPE_NEOX, 0, isGlobal ? GlobalRopeBase : LocalRopeBase, 1, 0, 1,
            0, 0);
        const auto headsOf = [&](ggml_tensor *source, std::size_t part, qint64 tokens) {
            return ggml_view_3d(context(), source, HeadWidth, tokens, HeadCount, ggml_nbytes(source) / count, headSize,
                                part * HeadCount * headSize);
        };
        ggml_tensor *const mask =
            isGlobal ? nullptr : ggml_view_2d(context(), m_localMask, count, queryCount, m_localMask->nb[1], 0);
        ggml_tensor *const mixed =
            ggml_flash_attn_ext(context(), headsOf(rotated, 0, queryCount), headsOf(rotated, 1, count),
                                headsOf(rows, 2, count), mask, 1 / std::sqrt(float(HeadWidth)), 0, 0);
        return ggml_reshape_2d(context(), mixed, Embedding::Dimensions, queryCount);
    }

    const ModelFile &m_model;
    decltype(&ggml_mul_mat) m_multiply;
    ggml_context_ptr m_context;
    ggml_tensor *m_tokens;
    ggml_tensor *m_positions;
    ggml_tensor *m_localMask;
    ggml_cgraph *m_graph;
    ggml_tensor *m_result = nullptr;
};

} // namespace

Encoder::Encoder(std::unique_ptr<ModelFile> model, CpuBackend backend)
    : m_model(std::move(model))
    , m_tokenizer(*m_model)
    , m_backend(backend)
{
}

Result<Embedding> Encoder::encode(QStringView text, std::size_t maxTokens) const
{
    const std::vector<qint32> tokens = m_tokenizer.tokenize(text, maxTokens);
    return EncoderGraph(*m_model, m_backend.hasAvx2(), std::ssize(tokens)).compute(m_backend, tokens);
}

} // namespace skillwright
