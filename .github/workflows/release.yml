# Tests every push. For a tag such as v1.0, it also attaches the packages to a release.
name: Test and release

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: tests/run
        env:
          HITLAB_WERROR: "ON"
      - run: cpack -G DEB --config build/CPackConfig.cmake -B build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/*.deb

  windows:
    runs-on: ubuntu-latest
    container:
      image: debian:13
      # The build system is a chroot with mounts of its own.
      options: --privileged
    env:
      HITLAB_WINDOWS_CACHE: /var/cache/hitlab
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update
      - uses: actions/cache@v4
        with:
          path: /var/cache/hitlab
          key: windows-${{ hashFiles('resources/packaging/windows/*.sh', 'resources/packaging/windows/toolchain.cmake') }}
      - run: tests/run windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/windows/hitlab-*

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
