# Cross-compiles for 64-bit Windows with Debian's MinGW. The Universal C Runtime is part of Windows 10 and later, and
# unlike the older runtime it knows UTF-8.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

set(triple x86_64-w64-mingw32ucrt)
set(CMAKE_C_COMPILER ${triple}-gcc)
set(CMAKE_CXX_COMPILER ${triple}-g++)
set(CMAKE_RC_COMPILER ${triple}-windres)

# WINDOWS_PREFIX is where build-libraries.sh installs.
set(CMAKE_FIND_ROOT_PATH "$ENV{WINDOWS_PREFIX}" /usr/${triple})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "$ENV{WINDOWS_PREFIX}/lib/pkgconfig")

# moc, rcc and lrelease are this machine's, and of the same version as the Qt that is built.
file(GLOB host_packages /usr/lib/*-linux-gnu/cmake)
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR "${host_packages}" CACHE PATH "")
set(Qt6LinguistTools_DIR "${host_packages}/Qt6LinguistTools" CACHE PATH "")
