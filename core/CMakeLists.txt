# The engine. It links neither QtGui nor QtWidgets, so it cannot use them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
drop_other_systems(sources)
qt_add_library(skillwright_core STATIC ${sources})
set_target_properties(skillwright_core PROPERTIES AUTOMOC ON)
target_include_directories(skillwright_core SYSTEM PRIVATE "${DTL_INCLUDE_DIR}" "${TOML_INCLUDE_DIR}")
target_link_libraries(skillwright_core
    PUBLIC skillwright_options Qt6::Core Qt6::Network
    PRIVATE yaml-cpp::yaml-cpp LibArchive::LibArchive LibXml2::LibXml2 PkgConfig::HUNSPELL PkgConfig::MD4C "${STEMMER_LIBRARY}"
            PkgConfig::XXHASH Qt6Keychain::Qt6Keychain ggml::base)
unite_each_folder(skillwright_core)
target_precompile_headers(skillwright_core PRIVATE <QtCore> <algorithm> <ranges>)
# dtl has a member that Clang refuses unless it is left unparsed.
set_source_files_properties(base/Diff.cpp PROPERTIES COMPILE_OPTIONS
    "$<$<CXX_COMPILER_ID:Clang,AppleClang>:-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20>")
# Unoptimised, the encoder would take many times as long. MinGW does not align the stack for AVX.
set_source_files_properties(search/Avx2Product.cpp search/Embedding.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS
    "$<$<NOT:$<BOOL:${MSVC}>>:-O3>;$<$<BOOL:${MINGW}>:-Wa,-muse-unaligned-vector-move>")

file(GLOB_RECURSE skills CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/bundled-skills/*")
qt_add_resources(skillwright_core bundled_skills PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${skills})

set(patterns *.md *.txt *.html *.json)
list(TRANSFORM patterns PREPEND "${PROJECT_SOURCE_DIR}/resources/")
file(GLOB_RECURSE data CONFIGURE_DEPENDS ${patterns})
qt_add_resources(skillwright_core engine_data PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${data})

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
qt_add_resources(skillwright_core translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${compiled_catalogues})
