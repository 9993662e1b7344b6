#pragma once

struct ggml_context;
struct ggml_tensor;

namespace skillwright {

/// What `ggml_mul_mat` gives, in half the time, for Q8_0 weights whose blocks share one scale in each row.
/// The graph must be computed on one thread of a processor with AVX2. Where the compiler cannot make code for
/// that, this is `ggml_mul_mat`.
ggml_tensor *avx2Product(ggml_context *context, ggml_tensor *weights, ggml_tensor *inputs);

} // namespace skillwright
