#!/bin/sh
# Follows docs/modding.md and missions.md: writes each INI block to the file last named, and runs each block of
# commands, with fewer games.
set -eu
PATH=$BUILD_DIR:$PATH
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"
export XDG_CONFIG_HOME="$scratch"

awk '
    FNR == 1 { skips = 0 }
    /^#+ Many machines/ { skips = 1 }
    skips { next }
    /^```$/ { if (block == "ini") print "END"; block = "" }
    block { gsub(/--games [0-9]+/, "--games 2"); print }
    !block && match($0, /in `[a-z]+\.ini`:/) { file = substr($0, RSTART + 4, RLENGTH - 6) }
    /^```sh/ { block = "sh" }
    /^```ini/ { block = "ini"; print "cat >> " file " << \\END" }
' "$SOURCE_DIR/docs/modding.md" "$SOURCE_DIR/docs/missions.md" >steps.sh
sh -eux steps.sh >output

for claim in "Hoplites" '"attack":"feint"' '"attack":"main_blow"' "goal 'hold_out'" \
    "OK: 2 missions" "The long march: won in"; do
    grep -qF "$claim" output || {
        echo "the walk-through never shows: $claim"
        exit 1
    }
done
