file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
list(FILTER commands EXCLUDE REGEX "/main\\.cpp$")
add_library(skillwright_commands STATIC Options.cpp Options.h ${commands})
target_compile_definitions(skillwright_commands PRIVATE SKILLWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(skillwright_commands PUBLIC skillwright_core)
unite_each_folder(skillwright_commands)
target_precompile_headers(skillwright_commands PRIVATE <QtCore> <algorithm>)

qt_add_executable(skillwright-cli cli/main.cpp)
target_link_libraries(skillwright-cli PRIVATE skillwright_commands)

qt_add_executable(skillwright WIN32 MACOSX_BUNDLE main.cpp FileOpener.cpp FileOpener.h)
target_link_libraries(skillwright PRIVATE skillwright_commands skillwright_ui)

if(WIN32)
    # Every program gets these, since the tests too need the manifest's code page.
    set(windows "${PROJECT_SOURCE_DIR}/packaging/windows")
    configure_file("${windows}/skillwright.rc.in" skillwright.rc @ONLY)
    add_library(windows_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/skillwright.rc")
    target_link_libraries(skillwright_commands INTERFACE $<TARGET_OBJECTS:windows_resources>)
    add_dependencies(skillwright_commands windows_resources)
elseif(APPLE)
    set(macos "${PROJECT_SOURCE_DIR}/packaging/macos")
    target_sources(skillwright PRIVATE "${macos}/skillwright.icns")
    set_source_files_properties("${macos}/skillwright.icns" PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    configure_file("${macos}/Info.plist.in" Info.plist @ONLY)
    set_target_properties(skillwright PROPERTIES MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_BINARY_DIR}/Info.plist")
    # The window expects the command line beside it.
    set_target_properties(skillwright-cli PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/skillwright.app/Contents/MacOS")
endif()
