# What `cmake --install` puts where. Both packages start from this.
include(GNUInstallDirs)

if(APPLE)
    # The command line is built into the bundle.
    install(TARGETS skillwright BUNDLE DESTINATION .)
else()
    install(TARGETS skillwright skillwright-cli)
endif()

set(documents "${CMAKE_INSTALL_DATAROOTDIR}/doc/skillwright")
configure_file(packaging/copyright.in packaging/copyright @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/packaging/copyright" README.md DESTINATION "${documents}")
install(DIRECTORY docs DESTINATION "${documents}")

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
endif()
