# What `cmake --install` puts where. Both packages start from this.
include(GNUInstallDirs)

# The programs look for ggml and the model in these places beside their own folder, whatever the system's habit is.
if(APPLE)
    # The command line is built into the bundle.
    install(TARGETS skillwright BUNDLE DESTINATION .)
    set(beside_programs skillwright.app/Contents/)
    set(origin @loader_path)
    set(CMAKE_INSTALL_DATAROOTDIR skillwright.app/Contents/Resources)
else()
    install(TARGETS skillwright skillwright-cli)
    set(origin $ORIGIN)
endif()
set_target_properties(skillwright skillwright-cli PROPERTIES INSTALL_RPATH "${origin}/../lib/skillwright")
install(DIRECTORY "${SKILLWRIGHT_GGML_PREFIX}/lib/" DESTINATION "${beside_programs}lib/skillwright"
        REGEX "ggml-base\\.dll|\\.a$" EXCLUDE) # On Windows, that one lies beside the programs.
install(FILES "${SKILLWRIGHT_MODEL_FOLDER}/embedding-model.gguf" DESTINATION "${beside_programs}share/skillwright")

set(documents "${CMAKE_INSTALL_DATAROOTDIR}/doc/skillwright")
configure_file(packaging/copyright.in packaging/copyright @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/packaging/copyright" README.md DESTINATION "${documents}")
install(DIRECTORY docs DESTINATION "${documents}")

install(FILES "${SKILLWRIGHT_GGML_PREFIX}/copyright" DESTINATION "${documents}/third-party" RENAME ggml)
install(FILES "${SKILLWRIGHT_MODEL_FOLDER}/copyright" DESTINATION "${documents}/third-party" RENAME embedding-model)

# The licences of what is compiled into the programs. Only Debian keeps dtl's in a known place.
install(FILES "${DTL_INCLUDE_DIR}/../share/doc/libdtl-dev/copyright"
        DESTINATION "${documents}/third-party" RENAME dtl OPTIONAL)
if(NOT KF6SyntaxHighlighting_FOUND)
    install(FILES "${SKILLWRIGHT_HIGHLIGHTER_PREFIX}/copyright"
            DESTINATION "${documents}/third-party" RENAME ksyntax-highlighting)
endif()

if(LINUX)
    include(packaging/linux/Desktop.cmake)
    include(packaging/Packages.cmake)
elseif(WIN32)
    include(packaging/windows/Runtime.cmake)
endif()
