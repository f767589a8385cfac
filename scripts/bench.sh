#!/usr/bin/env bash
# Measures speed and memory on a generated full-size workload. SCALE=10 makes a larger one.
# Arguments go to tests/bench/bench.py: --client DIR and --plugin FILE put a real install in its place.
set -euo pipefail
source "$(dirname "$0")/common.sh"

install_packages python3-numpy xvfb xauth
build reliquary-cli window_bench
workload=$root/build/workload-${SCALE:-1}
if [[ ! -d $workload ]]; then
    /usr/bin/python3 "$root/tests/bench/make_workload.py" "$workload.part" --scale "${SCALE:-1}"
    mv "$workload.part" "$workload"
fi
xvfb-run --auto-servernum --server-args "-screen 0 1400x880x24" python3 "$root/tests/bench/bench.py" \
    --programs "$root/build/$preset/bin" --client "$workload/uo" --plugin "$workload/morrowind/Large.esm" "$@"
