#!/usr/bin/env bash
# usage: record.sh BIN    Has the programs of version 0.1 write the machine that is kept beside this script.
# Needs a display and xdotool.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd) bin=$1 machine=/tmp/format-1
mkdir "$machine" "$machine"/{home,project}
cd "$machine/project"
run() { env -i HOME="$machine/home" LANG=C.UTF-8 TERM=dumb DISPLAY="$DISPLAY" "$bin/$1" "${@:2}"; }
cli() { run skillwright-cli --agent "$@"; }
skill() {
    mkdir -p "$machine/source/$1"
    printf -- '---\nname: %s\ndescription: %s\n---\n%b' "$1" "$2" "$3" >"$machine/source/$1/SKILL.md"
}

# Installed with a repair, updated once, edited, and copied to another agent.
skill minutes 'Use for two things: notes and minutes.' 'Read the notes.\nList decisions.\nList tasks.\n'
echo 'echo first' >../source/minutes/run.sh
cli claude-code install ../source/minutes --fix
skill minutes 'Use for two things: notes and minutes.' 'Read all the notes.\nList decisions.\nList tasks.\n'
echo 'echo second' >../source/minutes/run.sh
cli claude-code update minutes --fix
cli claude-code set minutes license MIT
cli claude-code copy minutes --to-agent codex

# Removed, and its name taken by another.
skill invoices 'Use when asked about invoices.' 'Add up the lines.\n'
cli claude-code install ../source/invoices
cli claude-code remove invoices
cli claude-code create invoices --description 'Use for my own invoices.'

# Switched off by moving it aside.
cli maven create tea --description 'Use when asked about tea.'
cli maven disable tea

# A draft, and preferences.
run skillwright --agent claude-code ../home/.claude/skills/invoices/SKILL.md &
window=$(xdotool search --sync --onlyvisible --name Skillwright)
sleep 2
xdotool mousemove --window "$window" 650 620 click 1 key ctrl+End type 'Typed but not saved.'
sleep 1
xdotool key ctrl+q
wait

tar -C "$machine" --owner=0 --group=0 --numeric-owner --exclude=.cache --exclude=.config -czf "$here/machine.tar.gz" .
rm -r "$machine"
