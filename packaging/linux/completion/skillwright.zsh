#compdef skillwright skillwright-cli
# It asks the program's --help, and so never falls behind it.

local program=${~words[1]} help
local -a commands command options

help=$(QT_QPA_PLATFORM=offscreen $program --help 2>/dev/null)
[[ $service != *-cli ]] || commands=(${(f)"$(sed -En 's/^  ([a-z][a-z-]*) .* {2}(.*)/\1:\2/p' <<<$help)"})
local -a names=(${commands%%:*}) before=(${words[2,CURRENT-1]})
command=(${before:*names})
(( ! $#command )) || help=$($program $command[1] --help 2>/dev/null)

if [[ $PREFIX == -* ]]; then
    options=(${(f)"$(sed -En 's/^  (-., )?(--[a-z-]+).* {2}(.*)/\2:\3/p' <<<$help)"})
    _describe option options
elif (( $#commands && ! $#command )) && [[ $help != *"  $words[CURRENT-1] "[A-Z]* ]]; then
    _describe command commands
else
    _files
fi
