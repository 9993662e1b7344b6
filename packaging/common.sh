# Shared by the scripts in this folder: installs what is missing and builds into build/.
# shellcheck shell=bash
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
    g++ cmake ninja-build pkg-config
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins libgl-dev
    libyaml-cpp-dev libarchive-dev libmd4c-dev libstemmer-dev libdtl-dev libtomlplusplus-dev qtkeychain-qt6-dev
    libxxhash-dev libxml2-dev libhunspell-dev hunspell-en-us qt6-translations-l10n ca-certificates fonts-dejavu-core
    dpkg-dev debian-archive-keyring xz-utils python3-venv
)

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

is_installed() {
    [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

install_missing() {
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}"
    # One unreachable third-party source must not stop an install from Debian's own.
    as_root apt-get update --quiet || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --no-install-recommends "${missing[@]}"
}

is_available() {
    is_installed "$1" || apt-cache show "$1" >/dev/null 2>&1
}

# The style sheet draws ticks and arrows with Qt's SVG plug-in, which Debian 13 packages apart from the library.
provide_svg_plugin() {
    ! is_available qt6-svg-plugins || install_missing qt6-svg-plugins
}

provide_highlighter() {
    local packaged=libkf6syntaxhighlighting-dev
    if is_available "$packaged"; then
        install_missing "$packaged"
    else
        install_missing extra-cmake-modules perl
        "$root/packaging/build-highlighter.sh" "$root/build/highlighter"
    fi
}

# Builds the named targets, or everything.
build() {
    if command -v apt-get >/dev/null; then
        install_missing "${build_packages[@]}"
        provide_svg_plugin
        provide_highlighter
    fi
    "$root/packaging/build-ggml.sh" "$root/build/ggml"
    "$root/packaging/build-model.sh" "$root/build/model"
    local generator=(-G Ninja)
    # A folder that was configured by hand keeps its generator.
    [ ! -f "$root/build/CMakeCache.txt" ] || generator=()
    # shellcheck disable=SC2086
    cmake -S "$root" -B "$root/build" "${generator[@]}" ${SKILLWRIGHT_CMAKE_OPTIONS:-}
    cmake --build "$root/build" --parallel "$(nproc)" ${1:+--target "$@"}
}
