#!/usr/bin/env bash
# Builds the tests for Windows and runs them under Wine. Arguments go to ctest.
set -euo pipefail
source "$(dirname "$0")/common.sh"

"$root/scripts/windows/build.sh"
start_wine
if [[ -n ${RELIQUARY_CORPUS:-} ]]; then
    RELIQUARY_CORPUS=Z:$(cd "$RELIQUARY_CORPUS" && pwd)
fi
ctest --test-dir "$out" --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
