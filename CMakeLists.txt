cmake_minimum_required(VERSION 3.25)
project(Skillwright VERSION 0.1.0 LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(CMAKE_UNITY_BUILD "Compile each folder as one file" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(packaging/Dependencies.cmake)
include(packaging/Identity.cmake)

# What every target of the project is compiled with.
add_library(skillwright_options INTERFACE)
target_include_directories(skillwright_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(skillwright_options INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH)
if(MSVC)
    target_compile_options(skillwright_options INTERFACE /W4)
else()
    target_compile_options(skillwright_options INTERFACE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    # When it optimises, GCC reports this for every empty std::optional that is moved.
    target_compile_options(skillwright_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

# A source whose name ends in Windows or Unix is for that kind of system alone.
function(drop_other_systems list_name)
    if(WIN32)
        list(FILTER ${list_name} EXCLUDE REGEX "Unix(Test)?\\.(cpp|h)$")
    else()
        list(FILTER ${list_name} EXCLUDE REGEX "Windows(Test)?\\.(cpp|h)$")
    endif()
    return(PROPAGATE ${list_name})
endfunction()

# With CMAKE_UNITY_BUILD, each folder is compiled as one file, which takes less than half the time from cold.
function(unite_each_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        if(WIN32 AND EXISTS "${source}")
            # The system's header makes macros of ordinary words, such as "near".
            file(STRINGS "${source}" includes_system REGEX "^#include .*[wW]indows\\.h")
            if(includes_system)
                string(APPEND folder _windows)
            endif()
        endif()
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}")
    endforeach()
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(packaging/Install.cmake)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
