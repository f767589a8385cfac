#!/usr/bin/env bash
# Checks that the same commands print and write the same bytes on Linux and under Wine, and that each system reads
# the other's backups and packs. RELIQUARY_LINUX_CLI names a Linux program to use, instead of building one.
# Only the window writes journals; the JournalFormat tests hold both systems to the same bytes.
set -euo pipefail
source "$(dirname "$0")/common.sh"

[[ -f $out/Reliquary/reliquary-cli.exe ]] || die "run scripts/windows.sh first"
[[ -v RELIQUARY_LINUX_CLI ]] || build reliquary-cli
linux_cli=$(realpath "${RELIQUARY_LINUX_CLI:-$root/build/$preset/bin/reliquary-cli}")
enter_fresh_wine

linux() { "$linux_cli" "$@" || exit; }
windows() { wine "$out/Reliquary/reliquary-cli.exe" "$@" || exit; }

# work SYSTEM
work() {
    local cli=$1
    $cli sample old
    $cli sample new

    $cli set new/uo item-data 400 name=lantern height=3
    $cli set new/uo cliloc-enu 500000 "text=Grüße, 旅人 🙂"
    $cli paint new/uo map0 --rect 100,100,8,8 --value 3
    $cli paint new/uo map0 --rect 100,100,12,2 --effect terrain --value dirt
    $cli export new/uo items 499 --to "шлем.png"
    $cli new-items new/uo "шлем.png" --like 499
    $cli export new/uo gumps --to gumps/
    $cli export new/uo sounds 2 --to bell.wav
    $cli import new/uo sounds bell.wav --id 3
    $cli export new/uo animations 200 --to beast.vd
    $cli import new/uo animations beast.vd --id 202
    $cli export new/uo multis 1 --to house.wsc
    $cli convert new/uo gumps --format uop --to packed
    $cli render new/uo map0 --view iso --rect 100,100,60,60 --darkness 24 --to village.png
    $cli package new/uo --to shard.zip

    $cli set new/morrowind armor --where "weight_class = medium" "armor_rating=armor_rating * 1.15"
    $cli set new/morrowind armor warden_helm "name=Wächter’s Helm"
    $cli export new/morrowind armor --to armor.csv
    $cli export new/morrowind/Sample.esp header --format tes3conv --to Sample.json
    $cli render new/morrowind armor warden_helm warden_cuirass --view worn --to suit.png
    $cli package new/morrowind --to armory.zip

    $cli paint new/daggerfall climate --rect 400,100,20,10 --value swamp
    $cli paint new/daggerfall heights --rect 590,90,40,30 --effect smooth
    $cli export new/daggerfall climate --to climate.png
    $cli package new/daggerfall --format dfu --to WetCoast --title "Wet Coast" --author Me

    $cli track new/oni animations sample_lunge scale --by 1.2

    $cli show new/uo cliloc-enu 500000 --json
    $cli list new/morrowind armor
    for game in uo daggerfall; do
        $cli pack new/$game --from old/$game --to $game.rqpack
    done
}

# Backups are named by the time of day.
same() { diff --recursive --brief --exclude=.reliquary "$@"; }

# Both work in the same folder, since some files and messages name it.
for system in linux windows; do
    mkdir here
    (cd here && work $system) 2>&1 | sed 's|Z:/|/|g' > $system.txt ||
        die "a command failed on $system: $(tail -n 3 $system.txt)"
    mv here $system
done
diff linux.txt windows.txt || die "the two systems print different text"
same linux windows || die "the two systems write different files"

# exchange MAKER READER
exchange() {
    local game
    for game in uo daggerfall; do
        cp -a "$1/old/$game" applied
        $2 apply applied "$1/$game.rqpack"
        $2 diff applied "$1/new/$game" >&2
        rm -r applied
    done
    $2 restore "$1/new/oni" 1
    same "$1"/{old,new}/oni
    $2 restore "$1/new/daggerfall" 1
    $2 restore "$1/new/daggerfall" 2
    same "$1"/{old,new}/daggerfall
}
exchange linux windows > /dev/null
exchange windows linux > /dev/null
echo "Linux and Windows wrote the same $(find linux -name .reliquary -prune -o -type f -print | wc -l) files," \
    "and read each other's backups and packs"
