#!/usr/bin/env bash
# Gathers in PREFIX/runtime all that goes with the programs on Windows, in the shape of an installation.
set -euo pipefail

prefix=${1:?usage: gather-runtime.sh PREFIX}
here=$(cd "$(dirname "$0")" && pwd)
runtime=$prefix/runtime
notices=share/doc/skillwright/third-party
triple=x86_64-w64-mingw32ucrt
# shellcheck source=packaging/highlighting/slim.sh
source "$here/../highlighting/slim.sh"

# Usage: carry FOLDER FILE…
carry() {
    mkdir -p "$runtime/$1"
    cp --preserve=timestamps "${@:2}" "$runtime/$1"
}

carry_libraries() {
    local name
    carry bin "$prefix"/bin/{Qt6{Core,Concurrent,Gui,Network,Svg,Widgets},lib{qt6keychain,KF6SyntaxHighlighting}}.dll \
        "$prefix"/bin/lib{archive,hunspell,xml2}.dll "$prefix/ggml/lib/ggml-base.dll"
    for name in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
        carry bin "$($triple-g++ -print-file-name=$name.dll)"
    done
    for name in platforms/q{windows,offscreen} imageformats/q{gif,jpeg,svg} tls/qschannelbackend; do
        carry "lib/plugins/${name%/*}" "$prefix/plugins/$name.dll"
    done
    find "$runtime" -name '*.dll' -exec $triple-strip --preserve-dates {} +
    carry bin "$here/../archive/qt.conf"
}

carry_data() {
    local name
    for name in "$here"/../../translations/*.ts; do
        name=${name##*/skillwright_}
        [ "$name" = en.ts ] || carry share/qt6/translations "/usr/share/qt6/translations/qtbase_${name%.ts}.qm"
    done
    carry share/hunspell /usr/share/hunspell/en_US.{aff,dic}
    carry_definitions "$prefix/sources/kf6-syntax-highlighting" "$runtime"
}

carry_licences() {
    local name sources=$runtime/$notices/SOURCES
    # Debian's copyright files refer to these for the full texts.
    carry $notices/common-licenses /usr/share/common-licenses/*
    for name in "$prefix"/stamps/*; do
        name=${name##*/}
        cp "$prefix/sources/$name/debian/copyright" "$runtime/$notices/$name"
        echo "apt-get source $name=$(cd "$prefix/sources/$name" && dpkg-parsechangelog --show-field Version)" >>"$sources"
    done
    for name in gcc-mingw-w64-base mingw-w64-common qt6-translations-l10n hunspell-en-us; do
        cp "/usr/share/doc/$name/copyright" "$runtime/$notices/$name"
        dpkg-query --show --showformat='apt-get source ${source:Package}=${source:Version}\n' $name >>"$sources"
    done
}

rm -rf "$runtime"
carry_libraries
carry_data
carry_licences
