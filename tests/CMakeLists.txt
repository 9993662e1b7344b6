# Many test classes share a few programs, which keeps linking short; CTest runs each class by itself.

function(can_read_yaml result python)
    execute_process(COMMAND "${python}" -c "import yaml" RESULT_VARIABLE failed ERROR_QUIET)
    if(failed)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
if(NOT CMAKE_CROSSCOMPILING)
    find_program(PYTHON_WITH_YAML python3 VALIDATOR can_read_yaml)
endif()

# On Windows, a program has to lie beside its libraries.
set(test_programs "$<IF:$<BOOL:${WIN32}>,${CMAKE_RUNTIME_OUTPUT_DIRECTORY},${CMAKE_CURRENT_BINARY_DIR}>")

add_executable(agent-stand-in standin/main.cpp)
set_target_properties(agent-stand-in PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${test_programs}")
target_link_libraries(agent-stand-in PRIVATE skillwright_options Qt6::Core)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC skillwright_commands Qt6::Test PRIVATE LibArchive::LibArchive)
unite_each_folder(test_support)
target_precompile_headers(test_support PRIVATE <QtCore> <QtTest/QTest>)
# From a program's folder, so that tests can be built on one machine and run on another.
file(RELATIVE_PATH tests_folder "${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_support PRIVATE
    TESTS_FOLDER="${tests_folder}"
    CLI_PROGRAM="$<PATH:RELATIVE_PATH,$<TARGET_FILE:skillwright-cli>,${CMAKE_CURRENT_BINARY_DIR}>"
    STAND_IN_PROGRAM="$<TARGET_FILE_NAME:agent-stand-in>"
    PYTHON_WITH_YAML="${PYTHON_WITH_YAML}")
add_dependencies(test_support agent-stand-in skillwright-cli)

# Optimising a test's own code takes far longer than it saves.
set(unoptimised $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

function(add_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES;HEADERS")
    list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    drop_other_systems(sources)
    qt_add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${test_programs}")
    target_link_libraries(${name} PRIVATE test_support ${arg_LIBRARIES})
    target_compile_options(${name} PRIVATE ${unoptimised})
    unite_each_folder(${name})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS} <QtTest/QTest>)
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM class)
        add_test(NAME ${class} COMMAND ${name} ${class})
        set_tests_properties(${class} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

add_test_program(engine_tests FOLDERS core app LIBRARIES fuzz_targets ggml::base HEADERS <QtCore>)
add_test_program(window_tests FOLDERS ui LIBRARIES skillwright_ui HEADERS <QtWidgets>)

file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp benchmarks/*.h)
qt_add_executable(skillwright-benchmark ${benchmarks})
target_link_libraries(skillwright-benchmark PRIVATE test_support skillwright_ui)
unite_each_folder(skillwright-benchmark)

qt_add_executable(skillwright-screenshots screenshots/main.cpp ui/Driver.cpp)
target_link_libraries(skillwright-screenshots PRIVATE test_support skillwright_ui)
target_compile_options(skillwright-screenshots PRIVATE ${unoptimised})
target_precompile_headers(skillwright-screenshots REUSE_FROM window_tests)
add_custom_target(screenshots COMMAND skillwright-screenshots "${PROJECT_SOURCE_DIR}/docs/images")

# Every build compiles the fuzz targets, but only one with libFuzzer can link them.
option(SKILLWRIGHT_FUZZ "Link the fuzz targets with libFuzzer" OFF)
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp fuzz/*.h)
add_library(fuzz_targets OBJECT ${fuzz_sources})
target_link_libraries(fuzz_targets PUBLIC skillwright_core)
target_compile_options(fuzz_targets PRIVATE ${unoptimised})
unite_each_folder(fuzz_targets)
if(SKILLWRIGHT_FUZZ)
    # The fuzzer spends its time in the engine, and is steered by what it reaches there.
    target_compile_options(skillwright_core PRIVATE -O1 -fsanitize=fuzzer-no-link)
    # Watching the encoder's arithmetic would teach it nothing, and take most of the time.
    set_property(SOURCE ../core/search/Avx2Product.cpp ../core/search/Embedding.cpp TARGET_DIRECTORY skillwright_core
                 APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
    qt_add_executable(skillwright-fuzz support/Archives.cpp)
    target_link_libraries(skillwright-fuzz PRIVATE fuzz_targets LibArchive::LibArchive)
    target_link_options(skillwright-fuzz PRIVATE -fsanitize=fuzzer)
endif()
