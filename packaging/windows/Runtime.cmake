# Windows has no system libraries to rely on and no search path in a program, so the runtime that gather-runtime.sh
# has put together lies around the programs, in the build as in an installation.
set(SKILLWRIGHT_RUNTIME "" CACHE PATH "The libraries, plug-ins and data that go with the programs on Windows")
if(SKILLWRIGHT_RUNTIME)
    file(COPY "${SKILLWRIGHT_RUNTIME}/" DESTINATION "${PROJECT_BINARY_DIR}")
    install(DIRECTORY "${SKILLWRIGHT_RUNTIME}/" DESTINATION .)
    if(BUILD_TESTING)
        get_target_property(test_library Qt6::Test LOCATION)
        file(COPY "${test_library}" DESTINATION "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    endif()
endif()

file(CONFIGURE OUTPUT packaging/name CONTENT "skillwright-${PROJECT_VERSION}-windows-x64")
file(CONFIGURE OUTPUT packaging/identity.nsh @ONLY CONTENT [[
!define VERSION "@PROJECT_VERSION@"
!define SUMMARY "@SKILLWRIGHT_SUMMARY@"
!define DEVELOPER "@SKILLWRIGHT_DEVELOPER@"
!define COPYRIGHT "@SKILLWRIGHT_COPYRIGHT@"
]])
