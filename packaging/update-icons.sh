#!/usr/bin/env bash
# Makes the icons for Windows and macOS again from resources/icons/skillwright.svg.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

install_missing librsvg2-bin icoutils icnsutils
work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT
cd "$work"

for size in 16 32 48 128 256 512; do
    rsvg-convert --width "$size" --height "$size" --output "$size.png" "$root/resources/icons/skillwright.svg"
done
icotool --create --output "$root/packaging/windows/skillwright.ico" {16,32,48}.png --raw 256.png
png2icns "$root/packaging/macos/skillwright.icns" {16,32,128,256,512}.png
