# shellcheck shell=bash
# How .ci/run runs its stages: each one timed, and some in the background.

scratch=$(mktemp -d)
export scratch
declare -A background=()
skipped=()

# stage NAME COMMAND...
stage() {
    printf '\n== %s\n' "$1"
    (
        TIMEFORMAT="%0R %0U %0S $1"
        { time "${@:2}" 2>&3 3>&-; } 3>&2 2>>"$scratch/times"
    )
}

# skip NAME REASON
skip() {
    printf '\n== %s: SKIPPED, because %s\n' "$1" "$2"
    skipped+=("$1, because $2")
}

# start FUNCTION: runs it in the background, in a session of its own, and holds its output until `finish`.
start() {
    export -f stage give_way "${1?}"
    # A background job would otherwise ignore Ctrl-C, and so would the games that it tests.
    setsid env --default-signal=INT,QUIT bash -euo pipefail -c "$1" </dev/null >"$scratch/$1" 2>&1 &
    background[$1]=$!
}

finish() {
    local status=0
    wait "${background[$1]}" || status=$?
    unset "background[$1]"
    cat "$scratch/$1"
    return "$status"
}

# From now on, this background job gets only the CPU time that nothing else wants.
give_way() {
    chrt --idle --pid 0 $$
    # Where Linux shares time between sessions first, the session must give way too.
    [[ ! -w /proc/$$/autogroup ]] || echo 19 >"/proc/$$/autogroup" || true
}

sum_up() {
    local status=$? job
    for job in "${background[@]}"; do kill -- "-$job" 2>/dev/null || true; done
    printf '\n%8s %8s  %s\n' Seconds CPU "Stage (some overlap)"
    [[ ! -f $scratch/times ]] || while read -r seconds user system name; do
        printf '%8d %8d  %s\n' "$seconds" $((user + system)) "$name"
    done <"$scratch/times"
    printf '%8d %8s  In all\n\n' "$SECONDS" ""
    rm -rf "$scratch"
    ((${#skipped[@]} == 0)) || printf 'NOT RUN: %s\n' "${skipped[@]}"
    if ((status)); then
        echo "FAILED."
    elif ((${#skipped[@]})); then
        echo "The other checks passed."
    else
        echo "Every check passed."
    fi
}
trap sum_up EXIT
trap 'exit 130' INT TERM HUP
