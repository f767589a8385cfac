#!/usr/bin/env bash
# Remakes the pictures in docs/images from the sample.
set -euo pipefail
source "$(dirname "$0")/common.sh"

if [[ -z ${RELIQUARY_OWN_DISPLAY:-} ]]; then
    install_packages xvfb xauth xdotool imagemagick
    build reliquary reliquary-cli
    RELIQUARY_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args "-screen 0 1400x880x24" "$0"
fi

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home
"$root/build/$preset/bin/reliquary-cli" sample "$home/sample" > /dev/null
mkdir -p "$root/docs/images"

# Usage: shoot NAME COLLECTION[:ID] [XDOTOOL COMMAND...]
shoot() {
    rm -rf "$home/Reliquary" "$home/reliquary"
    "$root/build/$preset/bin/reliquary" "$home/sample" --open "$2" &
    sleep 3
    xdotool mousemove 1399 879 "${@:3}"
    import -window root -strip "$root/docs/images/$1.png"
    kill $!
    wait $! || true
}

shoot village map0:127,127
shoot items items:0x2
shoot skill-groups skill-groups
shoot armor armor:emberforged_cuirass
shoot climate climate
shoot oni animations:sample_lunge
shoot compare map0:127,127 mousemove 640 480 key Next mousedown 1 mousemove 700 500 mouseup 1 \
    key b mousemove 560 520 mousedown 1 mousemove 760 520 mouseup 1 sleep 1 key ctrl+shift+d sleep 2
