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
export HOME=$home XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home
"$root/build/$preset/bin/reliquary-cli" sample "$home/sample" > /dev/null
mkdir -p "$root/docs/images"

# Usage: shoot NAME COLLECTION[:ID] [XDOTOOL COMMAND...]. An empty collection leaves the start page.
shoot() {
    rm -rf "$home/Reliquary" "$home/reliquary"
    "$root/build/$preset/bin/reliquary" ${2:+"$home/sample" --open "$2"} &
    xdotool search --sync --onlyvisible --class reliquary windowmove 0 0 windowsize 1400 880 windowfocus sleep 4
    xdotool mousemove 1399 879 "${@:3}" sleep 0.5
    # The newest window is the dialog, if one is open.
    import -window "$(xdotool search --onlyvisible --class reliquary | sort -n | tail -1)" -strip "$root/docs/images/$1.png"
    kill $!
    wait $! || true
}

shoot start ""
shoot suit armor:warden_helm key --repeat 8 shift+Down sleep 2
shoot village map0:127,127
shoot items items:0x2
shoot pixels items:0xB key F4 sleep 1
shoot wearable item-pages:503 key --repeat 4 shift+Left sleep 2
shoot skill-groups skill-groups
shoot armor armor:emberforged_cuirass
shoot climate climate
shoot heights heights
shoot oni animations:sample_lunge
shoot compare map0:127,127 mousemove 330 420 click 1 sleep 1 key s sleep 0.5 click 1 sleep 1 key ctrl+x sleep 1 \
    mousemove 480 700 sleep 0.5 click 1 sleep 1 key ctrl+shift+d sleep 2
