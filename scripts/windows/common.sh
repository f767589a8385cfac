# Shared by the scripts for Windows, which source it.
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

cache=${RELIQUARY_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/reliquary-windows}
prefix=$cache/prefix
out=$root/build/windows
version=$(sed -n 's/^project(Reliquary VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
installer=$out/reliquary-$version-windows-setup.exe

mingw=x86_64-w64-mingw32
mingw_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev)
wine_packages=(wine wine64 fonts-wine xvfb xauth)

# Wine reads file names in the locale's encoding, and would offer to download Mono and Gecko.
export LC_ALL=C.UTF-8 WINEPREFIX=$out/wine WINEDEBUG=${WINEDEBUG:--all} WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

# copy_runtime FOLDER: puts there what the programs load.
copy_runtime() {
    local library
    mkdir -p "$1"/{platforms,imageformats}
    for library in libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1; do
        cp -u "$("$mingw-g++-posix" -print-file-name=$library.dll)" "$1"
    done
    cp -u "$prefix"/bin/{Qt6{Core,Concurrent,Gui,Widgets},libzip}.dll "$1"
    cp -u "$prefix/plugins/platforms/qwindows.dll" "$1/platforms"
    cp -u "$prefix"/plugins/imageformats/q{gif,jpeg,tiff}.dll "$1/imageformats"
}

stop_wine() {
    wineserver -k || true
    wineserver -w
}

# Keeps Wine running until the script ends. Otherwise it would start afresh for each program, and its services
# would hold that program's pipes open.
start_wine() {
    install_packages "${wine_packages[@]}"
    mkdir -p "$WINEPREFIX"
    stop_wine
    trap stop_wine EXIT
    wineserver -p
    wine wineboot &> /dev/null
}

# Goes on in a temporary folder, with a Wine prefix that nothing has used.
enter_fresh_wine() {
    scratch=$(mktemp -d)
    WINEPREFIX=$scratch/wine
    start_wine
    trap 'stop_wine; rm -rf "$scratch"' EXIT
    cd "$scratch"
}

die() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}
