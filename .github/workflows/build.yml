name: Build
on: [push, pull_request]
permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD" && .ci/run
      - run: RELIQUARY_PRESET=strict scripts/package.sh
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: build/strict/*.deb

  windows:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      RELIQUARY_WINDOWS_CACHE: /var/cache/reliquary-windows
    steps:
      - uses: actions/checkout@v4
      - id: libraries
        uses: actions/cache/restore@v4
        with:
          path: ${{ env.RELIQUARY_WINDOWS_CACHE }}
          key: windows-libraries-${{ hashFiles('scripts/windows/libraries.sh', 'cmake/MinGW.cmake') }}
      # Saved before the build, so that a failing test does not cost Qt's build again.
      - if: steps.libraries.outputs.cache-hit != 'true'
        run: scripts/windows/libraries.sh
      - if: steps.libraries.outputs.cache-hit != 'true'
        uses: actions/cache/save@v4
        with:
          path: ${{ env.RELIQUARY_WINDOWS_CACHE }}
          key: ${{ steps.libraries.outputs.cache-primary-key }}
      - run: scripts/windows.sh --test
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/windows/reliquary-*-windows*

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          # Before 6.9.2, Qt links AGL, which the SDK of macOS 26 no longer has.
          version: 6.9.3
          modules: qtmultimedia qtimageformats
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          path: build/vcpkg
      - name: Install the libraries and the icons
        run: |
          build/vcpkg/bootstrap-vcpkg.sh -disableMetrics
          build/vcpkg/vcpkg install --triplet arm64-osx fmt tl-expected nlohmann-json cli11 libdeflate zlib zstd 'libzip[core]' gtest rapidcheck
          brew install librsvg
          npm install --prefix build/icons bootstrap-icons@1.10.3
      - name: Build
        run: |
          cmake --preset default --toolchain "$GITHUB_WORKSPACE/build/vcpkg/scripts/buildsystems/vcpkg.cmake" \
            -DVCPKG_TARGET_TRIPLET=arm64-osx \
            -DBOOTSTRAP_ICONS_DIR="$GITHUB_WORKSPACE/build/icons/node_modules/bootstrap-icons/icons"
          cmake --build --preset default
      - run: ctest --preset default --parallel 4
      - run: cpack --config build/default/CPackConfig.cmake -B build/default
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/default/*.zip
