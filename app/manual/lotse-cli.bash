# Completion for lotse-cli. It asks the program's own help, so it cannot fall out of date.
# shellcheck shell=bash

_lotse_cli() {
    local program=$1 word=$2 before=$3 choices=
    local help=(env LC_ALL=C "$program")
    # Bash splits --coast=strict into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if ((COMP_CWORD == 1)); then
        choices=$("${help[@]}" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')
    elif [[ $word == -* ]]; then
        choices=$("${help[@]}" "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p')
    elif [[ $before == --* ]]; then
        choices=$("${help[@]}" "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed -n "s/=MODE /=off|prefer|strict /; s/.* $before=\([a-z][A-Za-z|-]*\) .*/\1/p" |
            tr '|' '\n' | grep '^[a-z]')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _lotse_cli lotse-cli
