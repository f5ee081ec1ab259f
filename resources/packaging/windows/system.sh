#!/usr/bin/env bash
# The Debian 13 in which Hitlab is built for Windows. It lives in a cache outside the checkout, whatever the host
# runs, because a Qt for Windows needs host tools of its own version. Source setup.sh and then this.

windows_cache=${HITLAB_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hitlab/windows}
windows_system=$windows_cache/debian13

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Where this system gets Debian's packages.
debian_mirror() {
    # shellcheck disable=SC2016
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1
}

make_windows_system() {
    [[ ! -f $windows_system/finished ]] || return 0
    install_packages debootstrap debian-archive-keyring
    local mirror=${HITLAB_DEBIAN_MIRROR:-$(debian_mirror)}
    if [[ -z $mirror ]]; then
        say "apt knows no Debian mirror here. Name one in HITLAB_DEBIAN_MIRROR."
        exit 2
    fi
    say "installing Debian 13 in $windows_system"
    as_root rm -rf --one-file-system "$windows_system"
    mkdir -p "$windows_cache"
    as_root unshare --mount debootstrap --variant=minbase --include=ca-certificates \
        trixie "$windows_system" "$mirror" >&2
    printf '%s %s trixie main\n' deb "$mirror" deb-src "$mirror" |
        as_root tee "$windows_system/etc/apt/sources.list" >/dev/null
    as_root touch "$windows_system/finished"
}

# in_windows_system COMMAND...: runs it there, in the checkout, which is /hitlab. The mounts end with the command.
in_windows_system() {
    # shellcheck disable=SC2016
    as_root unshare --mount bash -euc '
        system=$1 checkout=$2 shared=$3
        shift 3
        mkdir -p "$system/hitlab" "$system/shared"
        [[ -z $shared ]] || mount --bind -o ro "$shared" "$system/shared"
        mount --bind "$checkout" "$system/hitlab"
        mount --rbind /dev "$system/dev"
        mount --rbind /proc "$system/proc"
        cp /etc/resolv.conf /etc/hosts "$system/etc"
        exec chroot "$system" env --ignore-environment --chdir=/hitlab "$@"' \
        - "$windows_system" "$hitlab_root" "${HITLAB_SHARED:-}" HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin \
        ${HITLAB_SHARED:+HITLAB_SHARED=Z:/shared} ${DISPLAY:+"DISPLAY=$DISPLAY"} ${http_proxy:+"http_proxy=$http_proxy"} "$@"
}
