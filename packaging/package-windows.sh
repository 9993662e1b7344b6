#!/usr/bin/env bash
# Builds Skillwright for 64-bit Windows from Debian's sources, and makes an installer and a zip in build/packages.
# shellcheck source=packaging/windows/common.sh
source "$(dirname "$0")/windows/common.sh"

build_for_windows skillwright skillwright-cli

name=$(cat "$kept/build/packaging/name")
packages=$root/build/packages
tree=$kept/stage/$name
rm -rf "$kept/stage" "$packages"/skillwright-*-windows-*
mkdir -p "$packages"
cmake --install "$kept/build" --strip --prefix "$tree" >/dev/null

# The uninstaller deletes by name, so that it spares whatever else has been put into its folder.
# shellcheck disable=SC2016,SC1003 # The variable and the backslash are the installer's.
find "$tree" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
    tr / '\\' >"$kept/stage/delete-files.nsh"
makensis -V2 -WX -INPUTCHARSET UTF8 -DTREE="$tree" -DDELETE_FILES="$kept/stage/delete-files.nsh" \
    -DIDENTITY="$kept/build/packaging/identity.nsh" -DOUTPUT="$packages/$name-setup.exe" \
    "$root/packaging/windows/installer.nsi"
(cd "$kept/stage" && cmake -E tar cf "$packages/$name.zip" --format=zip "$name")
du --human-readable "$packages/$name"*
