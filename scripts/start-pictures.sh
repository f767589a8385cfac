#!/usr/bin/env bash
# Remakes the pictures of the start page's cards, in resources/start, from the sample.
set -euo pipefail
source "$(dirname "$0")/common.sh"

install_packages imagemagick
build reliquary-cli
cli=$root/build/$preset/bin/reliquary-cli

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
"$cli" sample sample > /dev/null

# Usage: card NAME IMAGEMAGICK ARGUMENT...
card() {
    convert "${@:2}" +repage -resize 640x400! -alpha off -strip -depth 8 "PNG24:$root/resources/start/$1.png"
}

"$cli" render sample/uo map0 --view iso --rect 108,108,40,40 --to village.png
card uo village.png -crop 1120x700+330+560

# Usage: suit NAME OPTION...
suit() {
    local ids
    read -ra ids <<< "$("$cli" list sample/morrowind armor | grep -o "^$1_\w*" | xargs)"
    "$cli" render sample/morrowind armor "${ids[@]}" --view worn --to "$1.png" "${@:2}"
}
suit marsh_hide --size 420x760 --camera=-25,5
suit warden --size 520x940 --camera 10,5
suit tidescale --size 420x760 --camera 30,5 --sex female
card morrowind -size 960x600 radial-gradient:'#5A6378-#1B1E28' \
    marsh_hide.png -geometry -20+40 -composite tidescale.png -geometry +560+40 -composite \
    warden.png -geometry +220-10 -composite

"$cli" render sample/daggerfall climate --to climate.png
"$cli" render sample/daggerfall heights --to heights.png
card daggerfall climate.png \( heights.png -colorspace Gray -blur 0x1 -shade 135x30 -sigmoidal-contrast 9x50% \) \
    -compose Overlay -composite -crop 720x450+60+30
