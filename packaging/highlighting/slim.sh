# For the packages that bring their own KSyntaxHighlighting. It would have some 400 syntax definitions compiled in,
# many under the GPL. They carry a few instead, as the text files that they are.
# shellcheck shell=bash

highlighting=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# Leaves only the library to be built, in the source that is the current folder. Configure it with QRC_SYNTAX off.
slim_highlighter() {
    printf '%s\n' 'add_library(SyntaxHighlightingData OBJECT themes/theme-data.qrc)' \
        'target_link_libraries(SyntaxHighlightingData PRIVATE Qt6::Core)' >data/CMakeLists.txt
    sed -Ei '/add_subdirectory\((indexer|cli|quick|examples)\)|ecm_install_po_files/d' CMakeLists.txt src/CMakeLists.txt
}

# Usage: carry_definitions SOURCE INSTALLATION
carry_definitions() {
    local name folder=$2/share/highlighting/syntax
    mkdir -p "$folder"
    grep --only-matching '^[^# ]\+' "$highlighting/definitions.txt" | while read -r name; do
        cp "$1/data/syntax/$name.xml" "$folder"
    done
    cp "$highlighting/json.xml" "$folder"
}
