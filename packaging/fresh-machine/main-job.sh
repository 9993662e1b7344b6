# Uses an installed Skillwright as a person would: types a message that starts a built-in skill.
# shellcheck shell=bash

message='Please review this code'
skill=code-review

# The display runs outside the clean systems, where its libraries cannot hide a missing dependency.
start_display() {
    local number=30
    while [ -e "/tmp/.X$number-lock" ]; do ((++number)); done
    export DISPLAY=:$number
    Xvfb "$DISPLAY" -screen 0 1440x900x24 -noreset >/dev/null 2>&1 &
    until xdotool getdisplaygeometry >/dev/null 2>&1; do
        kill -0 $!
        sleep 0.2
    done
}

# Runs COMMAND… until its window is there, types the message, saves SCREENSHOT and quits.
try_window() {
    local screenshot=$1 window
    "${@:2}" &
    until window=$(xdotool search --onlyvisible --limit 1 --name Skillwright); do
        kill -0 $!
        sleep 1
    done
    timeout 30 xdotool windowfocus --sync "$window" sleep 2 type "$message"
    sleep 3
    import -window root "$screenshot"
    xdotool key ctrl+q
    timeout 30 tail --pid=$! --follow /dev/null
    wait $!
}

# Tries the programs in PREFIX of the system in FOLDER, as an ordinary user who speaks German.
try_installed() {
    local folder=$1 prefix=$2 screenshot=$3 user
    user="cd \$(runuser -u nobody -- mktemp --directory); runuser -u nobody -- env HOME=\$PWD LANGUAGE=de"
    in_root "$folder" "$user '$prefix/bin/skillwright-cli' prompt '$message' | grep '$skill'"
    in_root "$folder" "$user '$prefix/bin/skillwright-cli' --help | grep Aufruf"
    # Only a plug-in that has loaded gets as far as looking for a compositor.
    in_root "$folder" "($user '$prefix/bin/skillwright' -platform wayland 2>&1 || true) | grep wl_display"
    try_window "$screenshot" in_root "$folder" "$user '$prefix/bin/skillwright' --agent agenc"
}
