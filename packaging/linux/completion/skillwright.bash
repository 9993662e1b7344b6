# Bash completion for skillwright and skillwright-cli. It asks the program's --help, and so never falls behind it.
# shellcheck shell=bash

_skillwright() {
    local program=${1/#\~\//$HOME/} typed=$2 previous=$3 help word commands='' command='' offers
    help=$(QT_QPA_PLATFORM=offscreen "$program" --help 2>/dev/null)
    [[ $program != *-cli ]] || commands=$(sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p' <<<"$help")
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -n $word ]] && grep --quiet --line-regexp --fixed-strings -- "$word" <<<"$commands"; then
            command=$word
            help=$("$program" "$command" --help 2>/dev/null)
            break
        fi
    done

    if [[ $typed == -* ]]; then
        offers=$(sed -En 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")
    elif [[ -z $command && $help != *"  $previous "[A-Z]* ]]; then
        offers=$commands
    else
        return # Bash then offers files.
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$typed")
}

complete -o default -F _skillwright skillwright skillwright-cli
