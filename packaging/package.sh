#!/usr/bin/env bash
# Installs what is missing, builds Skillwright, and makes a .deb and an archive in build/packages.
# Arguments go to cpack: "-G DEB" or "-G TGZ" makes just one.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

build_packages+=(dpkg-dev file patchelf qt6-wayland)
build skillwright skillwright-cli
rm -rf "$root/build/packages"
cpack --config "$root/build/CPackConfig.cmake" "$@"
rm -rf "$root/build/packages/_CPack_Packages"
