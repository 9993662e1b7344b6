#!/usr/bin/env bash
# Builds KSyntaxHighlighting against Qt 6 from Debian's source package, into PREFIX.
# Debian 12 packages only the Qt 5 build, which cannot be linked into a Qt 6 program.
# Needs no root, and leaves the system's apt set-up alone.
set -euo pipefail

prefix=$(realpath --canonicalize-missing "${1:?usage: build-highlighter.sh PREFIX}")
# The licences are copied last, so they also mark a finished build.
[ ! -e "$prefix/copyright" ] || exit 0

work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT
chmod a+rx "$work" # apt downloads as a user of its own
mkdir -p "$work"/{sources,lists/partial,cache}
cd "$work"

# The machine's own package sources, turned into sources of source packages.
shopt -s nullglob
for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.list; do
    [ ! -f "$file" ] || sed -n 's/^[[:space:]]*deb[[:space:]]/deb-src /p' "$file" >"sources/${file##*/}"
done
for file in /etc/apt/sources.list.d/*.sources; do
    sed 's/^Types:.*/Types: deb-src/' "$file" >"sources/${file##*/}"
done

private_apt() {
    apt-get --quiet -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" "$@"
}

echo "Building KSyntaxHighlighting for Qt 6; this takes about a minute, once."
# Third-party sources often have no source packages; the next step fails if Debian's has none.
private_apt update >update.log 2>&1 || true
if ! {
    private_apt source ksyntax-highlighting &&
        cmake -S ksyntax-highlighting-*/ -B build -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_WITH_QT6=ON -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
            -DCMAKE_POSITION_INDEPENDENT_CODE=ON &&
        cmake --build build &&
        cmake --install build
} >build.log 2>&1; then
    cat update.log build.log >&2
    exit 1
fi
cp ksyntax-highlighting-*/debian/copyright "$prefix/copyright"
