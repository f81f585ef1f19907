#!/usr/bin/env bash
# Bash completion offers what the program accepts.
PATH=$BUILD_DIR:$PATH
scratch=$(mktemp -d) || exit 1
trap 'rm -r "$scratch"' EXIT
cd "$scratch" || exit 1
export XDG_CONFIG_HOME=$scratch
# shellcheck source=completions/hexreach
. "$SOURCE_DIR/completions/hexreach"

status=0
# offers EXPECTED WORD...: the last word is the one being completed.
offers() {
    local expected=$1
    shift
    COMP_WORDS=(hexreach "$@")
    COMP_CWORD=$#
    _hexreach hexreach "${COMP_WORDS[COMP_CWORD]#=}" "${COMP_WORDS[COMP_CWORD - 1]}"
    if [[ ${COMPREPLY[*]} != "$expected" ]]; then
        echo "hexreach $*: offers '${COMPREPLY[*]}', not '$expected'"
        status=1
    fi
}

printf '[unit zouave]\ntype = melee\n[unit z z]\ntype = melee\n' >mine.ini
offers 'report replay' re
offers '--jobs --json' sim --j
offers '' check --j
offers '--mod' --m
offers 'inland_sea islands' sim --map i
offers 'brutal' play --difficulty = b
offers 'novice,veteran' sim --skills novice,v
offers 'the_pass' play --scenario the_
offers 'mine.ini' check --mod mi
offers 'zouave z\ z' arena --mod mine.ini z
offers 'new list' mod ''
offers '' sim --seed ''
exit $status
