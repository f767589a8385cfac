# Shared by the other scripts, which source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
preset=${RELIQUARY_PRESET:-default}

build_packages=(
    g++ cmake ninja-build ccache
    qt6-base-dev qt6-multimedia-dev qt6-qpa-plugins libgl-dev fonts-dejavu-core bootstrap-icons librsvg2-bin
    libfmt-dev libexpected-dev nlohmann-json3-dev libcli11-dev libdeflate-dev zlib1g-dev libzstd-dev libgtest-dev libgmock-dev
    librapidcheck-dev qt6-image-formats-plugins
    # libzip's CMake files fail without its three programs.
    libzip-dev zipcmp zipmerge ziptool
)
# For the sanitize preset. llvm-22 has the program that names the lines of a stack trace.
sanitizer_packages=(clang-22 libclang-rt-22-dev llvm-22 mold)

# Installs those of the Debian packages that are missing, and says which.
install_packages() {
    if ! command -v dpkg-query > /dev/null; then
        echo "This is not Debian or Ubuntu. Make sure that you have the equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2> /dev/null) != installed ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Builds the given targets, or everything.
build() {
    install_packages "${build_packages[@]}"
    [[ -f $root/build/$preset/build.ninja ]] || cmake -S "$root" --preset "$preset"
    cmake --build "$root/build/$preset" --target "${@:-all}"
}
