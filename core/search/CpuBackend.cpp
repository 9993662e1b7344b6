#include "core/search/CpuBackend.h"

#include "core/base/Strings.h"

#include <QDir>
#include <QLibrary>

namespace skillwright {
namespace {

/// ggml would write to standard error, and at any crash of the program start a debugger from PATH.
void quietenGgml()
{
    ggml_log_set([](ggml_log_level, const char *, void *) {}, nullptr);
    qputenv("GGML_NO_BACKTRACE", "1");
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(quietenGgml)

CpuBackend::CpuBackend(ggml_backend_reg_t registry)
    : m_registry(registry)
{
}

Result<CpuBackend> CpuBackend::bestIn(const QString &folder)
{
    int bestScore = 0;
    ggml_backend_reg_t (*initializeBest)() = nullptr;
    for (const QFileInfo &file : QDir(folder).entryInfoList({u"*ggml-cpu*"_s}, QDir::Files)) {
        QLibrary library(file.absoluteFilePath());
        const auto initialize = reinterpret_cast<decltype(initializeBest)>(library.resolve("ggml_backend_init"));
        // A module that needs nothing special of the processor may have no score.
        const auto scoreOf = reinterpret_cast<int (*)()>(library.resolve("ggml_backend_score"));
        if (const int score = scoreOf ? scoreOf() : 1; initialize && score > bestScore) {
            bestScore = score;
            initializeBest = initialize;
        }
    }
    if (!initializeBest)
        return Error{ErrorCode::NotFound, Tr::tr("The folder %1 has no library for this processor.").arg(folder)};
    return CpuBackend(initializeBest());
}

QString CpuBackend::installedFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + u"/../lib/skillwright");
}

bool CpuBackend::hasAvx2() const
{
    const auto featuresOf = reinterpret_cast<ggml_backend_get_features_t>(
        ggml_backend_reg_get_proc_address(m_registry, "ggml_backend_get_features"));
    for (const ggml_backend_feature *feature = featuresOf(m_registry); feature->name; ++feature) {
        if (qstrcmp(feature->name, "AVX2") == 0)
            return true;
    }
    return false;
}

ggml_backend_ptr CpuBackend::start() const
{
    ggml_backend_ptr backend(ggml_backend_dev_init(ggml_backend_reg_dev_get(m_registry, 0), nullptr));
    reinterpret_cast<ggml_backend_set_n_threads_t>(
        ggml_backend_reg_get_proc_address(m_registry, "ggml_backend_set_n_threads"))(backend.get(), 1);
    return backend;
}

} // namespace skillwright
