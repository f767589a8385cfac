#!/usr/bin/env bash
# Builds Reliquary for Windows, and makes the folder Reliquary, a zip of it and an installer in build/windows.
set -euo pipefail
source "$(dirname "$0")/common.sh"

"$root/scripts/windows/build.sh" reliquary reliquary-cli
install_packages nsis zip
folder=$out/Reliquary
archive=$out/reliquary-$version-windows.zip

copy_licenses() {
    local name
    mkdir licenses
    cp "$prefix"/licenses/{qt6-base,qt6-imageformats,fmtlib,libdeflate,libzstd,libzip}.txt licenses
    for name in libexpected-dev:tl-expected nlohmann-json3-dev:nlohmann-json libcli11-dev:cli11 libz-mingw-w64:zlib \
        gcc-mingw-w64-base:gcc-runtime mingw-w64-common:mingw-w64 nsis-common:nsis; do
        cp "/usr/share/doc/${name%:*}/copyright" "licenses/${name#*:}.txt"
    done
    cp "$root/resources/bootstrap-icons-license.txt" licenses/bootstrap-icons.txt
    cp "$root/resources/windows/licenses.txt" licenses/README.txt
    # Debian's notices refer to these by their path.
    for name in /usr/share/common-licenses/*; do
        if grep -qwF "$name" licenses/*; then
            cp "$name" "licenses/${name##*/}.txt"
        fi
    done
}

rm -rf "$folder" "$archive"
copy_runtime "$folder"
cd "$folder"
cp "$out"/bin/{reliquary,reliquary-cli}.exe .
find . \( -name '*.exe' -o -name '*.dll' \) -exec "$mingw-strip" {} +
cp -r "$root"/{README.md,CHANGELOG.md,docs} .
cp "$root/LICENSE" LICENSE.txt
copy_licenses

# The uninstaller removes these by name, and so nothing that the user has put beside them.
find . -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' |
    tr / '\\' > "$out/removals.nsh"
cd "$out"
zip -qrX "$archive" Reliquary
makensis -V2 -WX -DVERSION="$version" -DFOLDER="$folder" -DREMOVALS="$out/removals.nsh" -DICON="$out/reliquary.ico" \
    -DOUTPUT="$installer" "$root/resources/windows/installer.nsi"
printf 'Made %s\n' "$folder" "$archive" "$installer"
