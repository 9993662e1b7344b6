#include "core/search/Avx2Product.h"

#include <ggml.h>

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

// These products are most of the encoder's work. ggml turns to floating point after every 32 numbers; with
// one scale for a row of weights and one for an input, the whole sum is made of 16-bit integers instead.

namespace skillwright {
namespace {

constexpr int BlockLength = 32;

struct Q8Block
{
    ggml_fp16_t scale;
    std::array<std::int8_t, BlockLength> levels;
};

/// Rows of weights that are widened at a time. Their results fill one cache line for each input.
constexpr int PanelRows = 16;

/// Rows of integers, each with the factor that gives its values back.
struct IntegerRows
{
    IntegerRows(std::int64_t count, std::int64_t rowLength)
        : length(rowLength)
        , blocks(count * rowLength / BlockLength)
        , scales(count)
    {
    }

    struct alignas(32) Block
    {
        std::array<std::int16_t, BlockLength> levels;
    };

    __m256i *row(std::int64_t index) { return reinterpret_cast<__m256i *>(&blocks[index * length / BlockLength]); }

    std::int64_t length;
    std::vector<Block> blocks;
    std::vector<float> scales;
};

[[gnu::target("avx2")]] void quantizeInput(const float *values, IntegerRows &inputs, std::int64_t index)
{
    __m256 peaks = _mm256_set1_ps(std::numeric_limits<float>::epsilon());
    for (std::int64_t at = 0; at < inputs.length; at += 8)
        peaks = _mm256_max_ps(peaks, _mm256_andnot_ps(_mm256_set1_ps(-0.0F), _mm256_loadu_ps(values + at)));
    std::array<float, 8> lanes{};
    _mm256_storeu_ps(lanes.data(), peaks);

    // As fine as leaves no sum a way to overflow.
    const auto topLevel =
        std::min<std::int64_t>(32'000, std::numeric_limits<std::int32_t>::max() / 128 / inputs.length);
    inputs.scales[index] = std::ranges::max(lanes) / float(topLevel);
    const __m256 factor = _mm256_set1_ps(1 / inputs.scales[index]);
    __m256i *levels = inputs.row(index);
    for (std::int64_t at = 0; at < inputs.length; at += 16) {
        const __m256i low = _mm256_cvtps_epi32(_mm256_mul_ps(_mm256_loadu_ps(values + at), factor));
        const __m256i high = _mm256_cvtps_epi32(_mm256_mul_ps(_mm256_loadu_ps(values + at + 8), factor));
        *levels++ = _mm256_permute4x64_epi64(_mm256_packs_epi32(low, high), 0b11'01'10'00);
    }
}

[[gnu::target("avx2")]] void widenPanel(const Q8Block *block, IntegerRows &panel)
{
    __m256i *levels = panel.row(0);
    for (float &scale : panel.scales) {
        scale = ggml_fp16_to_fp32(block->scale);
        for (const Q8Block *end = block + panel.length / BlockLength; block != end; ++block) {
            const auto *const halves = reinterpret_cast<const __m128i *>(block->levels.data());
            *levels++ = _mm256_cvtepi8_epi16(_mm_loadu_si128(halves));
            *levels++ = _mm256_cvtepi8_epi16(_mm_loadu_si128(halves + 1));
        }
    }
}

/// The products of one row of weights with two inputs, not yet summed across their lanes.
struct RowSums
{
    using Lanes [[gnu::vector_size(32)]] = std::int32_t;

    Lanes first{};
    Lanes second{};

    [[gnu::target("avx2"), gnu::always_inline]] void add(const __m256i *weights, __m256i ofFirst, __m256i ofSecond)
    {
        // GCC would repeat a plain load for each product.
        const __m256i loaded = _mm256_lddqu_si256(weights);
        first += Lanes(_mm256_madd_epi16(loaded, ofFirst));
        second += Lanes(_mm256_madd_epi16(loaded, ofSecond));
    }
};

[[gnu::target("avx2"), gnu::always_inline]] inline __m128 totalsOf(RowSums::Lanes a, RowSums::Lanes b, RowSums::Lanes c,
                                                                   RowSums::Lanes d)
{
    const __m256i halves =
        _mm256_hadd_epi32(_mm256_hadd_epi32(__m256i(a), __m256i(b)), _mm256_hadd_epi32(__m256i(c), __m256i(d)));
    return _mm_cvtepi32_ps(_mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1)));
}

/// Four rows and two inputs at a time, which is what the registers hold.
[[gnu::target("avx2")]] void multiplyPanel(IntegerRows &panel, IntegerRows &inputs, float *results, std::int64_t width)
{
    const std::int64_t steps = panel.length / 16;
    const std::int64_t count = std::ssize(inputs.scales);
    for (std::int64_t first = 0; first < count; first += 2) {
        const std::int64_t second = std::min(first + 1, count - 1);
        const __m256i *const firstInput = inputs.row(first);
        const __m256i *const secondInput = inputs.row(second);
        const __m256i *weights = panel.row(0);
        for (int row = 0; row < PanelRows; row += 4, weights += 4 * steps) {
            RowSums a;
            RowSums b;
            RowSums c;
            RowSums d;
            for (std::int64_t step = 0; step < steps; ++step) {
                a.add(weights + step, firstInput[step], secondInput[step]);
                b.add(weights + steps + step, firstInput[step], secondInput[step]);
                c.add(weights + 2 * steps + step, firstInput[step], secondInput[step]);
                d.add(weights + 3 * steps + step, firstInput[step], secondInput[step]);
            }
            const __m128 scales = _mm_loadu_ps(&panel.scales[row]);
            _mm_storeu_ps(results + first * width + row,
                          totalsOf(a.first, b.first, c.first, d.first) * scales * inputs.scales[first]);
            _mm_storeu_ps(results + second * width + row,
                          totalsOf(a.second, b.second, c.second, d.second) * scales * inputs.scales[second]);
        }
    }
}

void computeProduct(ggml_tensor *result, int /*thread*/, int /*threads*/, void * /*data*/)
{
    const ggml_tensor &weights = *result->src[0];
    const ggml_tensor &values = *result->src[1];
    const std::int64_t length = weights.ne[0];
    IntegerRows inputs(values.ne[1], length);
    for (std::int64_t index = 0; index < values.ne[1]; ++index)
        quantizeInput(static_cast<const float *>(values.data) + index * length, inputs, index);
    IntegerRows panel(PanelRows, length);
    for (std::int64_t row = 0; row < weights.ne[1]; row += PanelRows) {
        widenPanel(static_cast<const Q8Block *>(weights.data) + row * length / BlockLength, panel);
        multiplyPanel(panel, inputs, static_cast<float *>(result->data) + row, weights.ne[1]);
    }
}

} // namespace

ggml_tensor *avx2Product(ggml_context *context, ggml_tensor *weights, ggml_tensor *inputs)
{
    std::array sources{weights, inputs};
    return ggml_custom_4d(context, GGML_TYPE_F32, weights->ne[1], inputs->ne[1], 1, 1, sources.data(),
                          int(sources.size()), computeProduct, 1, nullptr);
}

} // namespace skillwright

#else

ggml_tensor *skillwright::avx2Product(ggml_context *context, ggml_tensor *weights, ggml_tensor *inputs)
{
    return ggml_mul_mat(context, weights, inputs);
}

#endif
