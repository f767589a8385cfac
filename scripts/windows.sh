#!/usr/bin/env bash
# Makes Reliquary for Windows on Debian 12: a folder, a zip and an installer in build/windows.
# With --test, it then tries them under Wine, and runs the tests there.
set -euo pipefail
steps=$(dirname "$0")/windows

if [[ $# -gt 0 && $* != --test ]]; then
    echo "Usage: $0 [--test]" >&2
    exit 2
fi
"$steps/package.sh"
if [[ $* == --test ]]; then
    "$steps/test-installer.sh"
    "$steps/compare.sh"
    "$steps/test.sh"
fi
