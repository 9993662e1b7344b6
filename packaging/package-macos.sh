#!/usr/bin/env bash
# On a Mac with Homebrew: builds Skillwright, and makes a disk image that needs nothing else in build/packages.
# SKILLWRIGHT_SIGNING_IDENTITY may name a Developer ID. Without one the signature is ad hoc, which Apple silicon needs.
# shellcheck source=packaging/macos/common.sh
source "$(dirname "$0")/macos/common.sh"

stage=$root/build/stage
bundle=$stage/Skillwright.app
contents=$bundle/Contents
notices=$contents/Resources/doc/skillwright/third-party

# Every program and library in the bundle.
code_files() {
    find "$contents" -type f -exec file --separator '|' --no-pad {} + | sed -n '/(for architecture/d; s/| Mach-O.*//p'
}

carry_libraries() {
    local file needed others=()
    for file in "$contents/MacOS/skillwright-cli" "$contents"/lib/skillwright/*.so; do
        others+=("-executable=$file")
    done
    # Homebrew's plug-ins name their libraries by a search path, which the tool takes from the program.
    install_name_tool -add_rpath "$(brew --prefix)/lib" "$contents/MacOS/skillwright"
    macdeployqt "$bundle" "${others[@]}" -libpath="$prefix/lib" -libpath="$(brew --prefix)/lib"
    install_name_tool -delete_rpath "$(brew --prefix)/lib" "$contents/MacOS/skillwright" 2>/dev/null || true
    rm "$contents/lib/skillwright/libggml-base.dylib" # It is now among the frameworks.

    # The tool only warns of what it leaves out, and on this machine the program would still start.
    code_files | while read -r file; do
        otool -L "$file" | awk -v own="$(otool -D "$file" | tail -n 1)" '/^\t/ && $1 != own {print $1}' | while read -r needed; do
            case $needed in
            /usr/lib/* | /System/*) continue ;;
            @*) [ -z "$(find "$contents/Frameworks" -name "${needed##*/}")" ] || continue ;;
            esac
            echo "$file needs $needed, which is not in the bundle." >&2
            exit 1
        done
    done
}

carry_data() {
    local name translations
    translations=$(brew --prefix qttranslations)/share/qt/translations
    mkdir -p "$contents/Resources/translations" "$contents/share/hunspell"
    for name in "$root"/translations/*.ts; do
        name=${name##*/skillwright_}
        cp "$translations/qtbase_${name%.ts}.qm" "$contents/Resources/translations"
    done
    echo "Translations = Resources/translations" >>"$contents/Resources/qt.conf"
    carry_definitions "$prefix/sources/syntax-highlighting" "$contents"
    # macOS has a spelling checker of its own, but no dictionary in Hunspell's format.
    for name in en_US.aff en_US.dic README_en_US.txt; do
        curl --fail --silent --show-error --location --output "$contents/share/hunspell/$name" \
            "https://raw.githubusercontent.com/LibreOffice/dictionaries/libreoffice-25.2.3.2/en/$name"
    done
}

carry_licences() {
    local name
    for name in "${libraries[@]}" $(brew deps --union "${libraries[@]}"); do
        mkdir -p "$notices/$name"
        find "$(brew --prefix "$name")/" -maxdepth 1 \( -iname 'licen[cs]e*' -o -iname 'copy*' -o -name sbom.spdx.json \) \
            -exec cp -Rf {} "$notices/$name" \;
        brew list --versions "$name" >>"$notices/SOURCES"
    done
    # These hold the texts of the LGPL and the GPL, to which Qt refers.
    cp -R "$prefix/sources/syntax-highlighting/LICENSES" "$notices/syntax-highlighting"
    cp "$(brew --prefix coreutils)/COPYING" "$notices/qtbase/GPL-3.0"
    curl --fail --silent --show-error --location --output "$notices/qtbase/LGPL-3.0" https://www.gnu.org/licenses/lgpl-3.0.txt
    cp "$prefix/sources/dtl/COPYING" "$notices/dtl"
}

sign() {
    local file options=(--force --sign "${SKILLWRIGHT_SIGNING_IDENTITY:--}")
    [ -z "${SKILLWRIGHT_SIGNING_IDENTITY:-}" ] || options+=(--options runtime --timestamp)
    # --deep does not look there.
    for file in "$contents"/lib/skillwright/*; do
        codesign "${options[@]}" "$file"
    done
    codesign "${options[@]}" --deep "$bundle"
    codesign --verify --deep --strict "$bundle"
}

build skillwright skillwright-cli
rm -rf "$stage"
# In an installation these two are folders.
rm "$root"/build/bin/skillwright.app/Contents/{lib,share}
cmake --install "$root/build" --prefix "$stage"
mv "$stage/skillwright.app" "$stage/renamed" && mv "$stage/renamed" "$bundle"
carry_libraries
carry_data
carry_licences
sign

version=$("$contents/MacOS/skillwright-cli" --version | grep --only-matching '[0-9][0-9.]*$')
ln -s /Applications "$stage/Applications"
mkdir -p "$root/build/packages"
hdiutil create -ov -volname Skillwright -srcfolder "$stage" -format ULFO \
    "$root/build/packages/skillwright-$version-macos-$(uname -m).dmg"
