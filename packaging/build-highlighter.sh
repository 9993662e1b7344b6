#!/usr/bin/env bash
# Builds KSyntaxHighlighting against Qt 6 from Debian's source package, into PREFIX.
# Debian 12 packages only the Qt 5 build, which cannot be linked into a Qt 6 program.
set -euo pipefail

prefix=$(realpath --canonicalize-missing "${1:?usage: build-highlighter.sh PREFIX}")
# The licences are copied last, so they also mark a finished build.
[ ! -e "$prefix/copyright" ] || exit 0
# shellcheck source=packaging/debian-source.sh
source "$(dirname "$0")/debian-source.sh"

build_highlighter() {
    use_own_sources
    unpack_source ksyntax-highlighting
    cmake -S ksyntax-highlighting-*/ -B build -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_WITH_QT6=ON -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_POSITION_INDEPENDENT_CODE=ON
    cmake --build build
    cmake --install build
    cp ksyntax-highlighting-*/debian/copyright "$prefix/copyright"
}

echo "Building KSyntaxHighlighting for Qt 6; this takes about a minute, once."
quietly build_highlighter
