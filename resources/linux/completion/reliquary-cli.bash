# Completion of reliquary-cli for bash. The program reads the line and quotes its answers, and nothing is evaluated here.

_reliquary_cli() {
    local kind word
    COMPREPLY=()
    {
        read -r kind
        while IFS= read -r word; do
            COMPREPLY+=("$word")
        done
    } < <("${1/#\~\//$HOME/}" --complete bash "${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null)

    if [[ $kind == paths ]]; then
        compopt -o default 2>/dev/null
    elif [[ ${COMPREPLY[0]-} == *[=.] ]]; then
        compopt -o nospace 2>/dev/null
    fi
    return 0
}

complete -F _reliquary_cli reliquary-cli
