# CPack reads this before it makes each package. It finds what Qt loads at run time, which no linker can see:
# the .deb depends on the packages that hold those files, and the archive carries them.

function(find_each result folder)
    foreach(pattern IN LISTS ARGN)
        file(GLOB files "${folder}/${pattern}")
        if(NOT files)
            message(FATAL_ERROR "${folder}/${pattern} is missing. packaging/package.sh installs what is needed.")
        endif()
        list(APPEND found ${files})
    endforeach()
    set(${result} ${found} PARENT_SCOPE)
endfunction()

function(packages_holding result)
    foreach(file IN LISTS ARGN)
        file(REAL_PATH "${file}" file)
        # Before Debian 13, dpkg knows some files of /usr/lib by their old place in /lib.
        string(REGEX REPLACE "^/usr" "*" pattern "${file}")
        execute_process(COMMAND dpkg-query --search "${pattern}" OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
        string(REGEX MATCH "^[^:]+" owner "${owner}")
        list(APPEND owners "${owner}")
    endforeach()
    list(REMOVE_DUPLICATES owners)
    list(SORT owners)
    set(${result} ${owners} PARENT_SCOPE)
endfunction()

find_each(qt_plugins "${CPACK_SKILLWRIGHT_QT_PLUGINS}"
    platforms/libqxcb.so
    platforms/libqwayland-generic.so
    platforms/libqoffscreen.so # Shell completion asks for the help with no display.
    wayland-shell-integration/libxdg-shell.so
    wayland-decoration-client/libbradient.so # GNOME leaves the title bar to the program.
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so # Qt 6.4 draws no title bar without it.
    platforminputcontexts/libcompose*.so
    platforminputcontexts/libibus*.so
    imageformats/libqgif.so
    imageformats/libqjpeg.so
    imageformats/libqsvg.so
    tls/libqopensslbackend.so)

file(GLOB languages RELATIVE "${CMAKE_CURRENT_LIST_DIR}/../translations" "${CMAKE_CURRENT_LIST_DIR}/../translations/*.ts")
list(TRANSFORM languages REPLACE "skillwright_(.*)\\.ts" "qtbase_\\1.qm")
find_each(qt_translations "${CPACK_SKILLWRIGHT_QT_TRANSLATIONS}" ${languages})

if(CPACK_GENERATOR STREQUAL "DEB")
    packages_holding(packages ${qt_plugins} ${qt_translations})
    list(JOIN packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
    set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/deb/AddChangelog.cmake")
else()
    set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/archive/CarryLibraries.cmake")
endif()
