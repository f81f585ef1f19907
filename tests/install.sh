#!/bin/sh
# An installation into a relative DESTDIR is whole, and goes away again. The program finds its data
# however it is called.
set -eu
cd "$BUILD_DIR"
stage=$(mktemp -d stage.XXXXXX)
trap 'rm -r "$BUILD_DIR/$stage"' EXIT
unset MAKEFLAGS MFLAGS

fail() {
    echo "$1" >&2
    exit 1
}

staged() {
    ${MAKE:-make} -s "$1" DESTDIR="$stage" bindir=/p/bin pkgdatadir=/p/share/hexreach docdir=/p/doc
}

staged install
[ ! -e "$SOURCE_DIR/data/$stage" ] || fail "data was installed into the source tree"
diff -r "$SOURCE_DIR/data" "$stage/p/share/hexreach"

for page in "$stage"/p/doc/README.md "$stage"/p/doc/docs/*.md; do
    for link in $(grep -o '\]([^):#]*[)#]' "$page" | tr -d ']()#'); do
        [ -e "${page%/*}/$link" ] || fail "$page has a dead link to $link"
    done
done

# A mod that only this installation has shows whose data was found.
(
    cd "$stage"
    export XDG_CONFIG_HOME="$PWD/config"
    echo '[game]' >p/share/hexreach/mods/staged.ini
    mkdir -p links decoy/hexreach
    ln -s ../p/bin/hexreach links/game
    p/bin/hexreach check --mod staged
    links/game check --mod staged
    env PATH="$PWD/decoy:$PWD/p/bin" hexreach check --mod staged
    env PATH=/nowhere:links game check --mod staged
    (cd p/bin && env PATH=/nowhere: hexreach check --mod staged)
    env PATH="$BUILD_DIR" hexreach check
    rm -r links p/share/hexreach/mods/staged.ini
)

staged uninstall
left=$(find "$stage" -type f)
[ -z "$left" ] || fail "uninstall left $left"
