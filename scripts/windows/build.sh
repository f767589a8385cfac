#!/usr/bin/env bash
# Builds the given targets for Windows, or everything, into build/windows/bin, where they are ready to run.
set -euo pipefail
source "$(dirname "$0")/common.sh"

"$root/scripts/windows/libraries.sh"
install_packages icoutils lld "${wine_packages[@]}"
[[ -f $out/build.ninja ]] || cmake -S "$root" --preset windows -DCMAKE_FIND_ROOT_PATH="$prefix"
copy_runtime "$out/bin"
cp -u "$prefix/bin/Qt6Test.dll" "$out/bin"
cp -u "$prefix/plugins/platforms/qoffscreen.dll" "$out/bin/platforms"
cmake --build "$out" --parallel "$(nproc)" --target "${@:-all}"
