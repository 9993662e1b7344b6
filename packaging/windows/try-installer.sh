#!/usr/bin/env bash
# Tries what package-windows.sh has made, under Wine: installs, uses the window, upgrades, uninstalls, and runs the zip.
# The screenshots are kept in build/windows/screenshots.
# shellcheck source=packaging/windows/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=packaging/fresh-machine/main-job.sh
source "$root/packaging/fresh-machine/main-job.sh"

check() {
    if "${@:2}" >/dev/null; then echo "passed  $1"; else echo "FAILED  $1" && exit 1; fi
}

fails() {
    ! "$@" 2>/dev/null
}

prints() {
    "${@:2}" | grep --fixed-strings "$1"
}

users_files() {
    find "$profile/.agenc" "$profile/AppData/Local/skillwright" -type f -exec sha256sum {} + | sort
}

is_dark() {
    [ "$(convert "$1" -gravity center -crop 25% -colorspace gray -format '%[fx:mean<0.5]' info:)" = 1 ]
}

# Prints its port, then the request that it is sent, and refuses.
refusing_proxy() {
    exec python3 -c '
import socket
server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1], flush=True)
client = server.accept()[0]
print(client.recv(4096).decode(), flush=True)
client.sendall(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
client.recv(1)'
}

install_missing xvfb xdotool imagemagick python3
start_display
start_wine
packages=("$root"/build/packages/skillwright-*-windows-x64{-setup.exe,.zip})
screenshots=$kept/screenshots
profile=$WINEPREFIX/drive_c/users/$(id --user --name)
installed=$profile/AppData/Local/Programs/Skillwright
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Skillwright.lnk"
cli=(wine "$installed/bin/skillwright-cli.exe" --agent agenc)
file_type=(wine reg query 'HKCU\Software\Classes\.skill')
mkdir -p "$screenshots"
cd "$profile"

check "installs silently" wine "${packages[0]}" /S
check "adds a Start menu entry" test -f "$shortcut"
check "adds the .skill type" prints Skillwright.skill "${file_type[@]}"
check "the command line starts a skill" prints $skill "${cli[@]}" prompt "$message"

mkdir -p incoming/letters
printf -- '---\nname: letters\ndescription: Use when asked to write a letter.\n---\nFollow 简历.txt.\n' \
    >incoming/letters/SKILL.md
echo Dear >incoming/letters/简历.txt
check "installs a skill" "${cli[@]}" install incoming/letters
check "exports it" "${cli[@]}" export letters --to letters.skill
check "keeps a Chinese file name" grep --text letters/简历.txt letters.skill
try_window "$screenshots/installed.png" wine "$installed/bin/skillwright.exe" --agent agenc
# Wine's shell does not look at the file types of one user, so this is the command that the type names.
try_window "$screenshots/skill-file.png" wine "$installed/bin/skillwright.exe" letters.skill
echo "passed  the window takes a message, and opens a .skill file"
check "is light by default" fails is_dark "$screenshots/installed.png"
wine reg add 'HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize' /f \
    /v AppsUseLightTheme /t REG_DWORD /d 0 >/dev/null
try_window "$screenshots/dark.png" wine "$installed/bin/skillwright.exe" --agent agenc
check "follows the system's dark mode" is_dark "$screenshots/dark.png"

exec {proxy}< <(refusing_proxy)
read -r port <&"$proxy"
use_system_proxy "127.0.0.1:$port"
fails "${cli[@]}" install https://github.com/acme/skills
check "goes through the system's proxy" prints "CONNECT codeload.github.com:443" timeout 5 cat <&"$proxy"

before=$(users_files)
echo mine >"$installed/notes.txt"
echo damaged >"$installed/bin/qt.conf"
coproc server { "${cli[@]}" serve; }
echo '{"jsonrpc":"2.0","id":1,"method":"ping"}' >&"${server[1]}"
read -r <&"${server[0]}"
check "does not upgrade a running program" fails wine "${packages[0]}" /S
requests=${server[1]}
exec {requests}>&-
wait $!
check "upgrades in place" wine "${packages[0]}" /S
check "replaces its files" prints Prefix cat "$installed/bin/qt.conf"
check "still lists the skill" prints letters "${cli[@]}" list

# The uninstaller goes on in a copy of itself.
check "uninstalls silently" wine "$installed/uninstall.exe" /S
for _ in {1..120}; do [ ! -e "$installed/uninstall.exe" ] || sleep 1; done
check "leaves only what is not its own" test "$(ls --almost-all "$installed")" = notes.txt
check "removes the Start menu entry" test ! -e "$shortcut"
check "removes the .skill type" fails "${file_type[@]}"
check "spares skills and history" test "$(users_files)" = "$before"

mkdir "任意 folder"
(cd "任意 folder" && cmake -E tar xf "${packages[1]}")
check "the zip runs from any folder" prints $skill wine "任意 folder"/*/bin/skillwright-cli.exe --agent agenc prompt "$message"
