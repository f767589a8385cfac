#!/usr/bin/env bash
# Remakes the pictures in docs/images from the sample.
set -euo pipefail
source "$(dirname "$0")/common.sh"

if [[ -z ${RELIQUARY_OWN_DISPLAY:-} ]]; then
    install_packages xvfb xauth imagemagick
    build reliquary reliquary-cli
    RELIQUARY_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args "-screen 0 1400x880x24" "$0"
fi

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
export XDG_CONFIG_HOME=$home XDG_RUNTIME_DIR=$home
"$root/build/$preset/bin/reliquary-cli" sample "$home/sample" > /dev/null
mkdir -p "$root/docs/images"

# Usage: shoot NAME COLLECTION[:ID]
shoot() {
    "$root/build/$preset/bin/reliquary" "$home/sample" --open "$2" &
    sleep 3
    import -window root -strip "$root/docs/images/$1.png"
    kill $!
    wait $! || true
}

shoot village map0:127,127
shoot armor armor:emberforged_cuirass
shoot climate climate
shoot oni animations:sample_lunge
