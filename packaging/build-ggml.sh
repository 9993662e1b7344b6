#!/usr/bin/env bash
# Builds ggml, which runs the embedding model, into PREFIX. Neither Debian 12 nor 13 has a build that is new enough.
# The source is Debian's, unless SKILLWRIGHT_GGML_SOURCE names a folder that holds it.
# CMAKE_TOOLCHAIN_FILE makes it a build for Windows.
set -euo pipefail

prefix=$(realpath --canonicalize-missing "${1:?usage: build-ggml.sh PREFIX}")
# The licence is copied last, so it also marks a finished build.
[ ! -e "$prefix/copyright" ] || exit 0
source_folder=${SKILLWRIGHT_GGML_SOURCE:+$(realpath "$SKILLWRIGHT_GGML_SOURCE")}
# shellcheck source=packaging/debian-source.sh
source "$(dirname "$0")/debian-source.sh"

build_ggml() {
    if [ -z "$source_folder" ]; then
        use_suite trixie-backports
        unpack_source ggml
        source_folder=$(echo "$PWD"/ggml-*/)
    fi
    # Each back end is a module, and the program loads the best one that the processor can run.
    local variants=OFF back_ends=(ggml-cpu) origin=\$ORIGIN
    if [ "$(uname --machine)" = x86_64 ] || [ -n "${CMAKE_TOOLCHAIN_FILE:-}" ]; then
        variants=ON back_ends=(ggml-cpu-x64 ggml-cpu-haswell)
    fi
    [ "$(uname)" != Darwin ] || origin=@loader_path
    cmake -S "$source_folder" -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON \
        -DCMAKE_LIBRARY_OUTPUT_DIRECTORY="$work/lib" -DCMAKE_PLATFORM_NO_VERSIONED_SONAME=ON \
        -DCMAKE_BUILD_WITH_INSTALL_RPATH=ON -DCMAKE_INSTALL_RPATH="$origin" -DCMAKE_SHARED_LINKER_FLAGS=-s \
        -DCMAKE_MODULE_LINKER_FLAGS=-s -DGGML_NATIVE=OFF -DGGML_BACKEND_DL=ON -DGGML_CPU_ALL_VARIANTS=$variants \
        -DGGML_OPENMP=OFF -DGGML_LLAMAFILE=ON -DGGML_CPU_REPACK=OFF -DGGML_CCACHE=OFF \
        -DGGML_METAL=OFF -DGGML_BLAS=OFF -DGGML_BUILD_TESTS=OFF -DGGML_BUILD_EXAMPLES=OFF
    cmake --build build --target ggml-base "${back_ends[@]}"

    mkdir -p "$prefix/lib" "$work/lib"
    find "$work/lib" build -regextype egrep -regex '.*ggml[^/]*\.(so|dylib|dll|dll\.a)' -exec cp {} "$prefix/lib" \;
    cp --recursive "$source_folder/include" "$prefix"
    cp "$source_folder/LICENSE" "$prefix/copyright"
}

echo "Building ggml; this takes about two minutes, once."
quietly build_ggml
