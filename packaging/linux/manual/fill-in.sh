#!/usr/bin/env bash
# Prints a manual page: TEMPLATE, with its lines %OPTIONS% and %COMMANDS% filled in from PROGRAM's --help.
set -euo pipefail
shopt -s inherit_errexit

program=${1:?usage: fill-in.sh PROGRAM TEMPLATE}
template=${2:?usage: fill-in.sh PROGRAM TEMPLATE}

# A home of its own keeps the builder's choice of language out of the page.
home=$(mktemp --directory)
trap 'rm -rf "$home"' EXIT

# The tables of the help, as lines of a term, a tab and its meaning.
help_rows() {
    env --unset=LANGUAGE --unset=XDG_DATA_HOME HOME="$home" XDG_RUNTIME_DIR="$home" LC_ALL=C.UTF-8 \
        QT_QPA_PLATFORM=offscreen "$program" "$@" --help |
        sed --null-data --regexp-extended 's/\n {3,}/ /g' |
        sed --quiet --regexp-extended 's/^  (.*[^ ]) {2,}/\1\t/p'
}

as_roff() {
    sed --regexp-extended '/^$/d; s/\\/\\e/g; s/-/\\-/g; s/…/.../g; s/[<>]//g; s/(.*)\t/.TP\n\\fB\1\\fR\n\\\&/'
}

overview=$(help_rows)
options=$(grep '^-' <<<"$overview")

print_commands() {
    local row rows
    grep '^[a-z]' <<<"$overview" | while IFS= read -r row; do
        as_roff <<<"$row"
        rows=$(help_rows "${row%%[[:space:]]*}")
        if rows=$(grep --invert-match --line-regexp --fixed-strings -- "$options" <<<"$rows"); then
            printf '.RS\n%s\n.RE\n' "$(as_roff <<<"$rows")"
        fi
    done
}

while IFS= read -r line; do
    case $line in
    %OPTIONS%) as_roff <<<"$options" ;;
    %COMMANDS%) print_commands ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$template"
