#!/usr/bin/env bash
# Builds Qt and the other libraries for Windows from Debian's source packages, into /opt/windows. It runs in the
# system of system.sh. A finished library is skipped, and an interrupted one goes on where it stopped.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

toolchain=$hitlab_root/resources/packaging/windows/toolchain.cmake
prefix=/opt/windows
sources=/usr/src/windows

install_packages "${windows_packages[@]}"
mkdir -p "$sources" "$prefix"/{finished,include,lib,licences}

# unpack PACKAGE: into $sources/PACKAGE. Debian's patches are mostly for Linux, and are left out. But those for giflib
# mend faults in reading damaged files.
unpack() {
    [[ ! -d $sources/$1 ]] || return 0
    local depth=1
    [[ $1 != rapidcheck ]] || depth=0 # Its tarball has no top folder.
    rm -rf "$sources/download"
    mkdir -p "$sources/download/unpacked"
    (cd "$sources/download" && apt-get source -qq --tar-only --diff-only --only-source "$1" &&
        tar -xf ./*.orig.tar.*[z2] -C unpacked --strip-components=$depth &&
        tar -xf ./*.debian.tar.* -C unpacked) >&2

    [[ $1 != giflib ]] || dpkg-source --before-build "$sources/download/unpacked" >&2
    mv "$sources/download/unpacked" "$sources/$1"
}

# configure_library FOLDER SETTING...: the build folder is $tree.
configure_library() {
    [[ ! -f $tree/configured ]] || return 0
    cmake --fresh -S "$1" -B "$tree" -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_PREFIX_PATH="$prefix" -DBUILD_TESTING=OFF "${@:2}"
    touch "$tree/configured"
}

build_with_cmake() {
    configure_library "$@"
    ninja -C "$tree" -j "$(nproc)" install/strip
}

build_static() {
    build_with_cmake "$@" -DBUILD_SHARED_LIBS=OFF
}

# giflib has no CMake build.
build_giflib() {


    mkdir -p "$tree"
    (cd "$tree" &&
        x86_64-w64-mingw32-gcc-posix -O2 -c "$1"/{{d,e}gif_lib,gif_err,gif_hash,gifalloc,openbsd-reallocarray}.c)
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libgif.a" "$tree"/*.o
    cp "$1/gif_lib.h" "$prefix/include"
}

# Only the JavaScript engine, which is a third of the module.
build_qml() {
    configure_library "$@"
    ninja -C "$tree" -j "$(nproc)" src/qml/all BuiltinsOutput
    cmake --install "$tree/src/qmlintegration"
    cmake --install "$tree/src/qml" --strip
}

build_zstd() {
    build_static "$1/build/cmake" "${@:2}"
}

copy_headers() {
    cp -r "$1/$2" "$prefix/include"
}

# library PACKAGE BUILDER ARGUMENT...: also keeps its licences and its version, for the packages.
library() {
    local package=$1 tree=$sources/$1.build
    [[ ! -f $prefix/finished/$package ]] || return 0
    say "building $package for Windows"
    unpack "$package"
    "$2" "$sources/$package" "${@:3}" >&2
    cp "$sources/$package/debian/copyright" "$prefix/licences/$package.txt"
    dpkg-parsechangelog -l "$sources/$package/debian/changelog" -S Version >"$prefix/finished/$package"
    rm -rf "$tree"
}

qt=(-DQT_GENERATE_SBOM=OFF -DQT_UNITY_BUILD=ON)
# Debian removes Wintab from Qt's source, so tabletevent must be off. Hitlab uses none of the others.
library qt6-base build_with_cmake "${qt[@]}" -DINPUT_opengl=no -DFEATURE_optimize_size=ON \
    -DFEATURE_{tabletevent,concurrent,dbus,network,pkg_config,printsupport,sql,vulkan,xml}=OFF
library qt6-svg build_with_cmake "${qt[@]}"
library qt6-declarative build_qml "${qt[@]}" -DFEATURE_qml_{debug,network,preview,profiler}=OFF
library libwebp build_static -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,EXTRAS,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX}=OFF
library geos build_with_cmake -DBUILD_GEOSOP=OFF -DCMAKE_UNITY_BUILD=OFF
library highway build_static -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
library box2d build_static -DBOX2D_BUILD_{TESTBED,UNIT_TESTS}=OFF -DCMAKE_CXX_FLAGS=-ffp-contract=off
library pugixml build_static
library libzstd build_zstd -DZSTD_BUILD_{PROGRAMS,SHARED}=OFF
library giflib build_giflib
library nlohmann-json3 build_static -DJSON_BuildTests=OFF
library libstb copy_headers stb_image.h
library dtl copy_headers dtl
library rapidcheck build_static

# The licence texts that the packages carry, and where each library's source is. RapidCheck is only in the tests.
rm -f "$prefix/licences/rapidcheck.txt"
cp /usr/share/common-licenses/{Apache-2.0,GPL-2,GPL-3,LGPL-2.1,LGPL-3} "$prefix/licences"
{
    echo "Hitlab's libraries are built from these source packages of Debian 13, which 'apt-get source NAME' fetches."
    echo "Each has its copyright and licence in NAME.txt. You may replace the DLLs of Qt and GEOS with your own builds."
    echo
    for licence in "$prefix"/finished/*; do
        package=${licence##*/}
        [[ $package == rapidcheck ]] ||
            echo "$package $(cat "$licence") $(sed -n 's/^Homepage: *//p' "$sources/$package/debian/control" | head -n 1)"
    done
    for runtime in gcc-mingw-w64-base mingw-w64-common libz-mingw-w64; do
        cp "/usr/share/doc/$runtime/copyright" "$prefix/licences/$(dpkg-query -W -f '${source:Package}' "$runtime").txt"
        dpkg-query -W -f '${source:Package} ${source:Version} ${Homepage}\n' "$runtime"
    done
} >"$prefix/licences/SOURCES.txt"
