#!/bin/sh
# bootstrap names each system's packages, tried on a PATH that holds only mocks and a few tools.
set -eu
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cp "$SOURCE_DIR/bootstrap" "$scratch"
cd "$scratch"
unset CC

mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# system USER_ID PROGRAM...: a system with no libraries, where those programs only note their calls.
system() {
    rm -rf bin
    mkdir bin
    : >calls
    for tool in awk cat dirname env; do
        ln -s "$(command -v $tool)" bin
    done
    mock id "echo $1"
    shift
    for program; do
        mock "$program" "echo $program \"\$*\" >>'$scratch/calls'"
    done
}

# says ACTION LINE: bootstrap stops, having printed that line.
says() {
    if PATH=$scratch/bin ./bootstrap "$1" 2>said || ! sed 's/^ *//' said | grep -qxF "$2"; then
        echo "expected: $2" && cat said && exit 1
    fi
}

# advises ACTION COMMAND: it prints the command, and does not run it.
advises() {
    says "$@"
    if grep -E 'install|add|-S' calls; then exit 1; fi
}

system 1000 dnf sudo
advises build "sudo dnf install gcc glibc-devel make autoconf automake pkgconf-pkg-config \
ncurses-devel inih-devel jansson-devel zlib-devel"
system 0 pacman cc make autoconf automake bash
advises test "pacman -S --needed pkgconf ncurses libinih jansson zlib cmocka libvterm"
system 1000 apk doas
advises test "doas apk add gcc musl-dev make autoconf automake pkgconf ncurses-dev inih-dev \
jansson-dev zlib-dev bash cmocka-dev libvterm-dev"
system 1000 brew sudo cc make
advises play "brew install autoconf automake pkgconf ncurses inih jansson zlib"
system 1000 pkg cc make
advises build "pkg install autoconf automake pkgconf ncurses inih jansson"
grep -q 'As root' said

# Only what is missing is named, and Homebrew's own ncurses is found.
system 1000 cc make autoconf automake
mock brew 'echo /brew'
# shellcheck disable=SC2016 # for the mock to expand
mock pkg-config 'case $2:$PKG_CONFIG_PATH in
ncursesw:*/brew/opt/ncurses/lib/pkgconfig* | jansson:* | zlib:*) ;; *) exit 1 ;; esac'
advises build "brew install inih"

system 0 cc make autoconf automake
says build "Hexreach needs these: pkg-config ncursesw inih jansson zlib"

# With apt-get it installs, and then stops here for want of sources.
system 0 apt-get cc make autoconf automake
says build "Installing with apt-get: pkg-config libncurses-dev libinih-dev libjansson-dev zlib1g-dev"
grep -q '^apt-get .* install pkg-config libncurses-dev libinih-dev libjansson-dev zlib1g-dev$' calls
