# Shared by the scripts that build a library from Debian's source package. Sourcing it enters a temporary folder.
# Needs no root, and leaves the system's apt set-up alone.
# shellcheck shell=bash
set -euo pipefail

work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT
chmod a+rx "$work" # apt downloads as a user of its own
mkdir -p "$work"/{sources,lists/partial,cache}
cd "$work"

private_apt() {
    apt-get --quiet -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o Acquire::Retries=3 "$@"
}

# The machine's own package sources, turned into sources of source packages.
use_own_sources() {
    local file
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.list; do
        [ ! -f "$file" ] || sed -n 's/^[[:space:]]*deb[[:space:]]/deb-src /p' "$file" >"sources/${file##*/}"
    done
    for file in /etc/apt/sources.list.d/*.sources; do
        [ ! -f "$file" ] || sed 's/^Types:.*/Types: deb-src/' "$file" >"sources/${file##*/}"
    done
}

# Another of Debian's suites, from SKILLWRIGHT_DEBIAN_MIRROR or else from Debian itself.
use_suite() {
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
        "${SKILLWRIGHT_DEBIAN_MIRROR:-http://deb.debian.org/debian} $1 main" >"sources/$1.list"
}

unpack_source() {
    # Third-party sources often have no source packages; the next step fails if Debian's has none.
    private_apt update || true
    private_apt source "$1"
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local status
    set +e
    (
        set -e
        "$@"
    ) >"$work/log" 2>&1
    status=$?
    set -e
    [ $status -eq 0 ] || cat "$work/log" >&2
    return $status
}
