#pragma once

#include "core/base/Result.h"

#include <ggml-cpp.h>

namespace skillwright {

/// One of ggml's modules for a kind of processor. It stays loaded until the program ends.
class CpuBackend
{
public:
    /// The best module in the folder that this processor can run. ggml's own search would also load libraries from
    /// the working folder, which may be a stranger's skill.
    static Result<CpuBackend> bestIn(const QString &folder);

    /// Where the program's own modules are.
    static QString installedFolder();

    bool hasAvx2() const;

    /// Computes graphs on the calling thread alone. ggml's threads wait for each other by spinning, which takes
    /// many times as long on a busy computer.
    ggml_backend_ptr start() const;

private:
    explicit CpuBackend(ggml_backend_reg_t registry);

    ggml_backend_reg_t m_registry;
};

} // namespace skillwright
