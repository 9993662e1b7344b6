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
find_package(LibArchive REQUIRED)
find_package(Qt6Keychain REQUIRED)

find_library(STEMMER_LIBRARY stemmer REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(HIGHLIGHTER_TARGET KF6::SyntaxHighlighting)
else()
    # Only this private build is looked for, since a system's KF5 package is linked to Qt 5.
    set(SKILLWRIGHT_HIGHLIGHTER_PREFIX "${PROJECT_BINARY_DIR}/highlighter"
        CACHE PATH "Where KSyntaxHighlighting is built when the system has none for Qt 6")
    execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/build-highlighter.sh" "${SKILLWRIGHT_HIGHLIGHTER_PREFIX}"
                    COMMAND_ERROR_IS_FATAL ANY)
    find_package(KF5SyntaxHighlighting REQUIRED PATHS "${SKILLWRIGHT_HIGHLIGHTER_PREFIX}" NO_DEFAULT_PATH)
    set(HIGHLIGHTER_TARGET KF5::SyntaxHighlighting)
endif()
