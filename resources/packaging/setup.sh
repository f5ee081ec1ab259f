#!/usr/bin/env bash
# The set-up that app/run, tests/run and .ci/run share. Source it, then call its functions.
# It writes only to standard error, so that a command's own output stays clean.

hitlab_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
hitlab_build=$hitlab_root/build

# The names in Debian 12 and 13.
app_packages=(
    g++ cmake ninja-build ccache dpkg-dev file
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-image-formats-plugins libgl-dev fonts-dejavu-core
    libhwy-dev nlohmann-json3-dev zlib1g-dev libgif-dev libwebp-dev libstb-dev libgeos-dev libpugixml-dev
    libzstd-dev libdtl-dev libbox2d-dev qt6-declarative-dev
    qt6-l10n-tools qt6-translations-l10n fonts-wqy-microhei
)
test_packages=(librapidcheck-dev git)
engine_packages=(
    godot3-server love tiled python3 python3-venv python3-pygame chromium
    gcc mono-mcs libmono-system-web-extensions4.0-cil
)
engine_modules=(
    phaser@3.90.0 box2d3-wasm@5.2.0 @dimforge/rapier2d-compat@0.21.0
    @scratch/scratch-{vm,render,storage,svg-renderer}@15.1.1
)
# It rounds positions where Debian 12's pygame truncates them.
recent_pygame=2.6.1
flash_packages=(haxe chromium python3 python3-pil)
flash_modules=(@ruffle-rs/ruffle@0.6.0)
lint_packages=(
    clang-format clang-tidy flake8 cmake-format lua-check shellcheck git libopencv-imgproc-dev mypy
    python3-numpy python3-pygame python3-venv
)
lint_modules=(eslint@9.39.5 @eslint/js@9.39.5)
sanitizer_packages=(clang libclang-rt-dev llvm)
bench_packages=(python3 python3-pil python3-opencv libopencv-imgproc-dev python3-shapely python3-pygame time)
# Installed in the Debian 13 of windows/system.sh, and not on this system.
windows_packages=(
    g++-mingw-w64-x86-64-posix libz-mingw-w64-dev cmake ninja-build ccache dpkg-dev g++ git python3
    qt6-base-dev qt6-declarative-dev qt6-declarative-dev-tools qt6-declarative-private-dev qt6-svg-dev
    qt6-l10n-tools qt6-translations-l10n nsis wine wine64 xvfb xauth fonts-dejavu-core fonts-wqy-microhei
)
# For trying the window on a machine with no display. The manual's pictures use Noto Sans.
desktop_packages=(xvfb xauth x11-apps xdotool wmctrl openbox imagemagick fonts-noto-core)

say() {
    echo "hitlab: $*" >&2
}

# offered_version PACKAGE: nothing when apt knows none.
offered_version() {
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p'
}

require_recent_qt() {
    local version
    version=$(offered_version qt6-base-dev)
    [[ -n $version ]] && dpkg --compare-versions "$version" ge 6.4 && return
    version=${version%%[+~-]*}
    say "this system's packages are too old: Hitlab needs Qt 6.4 or newer, and apt offers ${version:-no Qt 6}."
    say "Use Debian 12, Ubuntu 24.04 or newer, or build with another Qt: see resources/docs/installing.md"
    exit 2
}

