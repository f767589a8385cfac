#!/usr/bin/env bash
# Builds Reliquary and runs its tests, which need no display. Arguments go to ctest.
# Tests on real game files are skipped unless RELIQUARY_CORPUS names their folder.
set -euo pipefail
source "$(dirname "$0")/common.sh"

if [[ -n ${RELIQUARY_CORPUS:-} ]]; then
    RELIQUARY_CORPUS=$(cd "$RELIQUARY_CORPUS" && pwd)
fi
build
ctest --test-dir "$root/build/$preset" --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
