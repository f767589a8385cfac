#!/usr/bin/env bash
# Has MinGW-w64 check the sources that differ on Windows. It takes this system's Qt headers, so nothing is built.
set -euo pipefail
source "$(dirname "$0")/common.sh"

install_packages "${build_packages[@]}" "${mingw_packages[@]}"
cd "$root"
qt=/usr/include/$(g++ -print-multiarch)/qt6
# /usr/include itself would hide MinGW's C library.
headers=$(mktemp -d)
trap 'rm -r "$headers"' EXIT
ln -s /usr/include/{fmt,tl,nlohmann,CLI,libdeflate.h,gtest,gmock} "$headers"

flags=(-std=c++20 -fsyntax-only -Wall -Wextra -Wpedantic -Wold-style-cast -Wno-missing-field-initializers -Werror -I.
    -DQT_NO_KEYWORDS -DQT_NO_CAST_FROM_ASCII -DNOMINMAX -D_WIN32_WINNT=0x0A00 -DNTDDI_VERSION=0x0A000002)
for folder in "$headers" "$qt" "$qt"/Qt{Core,Concurrent,Gui,Widgets,Test}; do
    flags+=(-isystem "$folder")
done
mapfile -t sources < <({
    find app core widgets tests -name '*Windows.cpp'
    grep -rlwE --include='*.cpp' '_WIN32|Q_OS_WIN' app core widgets
} | sort -u)
printf '%s\0' "${sources[@]}" | xargs -0 -n 1 -P "$(nproc)" "$mingw-g++-posix" "${flags[@]}"
echo "MinGW-w64 accepts the ${#sources[@]} sources that differ on Windows"