# install_packages PACKAGE...
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [[ ! -f $hitlab_build/build.ninja ]]; then
            say "this system has no apt, so nothing is installed for you. Hitlab needs what these"
            say "Debian packages hold (C++20, CMake 3.22 and Qt 6.4 or newer): $*"
        fi
        return
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    local needs_qt=false lacks_svg=false
    [[ " $* " != *" qt6-base-dev "* ]] || needs_qt=true
    # From Debian 13 on, the plugin that reads SVG has a package of its own.
    ! $needs_qt || compgen -G '/usr/lib/*/qt6/plugins/imageformats/libqsvg.so' >/dev/null || lacks_svg=true
    ((${#missing[@]})) || $lacks_svg || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            ! $lacks_svg || [[ -z $(offered_version qt6-svg-plugins) ]] || missing+=(qt6-svg-plugins)
            say "there is no sudo here. As root, run: apt-get install ${missing[*]}"
            exit 2
        fi
        as_root=(sudo)
    fi
    # One unreachable source must not stop an install that the others can serve.
    "${as_root[@]}" apt-get update -qq >&2 || true
    ! $needs_qt || require_recent_qt
    ! $lacks_svg || [[ -z $(offered_version qt6-svg-plugins) ]] || missing+=(qt6-svg-plugins)
    say "installing ${missing[*]}"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# install_node_modules FOLDER NAME@VERSION...
install_node_modules() {
    local folder=$1
    shift
    command -v npm >/dev/null || install_packages nodejs npm
    [[ $(cat "$folder/installed.txt" 2>/dev/null) == "$*" ]] && return
    say "installing $*"
    mkdir -p "$folder"
    npm install --prefix "$folder" --ignore-scripts --no-audit --no-fund --no-save "$@" >&2 </dev/null
    echo "$*" >"$folder/installed.txt"
}

# install_python_package FOLDER NAME VERSION: makes FOLDER an environment whose bin/python has the package, with
# pip or else with micromamba. If neither can get it, this fails and leaves no FOLDER.
install_python_package() {
    local folder=$1 wanted=$2==$3
    [[ $(cat "$folder/installed.txt" 2>/dev/null) == "$wanted" ]] && return
    say "installing $wanted"
    rm -rf "$folder"
    if ! { "$(command -p -v python3)" -m venv "$folder" &&
        "$folder/bin/pip" install --quiet --retries 1 "$wanted"; } >&2 </dev/null; then
        rm -rf "$folder"
        command -v micromamba >/dev/null || return 1
        say "trying micromamba"
        if ! micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$wanted" >&2 </dev/null; then
            rm -rf "$folder"
            return 1
        fi
    fi
    echo "$wanted" >"$folder/installed.txt"
}

# find_conda_program NAME FOLDER: prints the path of the system's own, or else of one that micromamba puts in FOLDER.
find_conda_program() {
    command -v "$1" && return
    [[ -x $2/bin/$1 ]] || micromamba create --yes --quiet --prefix "$2" --channel conda-forge "$1" >&2 </dev/null || return
    echo "$2/bin/$1"
}

# configure FOLDER NAME=VALUE...: runs CMake unless the folder already has these settings.
configure() {
    local folder=$1 setting current=true launcher=() log
    shift
    [[ -f $folder/build.ninja ]] || current=false
    for setting in "$@"; do
        grep -qsx "${setting%%=*}:[A-Z]*=${setting#*=}" "$folder/CMakeCache.txt" || current=false
    done
    $current && return

    # A folder that plain CMake made with another generator cannot be reused.
    if [[ -f $folder/CMakeCache.txt ]] && ! grep -q '^CMAKE_GENERATOR:INTERNAL=Ninja$' "$folder/CMakeCache.txt"; then
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
    fi
    command -v ccache >/dev/null && launcher=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
    if ! log=$(cmake -S "$hitlab_root" -B "$folder" -G Ninja "${launcher[@]}" "${@/#/-D}" 2>&1); then
        echo "$log" >&2
        exit 2
    fi
}

# set_edited_apart FOLDER: takes the sources edited since the last build out of their batches, so that further
# edits to them rebuild nothing else. More than a few at once are a checkout, after which all go back.
set_edited_apart() {
    local folder=$1 edited=() apart=()
    [[ -f $folder/.ninja_log ]] || return 0
    mapfile -t edited < <(cd "$hitlab_root" && find app core tests -name '*.cpp' -newer "$folder/.ninja_log")
    ((${#edited[@]})) || return 0
    IFS=';' read -ra apart <<<"$(sed -n 's/^HITLAB_APART:STRING=//p' "$folder/CMakeCache.txt")"
    ((${#edited[@]} <= 8)) || { edited=() && apart=(); }
    configure "$folder" "HITLAB_APART=$(printf '%s\n' "${apart[@]}" "${edited[@]}" | sort -u | paste -sd ';')"
}

# build FOLDER TARGET...: silent when there is nothing to do.
build() {
    local folder=$1 line
    shift
    # These let ccache work with precompiled headers.
    export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@" </dev/null 2>&1 |
        while IFS= read -r line; do
            [[ $line == "ninja: no work to do." || $line == *"Re-checking globbed"* ]] || echo "$line" >&2
        done
    ((PIPESTATUS[0] == 0)) || exit 2
}

# Holds other runs back while this one sets up, where flock exists.
lock_build() {
    mkdir -p "$hitlab_build"
    if command -v flock >/dev/null; then
        exec 9>"$hitlab_build/.lock"
        flock 9
    fi
}

unlock_build() {
    exec 9>&-
}
