# Makes clean Debian systems in folders, and runs commands in them.
# shellcheck shell=bash

# This machine's Debian sources, turned to RELEASE.
apt_sources() {
    local own
    own=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --format 'deb $(REPO_URI) $(CODENAME) main' 'Origin: Debian' 'Identifier: Packages' |
        sed "s/ $own/ $1/" | sort --unique
}

make_root() {
    local release=$1 folder=$2 settings
    [ -n "$(apt_sources "$release")" ] || apt-get update
    # What this machine needs in order to reach its sources, such as a proxy.
    settings=$(apt-config dump | sed -En '/^Acquire::(https?::|Check-)/p')
    apt_sources "$release" |
        mmdebstrap --variant=apt --include=ca-certificates --dpkgopt=force-unsafe-io \
            ${settings:+"--aptopt=$settings"} "$release" "$folder" -
}

# Runs COMMANDS as root in FOLDER. Its mounts and processes end with it, and it ends with its caller.
# The last "exit" keeps a command from taking the place of Bash as process 1, where Ctrl+C would not stop it.
in_root() {
    local folder=$1 commands=$2
    setpriv --pdeathsig KILL unshare --pid --kill-child --mount-proc --root="$folder" --wd=/root \
        env --ignore-environment HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DISPLAY="$DISPLAY" \
        SKILLWRIGHT_CMAKE_OPTIONS="${SKILLWRIGHT_CMAKE_OPTIONS:-}" \
        bash -e -o pipefail -c "$commands"$'\n'exit
}

install_in_root() {
    in_root "$1" "apt-get update --quiet
        DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --no-install-recommends ${*:2}"
}
