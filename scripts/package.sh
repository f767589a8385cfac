#!/usr/bin/env bash
# Builds Reliquary and packs it as a .deb in the build folder.
set -euo pipefail
source "$(dirname "$0")/common.sh"

install_packages dpkg-dev file
build reliquary reliquary-cli reliquary_api
cpack --config "$root/build/$preset/CPackConfig.cmake" -B "$root/build/$preset"
