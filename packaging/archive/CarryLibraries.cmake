# Adds Qt and the other libraries to the installed tree, with their licences, so that it runs from any folder.
# The lists of Qt's files and packages_holding() come from EachPackage.cmake.
cmake_policy(VERSION 3.25)
set(tree "${CPACK_TEMPORARY_DIRECTORY}")

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/system-libraries.txt" left_to_system REGEX "^[^#]")
list(TRANSFORM left_to_system REPLACE " " "|")
list(TRANSFORM left_to_system REPLACE "^[^|]+\\|(.*)" "^(\\1)\\\\.so")

file(GLOB programs "${tree}/bin/*")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${qt_plugins}
     PRE_EXCLUDE_REGEXES ${left_to_system} "^libggml" RESOLVED_DEPENDENCIES_VAR libraries)

function(look_for_libraries_in folders)
    list(TRANSFORM folders PREPEND "$ORIGIN/")
    list(JOIN folders : path)
    execute_process(COMMAND patchelf --set-rpath "${path}" ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

look_for_libraries_in("../lib;../lib/skillwright" ${programs})
file(MAKE_DIRECTORY "${tree}/lib")
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE "${library}" "${tree}/lib/${name}")
    look_for_libraries_in(. "${tree}/lib/${name}")
endforeach()
foreach(plugin IN LISTS qt_plugins)
    cmake_path(RELATIVE_PATH plugin BASE_DIRECTORY "${CPACK_SKILLWRIGHT_QT_PLUGINS}" OUTPUT_VARIABLE name)
    cmake_path(GET name PARENT_PATH kind)
    file(COPY "${plugin}" DESTINATION "${tree}/lib/plugins/${kind}")
    look_for_libraries_in(../.. "${tree}/lib/plugins/${name}")
endforeach()
file(COPY ${qt_translations} DESTINATION "${tree}/share/qt6/translations")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/qt.conf" DESTINATION "${tree}/bin")

set(notices "${tree}/share/doc/skillwright/third-party")
packages_holding(packages ${libraries} ${qt_plugins} ${qt_translations})
# Debian's copyright files refer to these for the full texts.
file(COPY /usr/share/common-licenses DESTINATION "${notices}")
foreach(package IN LISTS packages)
    file(COPY_FILE "/usr/share/doc/${package}/copyright" "${notices}/${package}")
endforeach()
execute_process(
    COMMAND dpkg-query --show [[--showformat=${Package}: apt-get source ${source:Package}=${source:Version}\n]] ${packages}
    OUTPUT_FILE "${notices}/SOURCES" COMMAND_ERROR_IS_FATAL ANY)
