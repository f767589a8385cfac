#!/usr/bin/env bash
# Builds Qt and the other libraries for Windows from Debian's sources. Each is built once, and kept outside the checkout.
set -euo pipefail
source "$(dirname "$0")/../common.sh"

cache=${RELIQUARY_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/reliquary-windows}
export RELIQUARY_WINDOWS_PREFIX=$cache/prefix
install_packages "${build_packages[@]}" g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev \
    qt6-base-dev-tools qt6-base-private-dev

# apt-get with a list of Debian's sources of its own, so that nothing in /etc changes.
apt_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

fetch() {
    if [[ ! -v listed ]]; then
        mkdir -p "$cache/apt/lists/partial"
        apt-get update -qq 2> /dev/null || true
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' 'Origin: Debian' |
            sort -u > "$cache/apt/sources.list"
        apt_sources update
        listed=yes
    fi
    (cd "$cache/work" && apt_sources source --download-only --only-source "$1" && dpkg-source -q --no-check -x ./*.dsc source)
}

# library SOURCE_PACKAGE FOLDER_OF_ITS_CMAKELISTS [CMAKE_OPTION...]
library() {
    local name=$1 folder=$2 stamp=$cache/built/$1
    shift 2
    [[ -f $stamp && $(< "$stamp") == "$*" ]] && return
    echo "Building $name for Windows" >&2
    rm -rf "$cache/work"
    mkdir -p "$cache/work" "$cache/built"
    fetch "$name"
    cmake -S "$cache/work/source/$folder" -B "$cache/work/build" -G Ninja --toolchain "$root/cmake/MinGW.cmake" \
        --install-prefix "$RELIQUARY_WINDOWS_PREFIX" -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" "$@"
    cmake --build "$cache/work/build" --target install --parallel "$(nproc)"
    install -D "$cache/work/source/debian/copyright" "$RELIQUARY_WINDOWS_PREFIX/licenses/$name.txt"
    echo "$*" > "$stamp"
    rm -rf "$cache/work"
}

# With only one of direct2d and directwrite3 off, the platform plugin does not link.
library qt6-base . -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DINPUT_opengl=no \
    -DFEATURE_{pkg_config,sql,network,dbus,printsupport,xml,vulkan,tabletevent,direct2d,directwrite3}=OFF
library qt6-imageformats . -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DFEATURE_{tiff,webp,mng,jasper}=OFF
library fmtlib . -DFMT_{DOC,TEST}=OFF
library libdeflate . -DLIBDEFLATE_BUILD_{SHARED_LIB,GZIP}=OFF
library libzstd build/cmake -DZSTD_BUILD_{PROGRAMS,SHARED,TESTS}=OFF -DZSTD_LEGACY_SUPPORT=OFF
library libzip . -DBUILD_{SHARED_LIBS,TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
    -DENABLE_{BZIP2,LZMA,ZSTD,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
library googletest .
library rapidcheck . -DRC_ENABLE_GTEST=ON -DRC_INSTALL_ALL_EXTRAS=ON
