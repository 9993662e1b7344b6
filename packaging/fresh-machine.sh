#!/usr/bin/env bash
# Tries the last commit on clean Debian systems: the README's two commands, the packages, and each package in use.
# Usage, as root: fresh-machine.sh [RELEASE…]. Logs, screenshots and packages are kept in build-fresh-machine.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=packaging/fresh-machine/roots.sh
source "$root/packaging/fresh-machine/roots.sh"
# shellcheck source=packaging/fresh-machine/main-job.sh
source "$root/packaging/fresh-machine/main-job.sh"

clean_system() {
    make_root "$release" "$roots/source"
    cp --archive "$roots/source" "$roots/deb"
    cp --archive "$roots/source" "$roots/archive"
    git clone "file://$root" "$roots/source/root/skillwright"
    # This machine knows how to reach the model's hub; a new system may not.
    mkdir "$roots/source/root/skillwright/build"
    cp --archive "$root/build/model" "$roots/source/root/skillwright/build"
}

readme_run() {
    try_window "$results/readme_run.png" in_root "$roots/source" 'skillwright/packaging/run.sh --agent agenc'
}

readme_test() {
    in_root "$roots/source" skillwright/packaging/test.sh
}

make_packages() {
    in_root "$roots/source" skillwright/packaging/package.sh
    cp "$roots"/source/root/skillwright/build/packages/* "$results"
}

lint_packages() {
    install_in_root "$roots/source" lintian appstream desktop-file-utils
    in_root "$roots/source" '
        lintian --allow-root --fail-on error skillwright/build/packages/*.deb
        dpkg-deb --extract skillwright/build/packages/*.deb unpacked
        appstreamcli validate --no-net unpacked/usr/share/metainfo/*
        desktop-file-validate unpacked/usr/share/applications/*'
}

use_cmake_install() {
    in_root "$roots/source" 'cmake --install skillwright/build --prefix /opt/skillwright'
    try_installed "$roots/source" /opt/skillwright "$results/use_cmake_install.png"
}

use_deb() {
    cp "$results"/*.deb "$roots/deb/tmp/skillwright.deb"
    install_in_root "$roots/deb" /tmp/skillwright.deb
    try_installed "$roots/deb" /usr "$results/use_deb.png"
}

use_archive() {
    local desktop archive name prefix
    mapfile -t desktop < <(grep --only-matching '^[^# ]\+' "$root/packaging/archive/system-libraries.txt")
    install_in_root "$roots/archive" "${desktop[@]}" xkb-data
    in_root "$roots/archive" "if ldconfig --print-cache | grep libQt; then exit 1; fi"
    # An archive must also run on later releases, so those made before this one are tried here too.
    cp "$results"/*.tar.gz "$work"
    for archive in "$work"/*.tar.gz; do
        name=$(basename "$archive" .tar.gz)
        prefix="/opt/any folder/$name"
        mkdir -p "$roots/archive$prefix"
        tar --extract --file "$archive" --strip-components 1 --directory "$roots/archive$prefix"
        try_installed "$roots/archive" "$prefix" "$results/use_archive-$name.png"
        [ ! -e "$results/$name.tar.gz" ] || break # The rest are from later releases.
    done
}

# Runs one of the functions above, and prints a line about it. Call it where a failure ends the shell:
# inside an "if" or before "||", Bash would let the function carry on past its own failures.
step() {
    local start=$SECONDS status outcome=passed
    set +e
    (
        set -e
        trap stop_jobs EXIT
        "$1"
    ) >"$results/$1.log" 2>&1 </dev/null
    status=$?
    set -e
    [ $status -eq 0 ] || outcome="FAILED, see $results/$1.log"
    printf '%-9s %-18s %5d s  %s\n' "$release" "$1" $((SECONDS - start)) "$outcome"
    return $status
}

stop_jobs() {
    jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true
    wait
}

try_release() {
    local release=$1 results=$root/build-fresh-machine/$1 roots=$work/$1 name
    rm -rf "$results"
    mkdir -p "$results" "$roots"
    for name in clean_system readme_run readme_test make_packages lint_packages use_cmake_install use_deb use_archive; do
        step "$name"
    done
    rm -rf --one-file-system "$roots"
}

if [ "$(id -u)" -ne 0 ]; then
    echo "Making a clean system takes root. Run this with sudo." >&2
    exit 2
fi
[ $# -gt 0 ] || set -- bookworm trixie
install_missing mmdebstrap git xvfb xdotool imagemagick python3-venv
"$root/packaging/build-model.sh" "$root/build/model"

# Not /tmp, which may be small, or mounted so that nothing in it can run.
work=$(mktemp --directory --tmpdir="${TMPDIR:-/var/tmp}" fresh-machine.XXXXXX)
trap 'stop_jobs; rm -rf --one-file-system "$work"' EXIT
chmod a+rx "$work" # apt downloads as a user of its own
start_display
for release in "$@"; do
    try_release "$release"
done
echo "All passed in $SECONDS s. The screenshots are in $root/build-fresh-machine."
