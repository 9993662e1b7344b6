# Shared by the scripts that build on macOS: installs what is missing from Homebrew, and builds into build/.
# shellcheck shell=bash
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
prefix=$root/build/prefix
# shellcheck source=packaging/highlighting/slim.sh
source "$root/packaging/highlighting/slim.sh"

tools=(bash coreutils findutils gnu-sed grep cmake ninja pkgconf extra-cmake-modules python qttools)
libraries=(qtbase qtsvg qttranslations qtkeychain yaml-cpp libarchive md4c snowball tomlplusplus xxhash hunspell)

# Homebrew has none of these in a form that fits. The versions are those of the Windows build.
# Usage: fetch_source REPOSITORY TAG
fetch_source() {
    local folder=$prefix/sources/${1##*/}
    [ -d "$folder" ] || git -c advice.detachedHead=false clone --quiet --depth 1 --branch "$2" "$1" "$folder"
}

build_highlighter() (
    cd "$prefix/sources/syntax-highlighting"
    slim_highlighter
    cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_NAME_DIR="$prefix/lib" -DBUILD_TESTING=OFF -DQRC_SYNTAX=OFF
    cmake --build build --target install
)

# Builds the named targets, or everything.
build() {
    local name
    HOMEBREW_NO_INSTALL_UPGRADE=1 brew install --quiet "${tools[@]}" "${libraries[@]}"
    # The scripts that Linux uses too are written for GNU's tools.
    for name in coreutils findutils gnu-sed grep; do
        PATH=$(brew --prefix $name)/libexec/gnubin:$PATH
    done
    fetch_source https://github.com/KDE/syntax-highlighting v6.13.0
    fetch_source https://github.com/cubicdaiya/dtl v1.21
    fetch_source https://github.com/ggml-org/ggml v1.1.1
    [ -d "$prefix/lib/cmake/KF6SyntaxHighlighting" ] || build_highlighter
    SKILLWRIGHT_GGML_SOURCE=$prefix/sources/ggml "$root/packaging/build-ggml.sh" "$root/build/ggml"
    "$root/packaging/build-model.sh" "$root/build/model"

    # Homebrew keeps libarchive apart, since macOS has an older one.
    # shellcheck disable=SC2086
    cmake -S "$root" -B "$root/build" -G Ninja -DCMAKE_PREFIX_PATH="$prefix;$(brew --prefix libarchive);$(brew --prefix)" \
        -DDTL_INCLUDE_DIR="$prefix/sources/dtl" -DCMAKE_UNITY_BUILD=ON ${SKILLWRIGHT_CMAKE_OPTIONS:-}
    cmake --build "$root/build" ${1:+--target "$@"}

    # The programs look for these beside their own folder, which in the bundle is another than the tests'.
    carry_definitions "$prefix/sources/syntax-highlighting" "$root/build"
    for name in lib share; do
        ln -sfn "$root/build/$name" "$root/build/bin/skillwright.app/Contents/$name"
    done
}
