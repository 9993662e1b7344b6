file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
list(FILTER commands EXCLUDE REGEX "/main\\.cpp$")
add_library(skillwright_commands STATIC Options.cpp Options.h ${commands})
target_compile_definitions(skillwright_commands PRIVATE SKILLWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(skillwright_commands PUBLIC skillwright_core)
target_precompile_headers(skillwright_commands PRIVATE <QtCore> <algorithm>)

qt_add_executable(skillwright-cli cli/main.cpp)
target_link_libraries(skillwright-cli PRIVATE skillwright_commands)

qt_add_executable(skillwright main.cpp FileOpener.cpp FileOpener.h)
target_link_libraries(skillwright PRIVATE skillwright_commands skillwright_ui)
