#!/usr/bin/env bash
# Cross-builds Qt and the other libraries from Debian 13's source packages into PREFIX: all, or the named ones.
# A library is built again only when its recipe changes. An interrupted build goes on where it stopped.
# Usage: build-libraries.sh PREFIX [SOURCE_PACKAGE…]
set -euo pipefail

prefix=$(realpath --canonicalize-missing "${1:?usage: build-libraries.sh PREFIX [SOURCE_PACKAGE…]}")
shift
here=$(cd "$(dirname "$0")" && pwd)
triple=x86_64-w64-mingw32ucrt
export WINDOWS_PREFIX=$prefix CMAKE_GENERATOR=Ninja CMAKE_BUILD_TYPE=Release
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
# shellcheck source=packaging/highlighting/slim.sh
source "$here/../highlighting/slim.sh"
# shellcheck source=packaging/debian-source.sh
source "$here/../debian-source.sh"

# Usage: cross_build FOLDER [CMAKE_OPTION…]
cross_build() {
    # shellcheck disable=SC2086
    cmake -S "$1" -B cross-build --toolchain "$here/toolchain.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}" ${SKILLWRIGHT_CMAKE_OPTIONS:-}
    cmake --build cross-build
    cmake --install cross-build
}

# For a library of a few C files. Usage: static_library NAME FILE_OR_OPTION…
static_library() {
    $triple-gcc -O2 -c "${@:2}"
    $triple-ar rcs "$prefix/lib/lib$1.a" ./*.o
}

# Tells pkg-config of a library. Usage: describe PACKAGE LIBRARY
describe() {
    printf '%s\n' "Name: $1" "Description:" "Version: $(dpkg-parsechangelog --show-field Version)" \
        "Cflags: -I\${pcfiledir}/../../include" "Libs: -L\${pcfiledir}/.. -l$2" >"$prefix/lib/pkgconfig/$1.pc"
}

# The recipes run in the unpacked source. Whatever is under the LGPL is a DLL, so that users can replace it.

recipe_qt6-base() {
    local without=(sql dbus xml printsupport opengl dynamicgl vulkan tabletevent tuiotouch openssl pkg_config
        pdf textodfwriter mdiarea wizard lcdnumber dial columnview style_windowsvista style_windows11 system_zlib zstd)
    without=("${without[@]/#/-DFEATURE_}")
    cross_build . -DBUILD_SHARED_LIBS=ON -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF -DINPUT_opengl=no \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DFEATURE_schannel=ON "${without[@]/%/=OFF}"
}

recipe_qt6-svg() {
    cross_build . -DBUILD_SHARED_LIBS=ON -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON
}

recipe_qtkeychain() {
    sed -i 's| /utf-8 | |' qtkeychain/CMakeLists.txt # An option of Microsoft's compiler.
    cross_build . -DBUILD_SHARED_LIBS=ON -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF
}

recipe_kf6-syntax-highlighting() {
    slim_highlighter
    cross_build . -DBUILD_SHARED_LIBS=ON -DQRC_SYNTAX=OFF -DECM_DIR=/usr/share/ECM/cmake -DCMAKE_AUTORCC_OPTIONS=--no-zstd
}

recipe_hunspell() {
    $triple-g++ -O2 -shared -DBUILDING_LIBHUNSPELL src/hunspell/*.cxx -o "$prefix/bin/libhunspell.dll" \
        -Wl,--out-implib,"$prefix/lib/libhunspell.dll.a"
    cp src/hunspell/{hunspell.hxx,hunvisapi.h,w_char.hxx,atypes.hxx} "$prefix/include"
    describe hunspell hunspell
}

recipe_zlib() {
    static_library z ./*.c -include unistd.h
    cp zlib.h zconf.h "$prefix/include"
}

recipe_bzip2() {
    static_library bz2 {blocksort,huffman,crctable,randtable,compress,decompress,bzlib}.c
    cp bzlib.h "$prefix/include"
}

recipe_xz-utils() {
    cross_build . -DXZ_{NLS,DOC,TOOL_{XZ,XZDEC,LZMADEC,LZMAINFO,SCRIPTS}}=OFF
}

recipe_libzstd() {
    static_library zstd lib/{common,compress,decompress}/*.c -DZSTD_DISABLE_ASM -DZSTD_NO_INLINE
    cp lib/zstd.h lib/zstd_errors.h "$prefix/include"
}

# A DLL, so that it brings the four above along. Without one of them it would look for a program of that name.
recipe_libarchive() {
    cross_build . -DBUILD_SHARED_LIBS=ON -DCMAKE_C_FLAGS=-DLZMA_API_STATIC \
        -DENABLE_{TEST,TAR,CPIO,CAT,UNZIP,WERROR,OPENSSL,LIBB2,LZ4,LIBXML2,EXPAT,PCREPOSIX,PCRE2POSIX,ICONV,ACL,XATTR}=OFF
}

recipe_yaml-cpp() {
    cross_build . -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}=OFF -DCMAKE_UNITY_BUILD=ON
}

recipe_md4c() {
    static_library md4c src/md4c.c
    cp src/md4c.h "$prefix/include"
    describe md4c md4c
}

recipe_libxml2() {
    cross_build . -DBUILD_SHARED_LIBS=ON \
        -DLIBXML2_WITH_{ICONV,ZLIB,LZMA,PYTHON,PROGRAMS,TESTS,FTP,HTTP,C14N,CATALOG,DEBUG,MODULES,SCHEMAS,SCHEMATRON}=OFF
}

recipe_xxhash() {
    static_library xxhash xxhash.c
    cp xxhash.h "$prefix/include"
    describe libxxhash xxhash
}

# The stemmers are written by a generator, which has to run on this machine.
recipe_snowball() {
    make snowball
    make libstemmer.a CC=$triple-gcc AR=$triple-ar --old-file=snowball
    cp libstemmer.a "$prefix/lib"
    cp include/libstemmer.h "$prefix/include"
}

recipe_dtl() {
    cp --recursive dtl "$prefix/include"
}

recipe_tomlplusplus() {
    cp --recursive include/toml++ "$prefix/include"
}

libraries=(qt6-base qt6-svg qtkeychain kf6-syntax-highlighting hunspell zlib bzip2 xz-utils libzstd libarchive yaml-cpp
    md4c libxml2 xxhash snowball dtl tomlplusplus)

build_library() {
    local folder=$prefix/sources/$1
    if [ ! -d "$folder" ]; then
        unpack_source "$1"
        mv "$1"-*/ "$folder"
    fi
    cd "$folder"
    "recipe_$1"
}

mkdir -p "$prefix"/{sources,stamps,bin,include,lib/pkgconfig}
use_own_sources
[ $# -gt 0 ] || set -- "${libraries[@]}"
for name in "$@"; do
    stamp=$(declare -f "recipe_$name" | sha256sum)
    [ "$(cat "$prefix/stamps/$name" 2>/dev/null)" != "$stamp" ] || continue
    echo "Building $name for Windows"
    quietly build_library "$name"
    echo "$stamp" >"$prefix/stamps/$name"
done
