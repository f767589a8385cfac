#!/usr/bin/env bash
# Builds Qt and the other libraries for Windows from Debian's sources. Each is built once, and kept outside the checkout.
set -euo pipefail
source "$(dirname "$0")/common.sh"

install_packages "${build_packages[@]}" "${mingw_packages[@]}" dpkg-dev qt6-base-dev-tools qt6-base-private-dev
work=$cache/work

# apt-get with a list of Debian's sources of its own, so that nothing in /etc changes.
apt_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    mkdir -p "$cache/apt/lists/partial"
    apt-get update -qq 2> /dev/null || true
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' 'Origin: Debian' |
        sort -u > "$cache/apt/sources.list"
    [[ -s $cache/apt/sources.list ]] || die "apt lists no packages of Debian's, from whose sources the libraries are built"
    apt_sources update
    listed=yes
}

# fetch SOURCE_PACKAGE: unpacks it as $work/source.
fetch() {
    [[ -v listed ]] || list_sources
    local release
    release=$(source /etc/os-release && echo "$VERSION_CODENAME")
    rm -rf "$work"
    mkdir -p "$work"
    cd "$work"
    if ! apt_sources source --download-only --only-source "$1"; then
        echo "The mirror lacks the newest $1; taking that of the $release release" >&2
        rm -f ./*
        apt_sources source --download-only --only-source "$1/$release"
    fi
    dpkg-source -q --no-check -x ./*.dsc source
    cd "$root"
}

# with_cmake FOLDER_OF_ITS_CMAKELISTS [OPTION...]
with_cmake() {
    cmake -S "$work/source/$1" -B "$work/build" -G Ninja --toolchain "$root/cmake/MinGW.cmake" --install-prefix "$prefix" \
        -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" "${@:2}"
    cmake --build "$work/build" --target install --parallel "$(nproc)"
}

# with_compiler NAME SOURCE_PATTERN...: for a C library that has no CMakeLists.txt.
with_compiler() (
    cd "$work/source"
    "$mingw-gcc-posix" -O2 -DNDEBUG -I. -c ${@:2}
    "$mingw-ar" rcs "$prefix/lib/$1.a" ./*.o
    cp "$1.h" "$prefix/include"
)

# library SOURCE_PACKAGE BUILDER FIRST_ARGUMENT [OPTION...]: builds it again only when the options change.
library() {
    local name=$1 stamp=$cache/built/$1 options=${*:4}
    [[ -f $stamp && $(< "$stamp") == "$options" ]] && return
    echo "Building $name for Windows" >&2
    fetch "$name"
    "${@:2}"
    install -D -m 644 "$work/source/debian/copyright" "$prefix/licenses/$name.txt"
    mkdir -p "$cache/built"
    echo "$options" > "$stamp"
    rm -rf "$work"
}

# With only one of direct2d and directwrite3 off, the platform plugin does not link.
library qt6-base with_cmake . -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DINPUT_opengl=no \
    -DFEATURE_{pkg_config,sql,network,dbus,printsupport,xml,vulkan,tabletevent,direct2d,directwrite3}=OFF
library qt6-imageformats with_cmake . -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DFEATURE_{webp,mng,jasper}=OFF
library fmtlib with_cmake . -DFMT_{DOC,TEST}=OFF
library libdeflate with_compiler libdeflate 'lib/*.c' 'lib/x86/*.c'
library libzstd with_cmake build/cmake -DZSTD_BUILD_{PROGRAMS,SHARED,TESTS}=OFF -DZSTD_LEGACY_SUPPORT=OFF
library libzip with_cmake . -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
    -DENABLE_{BZIP2,LZMA,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
library googletest with_cmake .

# These are headers only, and the same on every system.
mkdir -p "$prefix/share/cmake"
cp -rup /usr/include/{tl,nlohmann,CLI} "$prefix/include"
cp -rup /usr/share/cmake/{tl-expected,nlohmann_json,CLI11} "$prefix/share/cmake"
