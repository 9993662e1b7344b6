# Shared by the scripts that build for Windows. Sourcing it may run the calling script anew, inside Debian 13.
# shellcheck shell=bash
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
# shellcheck source=packaging/fresh-machine/roots.sh
source "$root/packaging/fresh-machine/roots.sh"

# All that is kept between runs.
kept=$(realpath --canonicalize-missing "${SKILLWRIGHT_WINDOWS_FOLDER:-$root/build/windows}")
export WINDOWS_PREFIX=$kept/prefix

cross_packages=(
    g++-mingw-w64-ucrt64 gcc libc6-dev cmake ninja-build pkgconf extra-cmake-modules nsis
    dpkg-dev debian-archive-keyring xz-utils ca-certificates
    qt6-base-dev qt6-base-private-dev qt6-tools-dev qt6-l10n-tools qt6-translations-l10n hunspell-en-us
)

# The recipes are written for the versions in Debian 13. Elsewhere, a system of that release is made in a folder.
# Its mounts and processes end with the command.
run_in_debian_13() {
    local system=$kept/root
    if [ "$(id -u)" -ne 0 ]; then
        echo "Outside Debian 13, this takes root. Run it with sudo." >&2
        exit 2
    fi
    if [ ! -d "$system" ]; then
        install_missing mmdebstrap
        rm -rf "$system.new"
        make_root trixie "$system.new"
        mv "$system.new" "$system"
    fi
    # shellcheck disable=SC2016
    exec unshare --pid --kill-child --mount bash -e -c '
        for folder in "$2" "$3" /dev; do
            mkdir -p "$1$folder"
            mount --bind "$folder" "$1$folder"
        done
        mount --types proc proc "$1/proc"
        chroot "$1" env --unset=TMPDIR HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 "${@:4}"
        exit' - "$system" "$root" "$kept" env SKILLWRIGHT_WINDOWS_FOLDER="$kept" "$@"
}

# Builds the named targets, or everything, in $kept/build.
build_for_windows() {
    local toolchain=$root/packaging/windows/toolchain.cmake
    install_missing "${cross_packages[@]}"
    "$root/packaging/windows/build-libraries.sh" "$WINDOWS_PREFIX"
    # MinGW does not align the stack for AVX.
    local unaligned=-Wa,-muse-unaligned-vector-move
    CMAKE_TOOLCHAIN_FILE=$toolchain CFLAGS=$unaligned CXXFLAGS=$unaligned \
        "$root/packaging/build-ggml.sh" "$WINDOWS_PREFIX/ggml"
    "$root/packaging/windows/gather-runtime.sh" "$WINDOWS_PREFIX"
    # shellcheck disable=SC2086
    cmake -S "$root" -B "$kept/build" -G Ninja --toolchain "$toolchain" -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
        -DSKILLWRIGHT_GGML_PREFIX="$WINDOWS_PREFIX/ggml" -DSKILLWRIGHT_RUNTIME="$WINDOWS_PREFIX/runtime" \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_CXX_FLAGS=-Wa,-mbig-obj ${SKILLWRIGHT_CMAKE_OPTIONS:-}
    cmake --build "$kept/build" --parallel "$(nproc)" ${1:+--target "$@"}
}

# Starts a Windows that has never been used, which ends with the script.
start_wine() {
    install_missing wine wine64 fonts-liberation
    scratch=$(mktemp --directory --tmpdir="$kept" wine.XXXXXX)
    export HOME=$scratch WINEPREFIX=$scratch/windows WINEDEBUG=${WINEDEBUG:--all}
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' # No .NET, no browser, no Linux menu entries.
    unset XDG_DATA_HOME XDG_CACHE_HOME
    trap 'wineserver --kill || true; jobs -p | xargs --no-run-if-empty kill; wait; rm -rf "$scratch"' EXIT
    mkdir "$WINEPREFIX"
    wineserver --persistent
    wineboot --init >/dev/null 2>&1
    use_system_proxy ''
}

# Sets the proxy as Internet Options does, or none. Either way, the network is not searched for one.
use_system_proxy() {
    local kind=01 length address
    [ -z "$1" ] || kind=03
    length=$(printf %02x ${#1})
    address=$(printf %s "$1" | od --address-radix=n --format=x1 | tr --delete ' \n')
    wine reg add 'HKCU\Software\Microsoft\Windows\CurrentVersion\Internet Settings\Connections' /f \
        /v DefaultConnectionSettings /t REG_BINARY \
        /d "4600000000000000${kind}000000${length}000000${address}0000000000000000" >/dev/null
}

mkdir -p "$kept"
if ! grep --quiet '^VERSION_CODENAME=trixie' /etc/os-release; then
    # This machine knows how to reach the model's hub; a new system may not.
    install_missing python3-venv
    "$root/packaging/build-model.sh" "$root/build/model"
    run_in_debian_13 "$(realpath "$0")" "$@"
fi
[ -e "$root/build/model/stamp" ] || install_missing python3-venv ca-certificates
"$root/packaging/build-model.sh" "$root/build/model"
