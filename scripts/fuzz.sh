#!/usr/bin/env bash
# Usage: scripts/fuzz.sh [SECONDS] [TARGET...]
# Fuzzes each target, or all of them, under ASan and UBSan; two minutes each unless told otherwise.
# The inputs found, the logs and the findings stay in build/sanitize/fuzz. Real files seed it too if
# RELIQUARY_CORPUS names their folder.
set -euo pipefail
export RELIQUARY_PRESET=sanitize
source "$(dirname "$0")/common.sh"

seconds=120
if [[ ${1:-} =~ ^[0-9]+$ ]]; then
    seconds=$1
    shift
fi

install_packages "${sanitizer_packages[@]}"
build reliquary-fuzz
fuzzer=$root/build/$preset/bin/reliquary-fuzz
work=$root/build/$preset/fuzz
targets=("$@")
((${#targets[@]} > 0)) || mapfile -t targets < <("$fuzzer" list)

# Many targets write and save files, which is far quicker in memory.
if [[ -w /dev/shm ]]; then
    TMPDIR=$(mktemp -d -p /dev/shm)
    export TMPDIR
    trap 'rm -rf "$TMPDIR"' EXIT
fi
# Freed memory that ASan holds back counts towards the cap.
export ASAN_OPTIONS=quarantine_size_mb=32:${ASAN_OPTIONS:-}
export UBSAN_OPTIONS=print_stacktrace=1:${UBSAN_OPTIONS:-}

"$fuzzer" seed "$work/inputs"
status=0
printf '%-22s %8s %12s  %s\n' TARGET SECONDS EXECUTIONS RESULT
for target in "${targets[@]}"; do
    log=$work/$target.log
    started=$SECONDS
    result=clean
    "$fuzzer" "$target" "$work/inputs/$target" -max_total_time="$seconds" -timeout=8 -rss_limit_mb=1024 \
        -artifact_prefix="$work/$target-" -print_final_stats=1 > "$log" 2>&1 || { result="see $log"; status=1; }
    executions=$(awk '/number_of_executed_units/ { print $2 }' "$log")
    printf '%-22s %8d %12d  %s\n' "$target" $((SECONDS - started)) "${executions:-0}" "$result"
done
exit "$status"
