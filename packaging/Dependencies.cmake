find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Widgets Svg LinguistTools)
if(BUILD_TESTING)
    find_package(Qt6 REQUIRED COMPONENTS Test)
endif()

find_package(yaml-cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp) # Its name before 0.8.
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(MD4C REQUIRED IMPORTED_TARGET md4c)
pkg_check_modules(HUNSPELL REQUIRED IMPORTED_TARGET hunspell)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
find_package(LibXml2 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(Qt6Keychain REQUIRED)

find_library(STEMMER_LIBRARY stemmer REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

# The scripts in this folder fetch and build what Debian does not package. Configuring only looks for it.
function(require_prepared folder script)
    if(NOT EXISTS "${folder}/copyright")
        message(FATAL_ERROR "${folder} is not ready. Run: packaging/${script} ${folder}")
    endif()
endfunction()

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(HIGHLIGHTER_TARGET KF6::SyntaxHighlighting)
else()
    # Only this private build is looked for, since a system's KF5 package is linked to Qt 5.
    set(SKILLWRIGHT_HIGHLIGHTER_PREFIX "${PROJECT_SOURCE_DIR}/build/highlighter"
        CACHE PATH "Where KSyntaxHighlighting was built, if the system has none for Qt 6")
    require_prepared("${SKILLWRIGHT_HIGHLIGHTER_PREFIX}" build-highlighter.sh)
    find_package(KF5SyntaxHighlighting REQUIRED PATHS "${SKILLWRIGHT_HIGHLIGHTER_PREFIX}" NO_DEFAULT_PATH)
    set(HIGHLIGHTER_TARGET KF5::SyntaxHighlighting)
endif()

set(SKILLWRIGHT_GGML_PREFIX "${PROJECT_SOURCE_DIR}/build/ggml" CACHE PATH "Where ggml was built")
require_prepared("${SKILLWRIGHT_GGML_PREFIX}" build-ggml.sh)
find_library(GGML_BASE_LIBRARY ggml-base REQUIRED NO_CACHE PATHS "${SKILLWRIGHT_GGML_PREFIX}/lib" NO_DEFAULT_PATH)
add_library(ggml::base SHARED IMPORTED)
set_target_properties(ggml::base PROPERTIES
    IMPORTED_LOCATION "${GGML_BASE_LIBRARY}"
    IMPORTED_IMPLIB "${GGML_BASE_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${SKILLWRIGHT_GGML_PREFIX}/include")

set(SKILLWRIGHT_MODEL_FOLDER "${PROJECT_SOURCE_DIR}/build/model" CACHE PATH "Where the embedding model was converted")
if(NOT EXISTS "${SKILLWRIGHT_MODEL_FOLDER}/embedding-model.gguf")
    message(WARNING "Skills will be compared by words alone. Run: packaging/build-model.sh ${SKILLWRIGHT_MODEL_FOLDER}")
endif()

# The programs look for both beside their own folder, so the build has the shape of an installation.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/lib" "${PROJECT_BINARY_DIR}/share")
file(CREATE_LINK "${SKILLWRIGHT_GGML_PREFIX}/lib" "${PROJECT_BINARY_DIR}/lib/skillwright" SYMBOLIC)
file(CREATE_LINK "${SKILLWRIGHT_MODEL_FOLDER}" "${PROJECT_BINARY_DIR}/share/skillwright" SYMBOLIC)
