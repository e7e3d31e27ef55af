# Shared by the scripts: finds what is missing, installs it, and builds. It only talks on
# standard error, and leaves standard input alone. Set $root before sourcing it.
# shellcheck shell=sh disable=SC2154

say() {
    echo "hanoi set-up: $*" >&2
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# Homebrew keeps its headers and libraries off the compiler's usual paths.
if have brew; then
    brew_root=$(brew --prefix)
    export CPATH="$brew_root/include${CPATH:+:$CPATH}"
    export LIBRARY_PATH="$brew_root/lib${LIBRARY_PATH:+:$LIBRARY_PATH}"
    export PKG_CONFIG_PATH="$brew_root/opt/ncurses/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}"
fi

have_header() {
    echo "#include <$1>" | ${CC:-cc} -E -x c - >/dev/null 2>&1
}

is_present() {
    case $1 in
    compiler) have_header stdio.h ;;
    jdk) javac -version >/dev/null 2>&1 ;;
    ncurses) have_header curses.h ;;
    pango) pkg-config --exists pangocairo 2>/dev/null ;;
    giflib) have_header gif_lib.h ;;
    cmark-gfm) pkg-config --exists libcmark-gfm 2>/dev/null && have_header cmark-gfm-core-extensions.h ;;
    cmocka | vterm | expat) have_header "$1.h" ;;
    *) have "$1" ;;
    esac
}

# package_for MANAGER NEED
package_for() {
    case $1:$2 in
    apt-get:compiler) echo gcc libc6-dev ;;
    dnf:compiler) echo gcc glibc-devel ;;
    *:compiler) echo gcc ;;
    apt-get:ninja | dnf:ninja) echo ninja-build ;;
    pacman:pkg-config | brew:pkg-config) echo pkgconf ;;
    dnf:pkg-config) echo pkgconf-pkg-config ;;
    apt-get:giflib) echo libgif-dev ;;
    apt-get:pango) echo libpango1.0-dev fonts-dejavu-core ;;
    dnf:pango) echo pango-devel dejavu-sans-fonts dejavu-sans-mono-fonts ;;
    pacman:pango) echo pango ttf-dejavu ;;
    apt-get:pdftotext | dnf:pdftotext) echo poppler-utils ;;
    *:pdftotext) echo poppler ;;
    apt-get:expat) echo libexpat1-dev ;;
    apt-get:cmark-gfm) echo libcmark-gfm-dev libcmark-gfm-extensions-dev ;;
    apt-get:ncurses | apt-get:cmocka | apt-get:vterm) echo "lib$2-dev" ;;
    dnf:cmocka | dnf:vterm) echo "lib$2-devel" ;;
    dnf:ncurses | dnf:cmark-gfm | dnf:giflib | dnf:expat) echo "$2-devel" ;;
    apt-get:c++) echo g++ ;;
    dnf:c++) echo gcc-c++ ;;
    *:c++) echo gcc ;;
    apt-get:jdk) echo default-jdk-headless ;;
    dnf:jdk) echo java-devel ;;
    pacman:jdk) echo jdk-openjdk ;;
    brew:jdk) echo openjdk ;;
    pacman:python3) echo python ;;
    *:vterm) echo libvterm ;;
    *) echo "$2" ;;
    esac
}

# Runs a shell command as root.
as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        sh -c "$1" </dev/null
    elif have sudo; then
        sudo sh -c "$1" </dev/null
    elif have doas; then
        doas sh -c "$1" </dev/null
    elif (: </dev/tty) 2>/dev/null; then
        say "there is no sudo, so su will ask for root's password"
        su -c "$1" </dev/tty
    else
        return 1
    fi >&2
}

# install_packages MANAGER PACKAGES
install_packages() {
    case $1 in
    apt-get) install="apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $2" ;;
    dnf) install="dnf install -y $2" ;;
    pacman) install="pacman -S --needed --noconfirm $2" ;;
    brew) install="brew install $2" ;;
    esac
    say "missing packages: $2; installing them with $1"
    if [ "$1" = brew ]; then sh -c "$install" </dev/null >&2; else as_root "$install"; fi && return
    say "could not install them; run this as root, then try again: $install"
    return 1
}

# Installs those of the named needs that are missing. Returns non-zero if it cannot.
need() {
    missing=''
    for each in "$@"; do
        is_present "$each" || missing="$missing $each"
    done
    [ -n "$missing" ] || return 0

    for manager in apt-get dnf pacman brew; do
        have $manager || continue
        packages=''
        for each in $missing; do
            packages="${packages:+$packages }$(package_for $manager "$each")"
        done
        install_packages $manager "$packages" || return 1
        rm -f "$root/build/build.ninja" # so that Meson looks for libraries again
        return 0
    done
    say "missing:$missing; no known package manager is here, so install them and try again"
    return 1
}

# Shows a command's output only if it fails.
quietly() {
    output=$("$@" 2>&1 </dev/null) && return
    echo "$output" >&2
    return 1
}

# build [TARGET]
build() {
    if [ ! -f "$root/build/build.ninja" ]; then
        say "building in $root/build"
        rm -f "$root/build/meson-private/coredata.dat"
        quietly meson setup "$root/build" "$root"
    fi
    quietly ninja -C "$root/build" "$@"
}
